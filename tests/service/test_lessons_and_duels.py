"""Lobbies, results, turns and moved seats, on every kind of database."""

import csv
import io
import itertools
from contextlib import closing
from datetime import date

import pytest

from bullcow import Rules
from bullcow.core.match.seats import guest_of
from bullcow.core.steps import finish
from bullcow.operations.coach.results import results as results_of_room
from bullcow.operations.host import Host, run_now
from bullcow.operations.play.opponent import after_computer
from bullcow.records.results_csv import as_text, write_results
from bullcow.service.history.overview import overview
from bullcow.service.services import Services
from bullcow.service.together.room_codes import new_code, read_code
from bullcow.store.databases.database import Database
from tests.support.refusals import code_of

RULES = Rules.named()


@pytest.fixture
def services(database_address):
    with closing(
        Services(Database.open(database_address), itertools.count(1_800_000_000).__next__)
    ) as opened:
        yield opened


def play(services, player, match, *guesses):
    for guess in guesses:
        turn = len(services.matches.view(player, match).you.clues) + 1
        view = services.matches.guess(player, match, turn, guess)
    return view


def past_games(services, player):
    return finish(overview(services.history, player, date(2027, 1, 1))).games


def test_a_lesson_from_its_lobby_to_its_results(services, database_address):
    parties, join = services.parties, services.seats.join
    room = parties.start("host", "race", RULES, secret="2758", lobby=True).id
    waiting = join("ann", room, name="Ann")
    assert (waiting.status, waiting.room.lobby, waiting.you.can_guess) == ("waiting", True, False)
    assert "2758" not in repr(waiting)
    assert code_of(play, services, "ann", room, "1234") == "not_started"
    assert code_of(parties.start_round, "ann", room) == "not_host"
    assert code_of(parties.set_secret, "host", room, "1234") == "secret_set"
    assert parties.start_round("host", room) == parties.start_round("host", room)
    play(services, "ann", room, "1346", "6431", "2758")
    assert run_now(results_of_room(Host(services, "host"), room)).rounds == []
    assert code_of(parties.board, "host", room, 1, 1) == "not_finished"
    parties.end_round("host", room)
    assert join("bob", room, name="=1+1").you.secret is None
    assert [each.id for each in finish(services.listings.rooms("bob"))] == [room]

    assert parties.next_round("host", room, 0, "312", Rules("deranged", 3)).rules == Rules("deranged", 3)
    play(services, "bob", room, "312")
    play(services, "ann", room, "123")
    parties.end_round("host", room)
    assert parties.next_round("host", room, None).rules == Rules("deranged", 3)
    assert [game.rules for game in past_games(services, "ann")] == [Rules("deranged", 3), RULES]

    with closing(Services.open(database_address)) as restarted:
        results = run_now(results_of_room(Host(restarted, "host"), room))
    assert [(t.name, t.rounds, t.solved, t.guesses, t.broke_a_row) for t in results.totals] == [
        ("=1+1", 1, 1, 1, 0),
        ("Ann", 2, 1, 4, 1),
    ]
    assert code_of(run_now, results_of_room(Host(services, "ann"), room)) == "not_host"
    file = write_results(results)
    assert file.startswith(b"\xef\xbb\xbfround,")
    assert list(csv.reader(io.StringIO(file.decode("utf-8-sig"))))[1:] == [
        ["1", "conventional", "4", "1", "Ann", "solved", "3", "1", "1", "1", "false"],
        ["2", "deranged", "3", "1", "Ann", "playing", "1", "", "0", "0", "false"],
        ["2", "deranged", "3", "2", "'=1+1", "solved", "1", "1", "0", "0", "false"],
    ]


def test_a_projected_board_and_a_hidden_ranking_name_nobody(services):
    parties = services.parties
    room = parties.start("host", "race", RULES, secret="2758").id
    services.seats.join("ann", room, name="Ann")
    parties.set_options("host", room, ranking_hidden=True)
    assert play(services, "ann", room, "2758").seats[0].status == "solved"
    assert services.matches.view(None, room).seats[0].status == "playing"
    assert code_of(parties.project, "host", room, 1, 1, False, 0) == "not_finished"
    parties.end_round("host", room)
    assert code_of(services.seats.join, "bob", room) == "finished"  # as ever, in a room without a lobby
    assert parties.project("host", room, 1, 1, False, 0).room.projection.seat == 1
    shown = services.matches.view(None, room).room.projection
    assert (shown.seat, shown.name, shown.clues[0].guess) == (None, None, "2758")
    assert parties.project("host", room, 1, 1, True, 0).room.projection.name == "Ann"
    assert parties.next_round("host", room, None).room.projection is None


def test_a_duel_in_turns_and_its_news(services):
    def news(player):
        (duel,) = finish(services.listings.duels(player))
        return duel.news and str(duel.news.text)

    duel = services.duels.start("ann", RULES, name="Ann", secret="2758", turns=True).id
    assert services.seats.join("bob", duel, name="Bob", secret="9401").you.waits_for_turn
    assert (news("ann"), news("bob")) == ("It is your turn against Bob.", None)
    assert code_of(play, services, "bob", duel, "1234") == "not_your_turn"
    play(services, "ann", duel, "1234")
    assert not services.matches.guess("ann", duel, 1, "1234").you.can_guess  # a retry is no new turn
    services.matches.give_up("bob", duel)
    assert play(services, "ann", duel, "1235", "9401").status == "finished"
    assert news("bob") == "Your duel with Ann has ended."
    services.duels.rematch("ann", duel)
    assert news("bob") == "Ann offers a rematch."
    assert services.duels.rematch("bob", duel).to_move == 2
    assert news("ann") == "Bob has accepted your rematch."


def test_the_computer_takes_turns_too(services):
    view = services.duels.start("ann", RULES, computer="easy", turns=True)
    run_now(after_computer(Host(services, "ann"), services.matches.give_up("ann", view.id)))
    view = run_now(after_computer(Host(services, "ann"), services.duels.rematch("ann", view.id)))
    assert (view.round, view.to_move, view.seats[1].guesses) == (2, 1, 1)


def test_only_the_guest_can_join_a_duel_on_one_device(services):
    duel = services.duels.start("ann", RULES, one_device=True).id
    assert code_of(services.seats.join, "bob", duel) == "full"
    assert services.seats.join(guest_of("ann"), duel).you.seat == 2


def test_a_moved_seat_leaves_its_finished_games_behind_too(services):
    duel = services.duels.start("ann", RULES, secret="2758").id
    services.seats.join("bob", duel, secret="9401")
    play(services, "ann", duel, "9401")
    ticket = services.seats.offer("ann", duel)
    assert services.seats.take("phone", duel, ticket) == services.seats.take("phone", duel, ticket)
    assert code_of(services.seats.take, "thief", duel, ticket) == "unknown_ticket"
    assert [len(past_games(services, player)) for player in ("ann", "phone")] == [1, 1]
    assert [services.matches.view(player, duel).seat_moved for player in ("ann", "thief")] == [True, False]


@pytest.mark.parametrize(
    "name",
    ["=A1", "+1", "-x", "@me", "＝1", "007", "1/2", "1e5", "3 pm", "May 5", "5-Jan", "TRUE", "#N/A", "'x"],
)
def test_a_name_that_a_spreadsheet_would_convert_stays_text(name):
    assert as_text(name) == f"'{name}"


def test_other_names_are_written_as_they_are():
    names = ["Sam 2", "May", "Mark 2", "Аня", "山田", "O'Neil", "2Pac", "🙂"]
    assert list(map(as_text, names)) == names
    assert as_text("a;=1") == "a;'=1"


def test_room_codes_are_neither_silly_nor_rude_and_old_ones_are_still_read():
    for code in (new_code() for _ in range(3000)):
        assert len(set(code)) >= 5
        assert not any(word in code for word in ("FCK", "SHT", "XX", "KK"))
    assert read_code("xxxx gg") == "XXXXGG"
