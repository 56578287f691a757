import json
import re
from datetime import date, timedelta
from pathlib import Path

from benchmarks.history import write_export
from bullcow.core.drawing import derive
from bullcow.records.history_file import SERVER_LIMITS
from bullcow.service.play import daily
from tests.support.permissions import run_unprivileged
from tests.support.terminal import Terminal, piped

EXPORT = Path(__file__).parents[1] / "fixtures" / "history-1.json"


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
    listed = piped("stats", "--games", **other).stdout.splitlines()
    assert listed[0].endswith("Practice for 2026-01-01: not counted in the streak.")
    assert listed[1].endswith("Replay of 2026-01-01: not counted.")
    piped("forget", "--yes", **other)
    assert piped("stats", "--games", **other).stdout == ""


def test_the_daily_says_how_to_play():
    with Terminal("daily") as terminal:
        terminal.answer("1 >", "quit")
        assert 'You can also type "help"' in terminal.text


def test_a_future_date_comes_with_a_warning():
    later = date.today() + timedelta(2)
    assert "cannot count towards your streak" in piped("daily", "--date", str(later)).stderr


def test_forget_leaves_nothing_of_a_duel_at_one_keyboard(home):
    piped("duel", "--name", "Zebedee", lines=["2758", "9401", "9401", "2758"])
    assert json.loads(piped("stats", "--json").stdout)["duels"]["drawn"] == 1
    assert b"Zebedee" in (home / "bullcow.db").read_bytes()
    assert "other people" not in piped("forget", "--yes").stdout
    assert not any(b"Zebedee" in file.read_bytes() for file in home.iterdir())


def test_the_terminal_takes_a_history_that_no_server_would_and_export_says_so(tmp_path):
    archive = json.loads(EXPORT.read_bytes())
    archive["games"][4]["clues"] *= SERVER_LIMITS.max_rows + 1
    text = json.dumps(archive) + " " * SERVER_LIMITS.max_bytes
    assert piped("import", "-", lines=[text]).stdout == "Imported 5 games; 0 already here.\n"
    exported = piped("export", "-")
    assert json.loads(exported.stdout) == archive
    assert "more than a server takes" in exported.stderr
    assert piped("stats", "--games").stdout.endswith("Its review comes once its number is known.\n")


def test_a_read_only_database_allows_stats_export_and_review(home):
    piped("import", str(EXPORT))
    (home / "bullcow.db").chmod(0o400)
    assert "5 games played" in run_unprivileged("-m", "bullcow", "stats").stdout
    assert run_unprivileged("-m", "bullcow", "export", "-").stdout == EXPORT.read_text("utf-8")
    assert "9401" in run_unprivileged("-m", "bullcow", "review", "--game", "2").stdout
    assert "read-only" in run_unprivileged("-m", "bullcow", "forget", "--yes").stderr


def test_a_read_only_database_has_the_same_trend(home):
    piped("import", "-", lines=[write_export(3).decode()])
    (home / "bullcow.db").chmod(0o400)
    read_only = run_unprivileged("-m", "bullcow", "stats", "--trend").stdout
    (home / "bullcow.db").chmod(0o600)
    assert "Solve two games" not in read_only
    assert read_only == piped("stats", "--trend").stdout != ""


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


def test_a_preset_keeps_its_name_in_the_figures():
    for symbols in "6", "7":
        piped("--rules", "repeats", "--symbols", symbols, "--seed", "tea", lines=["1122", "give up"])
    figures = piped("stats").stdout
    assert "Pegs (1–6), 4 digits" in figures
    assert "Repeats, 4 of 7" in figures
