"""What the terminal keeps, and shows, of a game that it plays on a server."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.server import Player, running_server
from tests.support.terminal import Terminal, piped


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("copies")) as server:
        yield server


def test_the_review_and_the_copys_secret_wait_for_the_end_of_the_round(server):
    host = Player(server)
    race = host.start("race", secret="4816")
    with Terminal("join", f"{server.url}/m/{race['id']}") as terminal:
        terminal.answer("1 >", "1234")
        terminal.answer("2 >", "give up")
        terminal.see("Waiting for the round to end.")
        terminal.answer(">", "review")
        terminal.see("A review could give the number away")
        assert "Skill" not in terminal.raw
        host.act(race, "reveal")
        terminal.see("The host may start another round.")
        terminal.answer(">", "review")
        terminal.see("Skill")
    (game,) = json.loads(piped("export", "-").stdout)["games"]
    assert (game["status"], game["secret"]) == ("gave_up", "4816")


def test_a_copy_that_meets_a_locked_database_is_announced_and_saved_later(server, home):
    race = Player(server).start("race", secret="4816")
    with Terminal("join", f"{server.url}/m/{race['id']}") as terminal:
        terminal.answer("1 >", "", key="")
        with closing(sqlite3.connect(home / "bullcow.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            terminal.answer("1 >", "4816")
            terminal.see("not in your history yet")
        terminal.answer(">", "quit")
        terminal.see("Your history is up to date again.")
        assert terminal.finish() == 0
    assert json.loads(piped("stats", "--json").stdout)["solved"] == 1
