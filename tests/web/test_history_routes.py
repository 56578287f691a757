"""A history on a real server: what it lists, takes in and gives out."""

import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from benchmarks.history import write_export
from bullcow.core.drawing import derive
from bullcow.service.play import daily
from tests.support.server import Player

TODAY = "2027-03-13"


@pytest.fixture
def newcomer(server):
    def newcomer():
        player = Player(server)
        player.page = f"{server.url}/page"
        return player

    return newcomer


def export(player):
    return player.get(f"{player.page}/history/export").raise_for_status()


def send(player, data):
    return player.post(f"{player.page}/history/import", content=data)


def overview(player):
    return player.get(f"{player.page}/history?today={TODAY}").raise_for_status().json()


def open_day(player, day=TODAY, today=TODAY):
    return player.post(f"{player.page}/daily/game", json={"date": day, "today": today})


def number_for(day):
    return derive(daily.RULES, daily.seed_of(date.fromisoformat(day)))


def test_a_long_history_goes_in_and_comes_out_the_same(newcomer):
    player, data = newcomer(), write_export(2500)
    assert send(player, data).json()["added"] == 2500
    assert export(player).content == data
    assert overview(player)["stats"]["played"] == 2500
    player.delete(f"{player.page}/history").raise_for_status()
    assert export(player).json()["games"] == []


def test_importing_again_moves_a_game_on_and_never_back(newcomer):
    loser, winner, laptop = newcomer(), newcomer(), newcomer()
    duel = loser.start("duel", secret="2758")
    winner.act(duel, "seats", secret="9401")
    winner.guess(duel, "2758")
    loser.guess(duel, "1234")
    early = export(loser).content
    send(laptop, early)
    loser.act(duel, "resignation")
    late = export(loser).content
    send(laptop, late)
    send(laptop, early)
    assert export(laptop).content == late


def test_a_game_is_listed_without_a_review_until_its_number_is_known(newcomer):
    host, guesser, laptop = newcomer(), newcomer(), newcomer()
    race = host.start("race", secret="4816")
    guesser.act(race, "seats")
    guesser.guess(race, "1234")
    guesser.act(race, "resignation")
    for expected in "later", "ready":
        send(laptop, export(guesser).content)
        assert [overview(each)["games"][0]["review"] for each in (guesser, laptop)] == [expected] * 2
        host.act(race, "reveal")


def test_a_damaged_match_is_left_out_with_a_warning(own_server):
    player = Player(own_server)
    player.page = f"{own_server.url}/page"
    games = [player.guess(player.start("race", secret=None), "1234") for _ in range(2)]
    for game in games:
        player.act(game, "reveal")
    own_server.stop()
    with closing(sqlite3.connect(own_server.database)) as database, database:
        database.execute("UPDATE moves SET move = '{' WHERE match_id = ? AND number = 2", [games[0]["id"]])
    own_server.start()
    exported = export(player)
    assert len(exported.json()["games"]) == 1
    assert json.loads(exported.headers["Bullcow-Warnings"]) == ["1 damaged game was left out."]
    assert sorted(game["review"] for game in overview(player)["games"]) == ["damaged", "ready"]
    player.delete(f"{player.page}/history").raise_for_status()
    assert overview(player)["games"] == []


def test_deleting_removes_a_duel_against_the_computer(newcomer):
    player = newcomer()
    duel = player.start("duel", computer="easy", name="Ann")
    player.act(duel, "resignation")
    assert player.view(duel)["status"] == "finished"
    player.delete(f"{player.page}/history").raise_for_status()
    assert player.get(f"/matches/{duel['id']}").status_code == 404
    assert player.act(duel, "rematch").status_code == 404
    assert player.send_guess(duel, 1, "1234").status_code == 404


def test_a_date_that_has_not_come_is_refused(newcomer):
    player = newcomer()
    refused = open_day(player, "2027-03-14")
    assert (refused.status_code, refused.json()["code"]) == (422, "future_date")
    begun = player.guess(open_day(player).json(), "1234")
    assert open_day(player, today="2027-03-12").json()["id"] == begun["id"]  # after a flight west


def test_an_imported_daily_win_counts_beside_an_unfinished_attempt(newcomer):
    laptop, phone = newcomer(), newcomer()
    unfinished = laptop.guess(open_day(laptop).json(), "1234")
    phone.guess(open_day(phone).json(), number_for(TODAY))
    send(laptop, export(phone).content)
    stats = overview(laptop)["stats"]
    assert (stats["played"], stats["streak"]) == (1, 1)
    laptop.act(unfinished, "resignation")
    send(phone, export(laptop).content)
    for player in laptop, phone:
        found = overview(player)
        assert found["stats"] == stats
        assert [game["uncounted"] for game in found["games"]] == ["replay", None]
        assert [game["day"] for game in found["games"]] == [TODAY, TODAY]
