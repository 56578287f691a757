import json
import re
from datetime import date

from bullcow.core.drawing import derive
from bullcow.service import daily
from tests.support.terminal import piped


def test_the_daily_is_shared_without_digits_counted_once_and_moved(tmp_path):
    secret = derive(daily.RULES, daily.seed_of(date(2026, 1, 1)))
    shared = piped("daily", "--date", "2026-01-01", lines=["1234", secret]).stdout
    share = shared[shared.index("bullcow 2026") :]
    assert re.fullmatch(r"bullcow 2026-01-01: solved in \d guess(es)? \(practice\)\n([●○·]{4}\n)+", share)
    assert piped("daily", "--date", "2026-01-01", lines=[secret]).stdout.startswith(share)
    assert json.loads(piped("stats", "--json").stdout)["played"] == 1
    file, other = tmp_path / "games.json", {"BULLCOW_HOME": tmp_path / "laptop"}
    piped("export", str(file))
    assert piped("import", str(file), **other).stdout == "Imported 2 games; 0 already here.\n"
    assert piped("stats", **other).stdout == piped("stats").stdout
    assert secret in piped("review", "--game", "2", **other).stdout
    piped("forget", "--yes", **other)
    assert piped("stats", "--games", **other).stdout == ""


def test_bad_dates_and_files_are_refused(home):
    piped("stats")
    for command in (
        ["daily", "--date", "2026-02-30"],
        ["import", "-"],
        ["forget"],
        ["export", "/no/such/folder"],
        ["export", str(home / "bullcow.db")],
    ):
        assert piped(*command, lines=["{"]).returncode == 2


def test_a_puzzle_from_its_seed_and_its_link():
    made = json.loads(piped("puzzle", "--seed", "tea", "--level", "medium", "--json").stdout)
    played = piped("puzzle", "--link", made["link"], lines=[made["clues"][0]["guess"], made["solution"]])
    assert "breaks row 1" in played.stdout
    assert "Digitally correct!" in played.stdout
    puzzles, solutions = piped("puzzle", "--seed", "tea", "--level", "medium", "--sheet", "2").stdout.split(
        "\f"
    )
    assert (made["solution"] in puzzles, made["solution"] in solutions) == (False, True)
