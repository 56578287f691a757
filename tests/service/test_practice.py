"""Slips come back at growing intervals, and practice moves and goes with the history."""

import io
import json
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bullcow import Refusal
from bullcow.core.steps import finish
from bullcow.operations.coach.practice import start_round
from bullcow.operations.host import Host, run_now
from bullcow.records.practice import PracticeRecord
from bullcow.service.history.deletion import forget
from bullcow.service.history.export import export_history
from bullcow.service.history.imports import import_file
from bullcow.service.services import Services
from bullcow.store.databases.database import Database

# Its one game has a slip, 1278 after 1234 scored nothing. That has come back once, and was answered rightly.
EXPORT = json.loads((Path(__file__).parents[1] / "fixtures/release-3/practice-export.json").read_bytes())
DAY = 86_400


@pytest.fixture
def clock():
    return SimpleNamespace(now=1_900_000_000)


@pytest.fixture
def services(database_address, clock):
    with closing(Services(Database.open(database_address), lambda: clock.now)) as opened:
        yield opened


def load(services, player, history):
    finish(import_file(services.history, player, io.BytesIO(json.dumps(history).encode())))


def exported(services, player):
    return json.loads(b"".join(finish(export_history(services.history, player)).chunks))


def test_a_slip_comes_back_at_growing_intervals_and_each_answer_counts_once(services, clock):
    load(services, "ann", {**EXPORT, "practice": None})
    first = run_now(start_round(Host(services, "ann")))
    assert [each.is_slip for each in first.positions] == [False, True, False, False, False]
    assert run_now(start_round(Host(services, "ann"))) == first
    for results in [False], [False], [True, False], []:
        services.practice.answer("ann", first.id, results)
    services.practice.answer("ann", "another round", [True] * 5)
    resumed = run_now(start_round(Host(services, "ann")))
    assert (resumed.positions, resumed.results) == (first.positions, [False, False])
    assert services.practice.record("ann").answered == 2
    services.practice.answer("ann", first.id, [True] * 5)

    days = []
    for day in 0, 0.1, 0.5, 1.1, 3, 4.1, 10, 11.1, 30, 32.1, 400:
        clock.now = 1_900_000_000 + day * DAY
        current = services.practice.start("ann", [], "forgot_place")
        assert sum(item.habit == "forgot_place" for item in current.items) >= 3
        days += [day for item in current.items if item.slip]
        services.practice.answer("ann", current.id, [True] * 5)
    assert days == [0.1, 1.1, 4.1, 11.1, 32.1]


def test_practice_is_imported_shared_by_linked_devices_and_deleted(services):
    token = services.players.register()
    ann, bob = services.players.identify(services.players.register()), services.players.identify(token)
    for _ in range(2):
        load(services, ann, EXPORT)
        assert exported(services, ann)["practice"] == EXPORT["practice"]

    current = services.practice.start(bob, [], None)
    services.practice.answer(bob, current.id, [True])
    services.devices.use(bob, services.devices.new_key(ann), own_token=token)
    bob = services.players.identify(token)
    load(services, ann, EXPORT)
    record = services.practice.record(ann)
    assert record == services.practice.record(bob)
    assert (record.level, len(record.slips)) == (1.35, 1)
    assert services.practice.start(ann, [], None).results == (True,)

    finish(forget(services.history, bob))
    assert services.practice.record(ann) == PracticeRecord()
    assert "practice" not in exported(services, ann)


def test_damaged_practice_is_refused_and_nothing_is_imported():
    services, sound = Services.in_memory(), EXPORT["practice"]
    changes = (
        {"rules": 4},
        {"rows": [["1234", 3, 1]]},
        {"rows": [[1234, 0, 0]]},
        {"guess": "5678"},
        {"streak": -1},
    )
    slips = ({**sound, "slips": [{**sound["slips"][0], **change}]} for change in changes)
    for damaged in [], {}, {**sound, "level": "3"}, *slips:
        with pytest.raises(Refusal, match="progress in practice cannot be read"):
            load(services, "ann", {**EXPORT, "practice": damaged})
    assert not exported(services, "ann")["games"]
