"""What the second release added to what people store opens whole, and plays on."""

import json

from bullcow.coach.puzzles.puzzle import read_link
from tests.support.release import FIXTURES, file_name, losses, restore
from tests.support.server import Player, running_server
from tests.support.terminal import piped

FILES = FIXTURES / "release-2"
SAVED = json.loads((FILES / "server.json").read_text("utf-8"))
DEVICES = json.loads((FILES / "devices.json").read_text("utf-8"))
SYMBOLS_EXPORT = json.loads((FILES / "symbols-export.json").read_text("utf-8"))


def test_a_servers_database_gives_the_same_answers_and_plays_on(tmp_path, database_address):
    restore(FILES / "server.sql", database_address)
    with running_server(
        tmp_path, arguments=["--database", database_address], now=SAVED["saved_at"]
    ) as server:
        players = {name: Player(server, token) for name, token in SAVED["tokens"].items()}
        for asked in map(json.loads, (FILES / "answers.jsonl").read_text("utf-8").splitlines()):
            answer = players[asked["player"]].get(server.url + asked["path"]).json()
            assert not losses(asked["answer"], answer), asked["path"]
        lobby, turns = ({"id": SAVED["matches"][name]} for name in ("lobby", "turns"))
        assert players["host"].act(lobby, "start").json()["status"] == "playing"
        assert players["linked"].guess(turns, "2758")["you"]["status"] == "solved"
        assert Player(server).post("/devices", json={"key": SAVED["key"]}).json()["token"]


def test_a_linked_terminal_is_still_that_player_and_shares_its_history(tmp_path, home):
    restore(FILES / "devices.sql", tmp_path / "games.db")
    options = ["--database", tmp_path / "games.db"]
    with running_server(tmp_path, arguments=options, now=DEVICES["saved_at"]) as server:
        (home / "servers").mkdir()
        for key in DEVICES["server_files"]:
            saved = (FILES / "servers" / file_name(key)).read_text("ascii")
            moved_key, moved = (text.replace(DEVICES["address"], server.url) for text in (key, saved))
            (home / "servers" / file_name(moved_key)).write_text(moved, "ascii")
        listed = piped("join", server.url.removeprefix("http://"))
        assert DEVICES["matches"]["duel"] in listed.stdout
        assert "1 game came here" in listed.stderr
        assert Player(server, DEVICES["tokens"]["phone"]).get("/device-link").json()["devices"] == 1


def test_a_terminal_keeps_its_notes_and_found_steps_and_imports_lessons(home):
    restore(FILES / "terminal.sql", home / "bullcow.db")
    said = piped("--seed", "tea", lines=["found", "why 1", "board"]).stderr
    for words in "Step 1: Exactly 1 of the digits 9 and 0 is in.", "share no digit", "×3":
        assert words in said
    assert piped("import", str(FILES / "export.json")).returncode == 0
    assert json.loads(piped("export", "-").stdout)["lessons"] == {"out": 2}


def test_games_with_symbols_open_and_play_on(home):
    restore(FILES / "symbols.sql", home / "bullcow.db")
    assert not losses(SYMBOLS_EXPORT["games"], json.loads(piped("export", "-").stdout)["games"])
    resumed = piped("--symbols", "5", "--digits", "3", "--seed", "tea", lines=["534"])
    assert "after 1 guess" in resumed.stderr
    assert "3B 0C" in resumed.stdout


def test_an_export_with_symbols_is_imported(home):
    assert piped("import", str(FILES / "symbols-export.json")).returncode == 0
    assert json.loads(piped("export", "-").stdout)["games"] == SYMBOLS_EXPORT["games"]


def test_a_puzzles_link_with_symbols():
    assert read_link("/puzzle/repeats6/2262-0-0.5533-0-1.1516-0-3").solution == "4151"
