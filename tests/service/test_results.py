"""A class's results, and what removing a pupil does to them."""

import csv
import io
from contextlib import closing
from datetime import date

import pytest
from sqlalchemy import select

from bullcow import Refusal, Rules
from bullcow.core.match import policy
from bullcow.core.steps import finish
from bullcow.operations.coach.results import results
from bullcow.operations.host import Host, run_now
from bullcow.records.results_csv import write_results
from bullcow.service.history.overview import overview
from bullcow.service.services import Services
from bullcow.store import schema
from bullcow.store.databases.database import Database
from bullcow.store.index import Entry, entries
from tests.support.release import FIXTURES, restore


class Classroom:
    def __init__(self, services, mode, secret):
        self.services, self.parties = services, services.parties
        self.id = self.parties.start("host", mode, Rules.named(), name="Teacher", secret=secret).id
        for name in "Ann", "Bob":
            services.seats.join(name.lower(), self.id, name=name)

    def view(self, player):
        return self.services.matches.view(player, self.id)

    def guess(self, player, *guesses):
        for guess in guesses:
            self.services.matches.guess(player, self.id, len(self.view(player).you.clues) + 1, guess)

    def change(self, seat, **changes):
        return self.parties.change_seat("host", self.id, seat, **changes)

    def end(self):
        self.parties.end_round("host", self.id)

    def results(self):
        return run_now(results(Host(self.services, "host"), self.id))

    def standings(self, round=1):
        return [(each.name, each.place, each.removed) for each in self.results().rounds[round - 1].players]

    def past_games(self, player):
        return finish(overview(self.services.history, player, date(2027, 1, 1))).games


@pytest.fixture
def classroom():
    with closing(Services(Database.in_memory())) as services:
        yield lambda mode="race", secret="2758": Classroom(services, mode, secret)


def test_an_ended_round_outlasts_a_removal(classroom):
    room = classroom()
    room.guess("ann", "2758")
    room.guess("bob", "1234", "2758")
    room.end()
    room.change(1, removed=True)
    assert room.standings() == [("Ann", 1, True), ("Bob", 2, False)]
    assert [(each.first_places, each.removed) for each in room.results().totals] == [(1, True), (0, False)]
    assert [(seat.name, seat.place) for seat in room.view("bob").seats] == [("Bob", 2)]
    assert [game.status for game in room.past_games("ann")] == ["solved"]
    room.change(1, removed=False)
    assert room.standings() == [("Ann", 1, False), ("Bob", 2, False)]


def test_removing_a_pupil_takes_their_board_down_but_it_can_be_renamed_and_shown_again(classroom):
    room = classroom()
    room.guess("ann", "2758")
    room.end()
    room.parties.project("host", room.id, 1, 1, True, 0)
    assert room.change(2, removed=True).room.projection.name == "Ann"
    assert room.change(1, removed=True).room.projection is None
    assert [each.name for each in room.change(1, name="Anna").room.removed_players] == ["Anna", "Bob"]
    assert "Anna" not in repr([room.view(player) for player in (None, "bob")])
    room.parties.project("host", room.id, 1, 1, True, 0)
    assert room.view(None).room.projection.name == "Anna"


@pytest.mark.parametrize(("mode", "rows"), [("race", ["1234"]), ("together", ["1234", "5678"])])
def test_a_pupil_who_is_let_back_into_a_round_has_lost_nothing(classroom, mode, rows):
    room = classroom(mode)
    room.guess("ann", "1234")
    room.change(1, removed=True)
    room.guess("bob", "5678")
    room.parties.set_options("host", room.id, locked=True)
    assert room.change(1, removed=False) == room.change(1, removed=False)
    assert [row.guess for row in room.view("ann").you.clues] == rows
    room.guess("ann", "2758")
    room.end()
    assert room.results().rounds[0].players[0].guesses == 2


def test_a_round_that_ended_without_a_pupil_stays_so(classroom):
    room = classroom()
    room.guess("ann", "2758")
    room.guess("bob", "1234", "2758")
    room.change(1, removed=True)
    room.end()
    room.change(1, removed=False)
    assert room.standings() == [("Bob", 1, False)]
    room.parties.next_round("host", room.id, None)
    assert room.view("ann").you.can_guess


def test_a_refused_change_of_a_seat_changes_nothing(classroom, monkeypatch):
    room = classroom()
    before = room.change(1, removed=True)
    monkeypatch.setattr(policy, "MAX_SEATS", 2)
    for seat, changes, code in [
        (1, {"removed": False, "name": "Anna"}, "full"),
        (2, {"removed": True, "name": "x" * 5000}, "name_too_long"),
        (0, {"removed": True}, "host_stays"),
        (9, {"removed": False}, "unknown_seat"),
    ]:
        with pytest.raises(Refusal) as refused:
            room.change(seat, **changes)
        assert refused.value.code == code
    assert room.view("host") == before


def test_a_removed_pupil_keeps_their_name_to_themselves(classroom):
    room = classroom()
    room.change(1, removed=True)
    room.services.seats.join("another ann", room.id, name="Ann")
    assert [seat.name for seat in room.change(1, removed=False).seats] == ["Ann", "Bob", "Ann 2"]


@pytest.mark.parametrize("mode", ["race", "together"])
def test_the_host_is_listed_only_in_rounds_in_which_they_guessed(classroom, mode):
    room = classroom(mode, secret=None)
    room.guess("ann", "1234")
    room.end()
    room.parties.next_round("host", room.id, None)
    room.guess("host", "1234")
    room.end()
    assert [name for name, *_ in room.standings(1)] == ["Ann", "Bob"]
    assert [name for name, *_ in room.standings(2)] == ["Teacher", "Ann", "Bob"]
    assert {each.name: each.rounds for each in room.results().totals} == {"Teacher": 1, "Ann": 2, "Bob": 2}


@pytest.mark.parametrize(("mode", "bob"), [("race", (0, 0)), ("together", (1, 1))])
def test_a_sweep_breaks_rows_and_is_no_slip(classroom, mode, bob):
    room = classroom(mode, "2759")
    room.guess("ann", "1234", "5678", "9012")
    room.guess("bob", "1243")
    room.end()
    found = room.results()
    for players in found.rounds[0].players, sorted(found.totals, key=lambda each: each.seat):
        assert [(each.broke_a_row, each.slips) for each in players] == [(2, 0), bob]


def test_a_file_with_semicolons_holds_no_formula_however_it_is_split(classroom):
    room = classroom()
    room.end()
    room.change(1, name="Li; Ann, 3", removed=True)
    room.change(2, name="a,=1")
    text = write_results(room.results(), "semicolon").decode("utf-8-sig")
    assert [(row[4], row[-1]) for row in csv.reader(io.StringIO(text), delimiter=";")] == [
        ("name", "removed"),
        ("Li; Ann, 3", "true"),
        ("a,'=1", "false"),
    ]


def test_the_rounds_that_release_2_took_from_removed_pupils_come_back(database_address):
    restore(FIXTURES / "release-2" / "removals.sql", database_address)
    with closing(Services.open(database_address)) as services:
        store = services.matches.store
        with store.database.connect() as connection:
            rows = connection.execute(select(*(schema.games.c[name] for name in Entry._fields))).all()
        assert {Entry(*row) for row in rows} == entries(store.load(rows[0].match_id))
        histories = (
            finish(overview(services.history, who, date(2027, 1, 1))) for who in ("ann", "bob", "cy")
        )
        assert [len(history.games) for history in histories] == [1, 2, 0]
        totals = run_now(results(Host(services, "host"), rows[0].match_id)).totals
    assert [(each.name, each.first_places) for each in totals] == [("Bob", 1), ("Ann", 1), ("Ann 2", 0)]
