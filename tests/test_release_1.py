"""What people stored with the first release opens whole, and plays on."""

import json

import pytest

from tests.support.release import (
    ANSWERS,
    MATCHES,
    SAVED,
    losses,
    read_json,
    restore,
    restore_token_files,
    upgraded_server,
)
from tests.support.server import Player
from tests.support.terminal import Terminal, piped


@pytest.fixture
def server(tmp_path):
    with upgraded_server(tmp_path) as server:
        yield server


def players(server):
    return {name: Player(server, token) for name, token in {**SAVED["tokens"], "stranger": False}.items()}


def without_changes_made_on_purpose(value):
    if isinstance(value, list):
        return [without_changes_made_on_purpose(each) for each in value]
    if not isinstance(value, dict):
        return value
    value = {key: without_changes_made_on_purpose(each) for key, each in value.items()}
    if value.get("id") == MATCHES["odd names"]["id"]:
        for seat in value["seats"]:
            del seat["name"]  # names that look alike are now numbered
    if value.get("id") == SAVED["board_left_for_a_rematch"]:
        del value["secret"]  # no longer hidden, since nobody can guess at it
    return value


def test_a_servers_database_gives_the_same_answers_and_plays_on(tmp_path, database_address):
    with upgraded_server(tmp_path, database_address) as server:
        everyone = players(server)
        for asked in ANSWERS:
            answer = everyone[asked["player"]].get(server.url + asked["path"]).raise_for_status().json()
            lost = losses(without_changes_made_on_purpose(asked["answer"]), answer)
            assert not lost, (asked["player"], asked["path"])
        for play_on in finish_the_boards, carry_on_the_duels, carry_on_the_parties:
            play_on(**everyone)


def finish_the_boards(ann, bob, cy, phone, **_):
    for player, name, secret in [
        (ann, "duel of three rounds", "9401"),
        (cy, "duel whose loser may guess", "2758"),
        (cy, "duel standing still", "921"),
        (phone, "race of four rounds", "3760"),
        (bob, "odd names", "2758"),
    ]:
        assert player.guess(MATCHES[name], secret)["you"]["status"] == "solved", name
    for player, name, guess in [
        (ann, "solo unfinished", "9876543210"),
        (ann, "solo not begun", "123"),
        (bob, "daily unfinished", "5678"),
        (bob, "together", "9012"),
    ]:
        assert player.guess(MATCHES[name], guess)["you"]["clues"][-1]["guess"] == guess, name


def carry_on_the_duels(ann, bob, cy, **_):
    assert bob.act(MATCHES["duel waiting"], "seats").json()["status"] == "playing"
    assert cy.act(MATCHES["duel whose loser may guess"], "rematch").json()["round"] == 2
    assert cy.guess(MATCHES["duel whose loser may guess"], "1357")["you"]["status"] == "solved"
    for name, secret in ("easy computer", "2758"), ("hard computer", "1357"):
        computer = ann.act(MATCHES[name], "resignation").json()["seats"][1]
        assert computer["clues"][-1]["guess"] == secret
    assert ann.act(MATCHES["medium computer"], "rematch").json()["round"] == 2


def carry_on_the_parties(ann, bob, stranger, **_):
    assert bob.act(MATCHES["race waiting for its setter"], "secret", secret="921").is_success
    assert ann.guess(MATCHES["race waiting for its setter"], "921")["you"]["status"] == "solved"
    race = MATCHES["race of four rounds"]
    assert stranger.get(f"/rooms/{ann.view(race)['room']['code']}").json()["id"] == race["id"]
    stranger.post("/players")
    assert stranger.act(race, "transfer", ticket=SAVED["ticket"]).json()["you"]["seat"] == 1
    ann.act(race, "reveal")
    assert ann.act(race, "rounds").json()["round"] == 5


def test_every_export_can_be_imported(tmp_path):
    export = read_json("terminal-export.json")
    exports = [asked["answer"] for asked in ANSWERS if asked["path"].endswith("/export")]
    games = {game["id"]: game for each in (export, *exports) for game in each["games"]}
    (tmp_path / "all.json").write_text(json.dumps({**export, "games": list(games.values())}))
    assert piped("import", str(tmp_path / "all.json")).returncode == 0
    again = json.loads(piped("export", "-").stdout)["games"]
    assert not losses(games, {game["id"]: game for game in again})


def test_a_terminals_history_is_whole(home):
    restore("terminal.sql", home / "bullcow.db")
    assert not losses(read_json("terminal-export.json"), json.loads(piped("export", "-").stdout))
    stats = read_json("terminal-stats.json")
    del stats["streak"]  # it depends on today's date
    for each in stats["by_rules"]:
        del each["solver"]  # a measurement of the solver, and no part of the history
    assert not losses(stats, json.loads(piped("stats", "--json").stdout))


def test_a_terminal_resumes_its_games_with_its_vocabulary_and_the_hints_given(home):
    restore("terminal.sql", home / "bullcow.db")
    with Terminal("play", "--seed", "tea") as terminal:
        terminal.see("2345   Digits 0  Order 0")
        terminal.answer("2 >", "hint")
        terminal.see("Nothing new is certain")
        terminal.answer("2 >", "1706")
        terminal.see("Solved in 2 guesses. With hints.")
    assert "Bob: 1 2758 4B 0C" in piped("duel", lines=["2758"]).stdout
    against_computer = piped("duel", "--computer", "medium", lines=["5678"])
    assert against_computer.stdout.startswith("2 5678 ")


def test_a_terminals_token_files_bring_back_its_seats(server, home):
    invitation = restore_token_files(home, server)
    duel = piped("join", f"{server.url}/m/{MATCHES['duel joined in the terminal']['id']}", lines=["2758"])
    assert duel.stdout.startswith("2 2758 4B 0C\n")
    # The invitation names the server by another address than the one that the token is kept for.
    assert piped("join", invitation, lines=["end"]).returncode == 0
    assert players(server)["stranger"].view(MATCHES["race hosted in the terminal"])["status"] == "finished"
