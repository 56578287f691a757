"""What the second release added to what people store opens whole, and plays on."""

import json

from bullcow.coach.puzzles import read_link
from tests.support.release import FIXTURES, command_at, losses, restore
from tests.support.server import Player, running_server
from tests.support.terminal import piped

FILES = FIXTURES / "release-2"
SAVED = json.loads((FILES / "server.json").read_text("utf-8"))
SYMBOLS_EXPORT = json.loads((FILES / "symbols-export.json").read_text("utf-8"))


def test_a_servers_database_gives_the_same_answers_and_plays_on(tmp_path):
    restore(FILES / "server.sql", tmp_path / "games.db")
    with running_server(
        tmp_path, command_at(SAVED["saved_at"]), ["--database", tmp_path / "games.db"]
    ) as server:
        players = {name: Player(server, token) for name, token in SAVED["tokens"].items()}
        for asked in map(json.loads, (FILES / "answers.jsonl").read_text("utf-8").splitlines()):
            answer = players[asked["player"]].get(server.url + asked["path"]).json()
            assert not losses(asked["answer"], answer), asked["path"]
        lobby, turns = ({"id": SAVED["matches"][name]} for name in ("lobby", "turns"))
        assert players["host"].act(lobby, "start").json()["status"] == "playing"
        assert players["linked"].guess(turns, "2758")["you"]["status"] == "solved"
        assert Player(server).post("/devices", json={"key": SAVED["key"]}).json()["token"]


def test_a_terminal_keeps_its_notes_and_found_steps_and_imports_lessons(home):
    restore(FILES / "terminal.sql", home / "bullcow.db")
    said = piped("--seed", "tea", lines=["found", "why 1", "board"]).stderr
    for words in "Step 1: Exactly 1 of the digits 9 and 0 is in.", "share no digit", "×3":
        assert words in said
    assert piped("import", str(FILES / "export.json")).returncode == 0
    assert json.loads(piped("export", "-").stdout)["lessons"] == {"out": 2}


def test_games_with_symbols_open_and_play_on(home):
    restore(FILES / "symbols.sql", home / "bullcow.db")
    assert json.loads(piped("export", "-").stdout)["games"] == SYMBOLS_EXPORT["games"]
    resumed = piped("--symbols", "5", "--digits", "3", "--seed", "tea", lines=["534"])
    assert "after 1 guess" in resumed.stderr
    assert "3B 0C" in resumed.stdout


def test_an_export_with_symbols_is_imported(home):
    assert piped("import", str(FILES / "symbols-export.json")).returncode == 0
    assert json.loads(piped("export", "-").stdout)["games"] == SYMBOLS_EXPORT["games"]


def test_a_puzzles_link_with_symbols():
    assert read_link("/puzzle/repeats6/2262-0-0.5533-0-1.1516-0-3").solution == "4151"
