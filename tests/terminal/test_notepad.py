import sqlite3
from contextlib import closing
from itertools import islice, permutations

import pytest

from bullcow import Clue, Rules, score
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.puzzles.puzzle import new_puzzle, write_link
from bullcow.coach.steps import StepFinder, words_in
from bullcow.core.errors import InvalidCode, Refusal
from bullcow.core.notes import Notes
from bullcow.terminal.io.lines import QUIT, as_command
from bullcow.terminal.play.notepad import is_for_notepad
from bullcow.terminal.play.typed_notes import changed_notes
from tests.support.terminal import Terminal, imported_by, piped

SEEDED = ("play", "--seed", "tea")  # the secret is 1706
RULES = Rules.named()
UNMARKED = "0  1  2  3  4  5  6  7  8  9"


def notes(marked_in="", marked_out="", crossed=""):
    cells = (cell.split(":") for cell in crossed.split())
    return Notes(frozenset(marked_in), frozenset(marked_out), frozenset((int(p), d) for p, d in cells))


def typed(line, rules=RULES):
    assert is_for_notepad(as_command(line))
    with pytest.raises(InvalidCode, match="not a digit"):
        rules.parse(line)
    return changed_notes(Notes(), as_command(line), rules, ["1234", "5678"])


def last_marks(output):
    """The head of the last grid in piped output."""
    lines = output.splitlines()
    return [lines[index - 1].strip() for index, line in enumerate(lines) if line.startswith("1st")][-1]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("in 1234", notes("1234")),
        ("IN1, 2", notes("12")),
        ("ｏｕｔ　３٤", notes("", "34")),
        ("+1 ×2 x3", notes("1", "23")),
        ("in 12, out 23", notes("1", "23")),
        ("in 12 out 3 unmark 13", notes("2")),
        ("out row 2", notes("", "5678")),
        ("x 5 at 2nd", notes(crossed="2:5")),
        ("cross out 56 at 1 3", notes(crossed="1:5 1:6 3:5 3:6")),
        ("x rows 1 2 unmark row 2 unmark 1 at 1", notes(crossed="2:2 3:3 4:4")),
    ],
)
def test_notes_are_read_generously_and_none_is_a_guess(line, expected):
    assert typed(line) == expected


def test_a_placed_digit_and_the_tenth_place():
    assert typed("in 2 at 1", Rules.named("deranged", 3)) == notes("2", "", "1:1 1:3 2:2 3:2")
    assert typed("x 5 at 1 10", Rules.named("deranged", 10)) == notes(crossed="1:5 10:5")


@pytest.mark.parametrize(
    "line", ["1234", "-1234", "1 2 3 4", "1-2-3-4", "１２３４", "5", "invite", *sorted(QUIT)]
)
def test_no_guess_or_other_command_is_a_note(line):
    assert not is_for_notepad(as_command(line))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("in", "Write a note"),
        ("in 1 out two", "Write a note"),
        ("x 1 at", "Write a note"),
        ("out 1-4", "without a dash"),
        ("out 5", "5 is out of range"),
        ("x 1 at 5", "no place 5"),
        ("x 1 at 0", "no place 0"),
        ("x row 3", "no row 3"),
        ("in 12 at 1", "one digit in one place"),
        ("x 3412", "say where"),
    ],
)
def test_a_bad_note_is_refused_with_its_cause(line, cause):
    with pytest.raises(Refusal, match=cause):
        typed(line, Rules.named("deranged"))


def test_notes_stay_out_of_piped_results_and_outlast_a_restart_with_their_undo():
    first = piped(*SEEDED, lines=["1234", "undo", "in 1 out 2", "in 3 out 9-", "clear", "history", "5678"])
    assert first.stdout == "1 1234 1B 0C\n2 5678 0B 2C\n"
    assert "no change to undo" in first.stderr
    assert last_marks(first.stderr) == UNMARKED
    assert last_marks(piped(*SEEDED, lines=["undo"]).stderr) == "0 +1 ×2  3  4  5  6  7  8  9"
    assert last_marks(piped(*SEEDED, "--new", lines=["notes"]).stderr) == UNMARKED


def test_keeping_notes_is_not_help_and_needs_no_numpy():
    assert "numpy" not in imported_by(*SEEDED, lines=["1234", "in 1", "x row 1", "notes", "board"])
    assert "With hints" not in piped(*SEEDED, lines=["1706"]).stdout


def test_the_coach_checks_notes_as_help_and_takes_them_as_known():
    checked = piped(*SEEDED, lines=["2345", "in 2", "check notes", "out 2345", "check my notes", "1706"])
    assert "Your notes say that 2 is in, but by row 1, 2 is out." in checked.stderr
    assert "No row contradicts your notes." in checked.stderr
    assert "With hints." in checked.stdout
    assert "Nothing new is certain" in piped(*SEEDED, lines=["2345", "out row 1", "hint"]).stderr


def test_each_player_at_one_keyboard_has_their_own_and_no_coach():
    first = piped("duel", lines=["2758", "9401", "in 1", "1234", "out 5", "check notes"])
    assert last_marks(first.stderr) == "0  1  2  3  4 ×5  6  7  8  9"
    assert "Hints are off" in first.stderr
    assert last_marks(piped("duel", lines=["1234", "notes"]).stderr) == "0 +1  2  3  4  5  6  7  8  9"


@pytest.mark.parametrize(
    ("game", "opening"),
    [(["daily"], []), (["duel", "--computer", "easy"], ["2758"]), (["puzzle", "--seed", "tea"], [])],
)
def test_every_kind_of_game_keeps_notes(game, opening):
    piped(*game, lines=[*opening, "in 9"])
    assert last_marks(piped(*game, lines=["notes"]).stderr).endswith("+9")


def test_a_puzzle_shows_its_marks_and_gives_a_hint():
    puzzle = new_puzzle(RULES, "easy", "tea")
    guess, link = puzzle.clues[0].guess, write_link(puzzle)
    with_notes = piped("puzzle", "--link", link, lines=["in row 1", "check notes", "hint"])
    assert with_notes.stdout == piped("puzzle", "--link", link).stdout
    assert "\n  1. " in with_notes.stderr
    with Terminal("puzzle", "--link", link) as terminal:
        terminal.see("  1   " + " ".join(f"+{digit}" for digit in guess))


def test_forget_deletes_notes_with_their_games_and_damaged_notes_stop_nothing(tmp_path):
    home = {"BULLCOW_HOME": tmp_path}
    piped(*SEEDED, lines=["in 1", "1706"], **home)
    piped("puzzle", "--seed", "tea", lines=["in 2"], **home)
    piped(*SEEDED, lines=["in 9"], **home)
    piped("forget", "--yes", **home)
    assert last_marks(piped(*SEEDED, lines=["notes"], **home).stderr).endswith("+9")
    with closing(sqlite3.connect(tmp_path / "bullcow.db")) as database, database:
        assert database.execute("UPDATE settings SET value = '[7]' WHERE name LIKE 'notes:%'").rowcount == 1
    assert last_marks(piped(*SEEDED, lines=["notes"], **home).stderr) == UNMARKED


def test_ten_digits_fit_80_columns_and_marks_need_no_colour():
    game = (*SEEDED, "--digits", "10")
    piped(*game, lines=["1234567890", "digits"])
    with Terminal(*game, rows=24, NO_COLOR=1) as terminal:
        terminal.answer("2 >", "history")
        terminal.see("10th 0 1 2 3 4 5 6 7 8 9\n")
        terminal.answer("2 >", "in 1 out 2 x 9 at 10")
        terminal.see("10th 0 1 · 3 4 5 6 7 8 ×\n")
        row = next(line for line in terminal.text.splitlines() if line.endswith("8 ×"))
        assert row.startswith("  1   +1×2 3 4 5 6 7 8 9 0   Digits 10")
        assert terminal.colours == {"default"}


def test_a_long_argument_comes_in_parts_each_with_the_board_in_sight():
    guesses = ["9531", "4612", "9078", "7296", "9470"]
    steps = list(StepFinder(Evidence(RULES, [Clue(guess, score("1706", guess)) for guess in guesses])))
    longest = max((step for step in steps if step.technique != "suppose"), key=lambda step: words_in([step]))
    # Three give each earlier step, and one more the guess.
    piped(*SEEDED, lines=[*guesses, *["hint"] * (3 * steps.index(longest) + (longest.number > 1))])

    with Terminal(*SEEDED, rows=11) as terminal:

        def hint():
            """What it says above the board."""
            start = len(terminal.raw)
            terminal.send("hint\r")
            terminal.wait_until(lambda: terminal.raw[start:].count("Bulls") >= len(guesses), "the board")
            terminal.wait_until(lambda: terminal.text.endswith("6 >"), "the prompt")
            assert all(f"{guess}   Bulls" in terminal.text for guess in guesses)
            assert "»" in terminal.text
            return " ".join(terminal.text.split("\n\n")[-2].split())

        terminal.see("6 >")
        parts = [hint() for _ in range(3)][2:]
        while parts[-1].endswith('Type "hint" again for the rest.'):
            parts.append(hint())
    assert len(parts) > 1
    assert all(line.text in " ".join(parts) for line in longest.argument)


def test_a_board_too_tall_for_the_screen_keeps_the_cited_row_and_the_latest():
    others = ["".join(guess) for guess in islice(permutations("17068"), 1, 31)]
    guesses = list(dict.fromkeys(guess[:4] for guess in others if guess[:4] != "1706" and guess[0] != "0"))
    piped(*SEEDED, lines=["2345", *guesses])
    with Terminal(*SEEDED, rows=24) as terminal:
        terminal.answer(f"{len(guesses) + 2} >", "check 2706")
        terminal.see('more rows: type "board")')
        terminal.see(f"{len(guesses) + 1}   {guesses[-1]}")
        terminal.wait_until(lambda: "» 1   2345" in terminal.text and terminal.text.endswith(">"), "row 1")
        assert "It cannot be the number" in terminal.text
