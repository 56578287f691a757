"""A private link makes two players one, and loses nothing, on every kind of database."""

import io
import itertools
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from bullcow import Rules
from bullcow.core.match.seats import guest_of
from bullcow.core.steps import finish
from bullcow.service.history.deletion import forget
from bullcow.service.history.export import export_history
from bullcow.service.history.imports import import_file
from bullcow.service.services import Services
from bullcow.store.databases.database import Database
from tests.support.refusals import code_of

RULES = Rules.named()


@pytest.fixture
def services(database_address):
    clock = itertools.count(1_800_000_000).__next__
    with closing(Services(Database.open(database_address), clock)) as opened:
        yield opened


class Device:
    def __init__(self, services, games=0):
        self.services, self.token = services, services.players.register()
        self.key = services.devices.new_key(self.player)
        for _ in range(games):
            game = services.matches.start_solo(self.player, RULES).id
            services.matches.guess(self.player, game, 1, "1023")
            if services.matches.view(self.player, game).you.can_guess:
                services.matches.give_up(self.player, game)

    @property
    def player(self):
        return self.services.players.identify(self.token)

    def use(self, key):
        return self.services.devices.use(self.player, key, own_token=self.token)

    def revoke(self, sign_out):
        return self.services.devices.revoke(self.player, sign_out=sign_out, own_token=self.token)

    def games(self):
        return finish(self.services.history.summaries(self.player))

    def export(self):
        return b"".join(finish(export_history(self.services.history, self.player)).chunks)

    def import_(self, file):
        return finish(import_file(self.services.history, self.player, io.BytesIO(file)))


def test_both_devices_have_the_games_seats_and_lessons_of_both(services):
    laptop, phone = Device(services, games=1), Device(services, games=2)
    services.lessons.reach(phone.player, "out", 2)
    services.lessons.reach(laptop.player, "out", 1)
    duel = services.duels.start(phone.player, RULES).id
    here = services.duels.start(phone.player, RULES, one_device=True).id
    assert laptop.use(laptop.key).token is None

    linked = phone.use(laptop.key)
    assert (linked.token, linked.games, linked.seats_left) == (phone.token, 2, 0)
    assert phone.use(laptop.key).token is None
    assert services.seats.join(guest_of(laptop.player), here).you.seat == 2
    for device in laptop, phone:
        assert len(device.games()) == 3
        assert services.lessons.progress(device.player)[1].drills == 2
        assert services.seats.join(device.player, duel).you.seat == 1
        assert [view.id for view in services.matches.unfinished(device.player)] == [here, duel]
        assert services.matches.view(guest_of(device.player), here).you.seat == 2


def test_two_who_use_each_others_link_at_once_keep_all_six_games(services, database_address):
    with closing(Services.open(database_address)) as other_server, ThreadPoolExecutor() as threads:
        for _ in range(4):
            one, two, barrier = Device(services, games=3), Device(other_server, games=3), Barrier(2)

            def use(device, key, barrier=barrier):
                barrier.wait(10)
                return device.use(key).games

            assert sorted(threads.map(use, (one, two), (two.key, one.key))) == [0, 3]
            assert len(one.games()) == len(two.games()) == 6


def test_a_third_link_leaves_no_device_or_saved_link_behind(services):
    laptop, phone, tablet, new = (Device(services, games=1) for _ in range(4))
    phone.use(laptop.key)
    assert phone.use(tablet.key).games == 2
    new.use(laptop.key)
    assert [len(device.games()) for device in (laptop, phone, tablet, new)] == [4] * 4


@pytest.mark.parametrize("host_makes_the_link", [True, False])
def test_a_hosts_seat_is_always_kept(services, host_makes_the_link):
    laptop, phone = Device(services), Device(services)
    room = services.parties.start(laptop.player, "race", RULES, secret="2758").id
    services.seats.join(phone.player, room)
    services.matches.guess(phone.player, room, 1, "2758")
    linked = phone.use(laptop.key) if host_makes_the_link else laptop.use(phone.key)
    assert linked.seats_left == 1
    for device in laptop, phone:
        assert services.parties.hosted(device.player, room)
        assert [each.is_host for each in finish(services.listings.rooms(device.player))] == [True]
        assert [game.status for game in device.games()] == ["solved"]
    services.parties.end_round(phone.player, room)
    finish(forget(services.history, laptop.player))
    assert code_of(services.matches.view, phone.player, room) == "unknown_match"


def test_of_two_pupils_seats_the_link_makers_is_kept_unless_it_was_removed(services):
    laptop, phone = Device(services), Device(services)
    room = services.parties.start("teacher", "race", RULES, secret="2758").id
    for device in phone, laptop:
        services.seats.join(device.player, room)
    phone.use(laptop.key)
    assert services.matches.view(phone.player, room).you.seat == 2
    services.parties.remove("teacher", room, 2)
    assert services.matches.view(laptop.player, room).you.seat == 1


def test_a_game_that_both_imported_counts_once_as_it_last_stood(services):
    elsewhere, laptop, phone = (Device(services) for _ in range(3))
    room = services.parties.start("teacher", "race", RULES, secret="2758").id
    services.seats.join(elsewhere.player, room)
    services.matches.guess(elsewhere.player, room, 1, "1023")
    services.matches.give_up(elsewhere.player, room)
    early = elsewhere.export()
    services.parties.end_round("teacher", room)
    for device, file in (laptop, early), (phone, elsewhere.export()):
        assert device.import_(file).added == 1
    assert phone.use(laptop.key).games == 0
    (summary,) = laptop.games()
    assert services.history.game(laptop.player, summary.game).secret == "2758"
    assert (laptop.import_(early).added, laptop.import_(early).updated) == (0, 0)


def test_revoking_ends_every_link_and_signing_out_every_device_that_came_by_one(services):
    laptop, phone, tablet, thief = (Device(services, games=1) for _ in range(4))
    stale, laptop.key = laptop.key, services.devices.new_key(laptop.player)
    assert code_of(phone.use, stale) == "unknown_link"
    phone.use(laptop.key)
    tablet.use(laptop.key)
    status = tablet.revoke(sign_out=False)
    assert (status.made_ms, status.devices) == (None, 2)
    assert {code_of(thief.use, each.key) for each in (laptop, phone, tablet)} == {"unknown_link"}
    assert tablet.revoke(sign_out=True).devices == 1
    assert phone.player is None
    assert len(laptop.games()) == len(tablet.games()) == 3


def test_a_deleted_name_is_in_none_of_the_databases_files(tmp_path):
    with closing(Services.open(str(tmp_path / "games.db"))) as services:
        game = services.matches.start_solo("ann", RULES, name="Annabelle").id
        services.matches.give_up("ann", game)

        def is_stored():
            return any(b"Annabelle" in file.read_bytes() for file in tmp_path.iterdir())

        assert is_stored()
        finish(forget(services.history, "ann"))
        assert not is_stored()
