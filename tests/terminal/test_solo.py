import sqlite3
from contextlib import closing

import pytest

from bullcow import Rules, score
from bullcow.core.drawing import derive
from tests.support.terminal import CTRL_C, CTRL_D, TAB, Terminal, piped

SEEDED = ("play", "--seed", "tea")
SECRET = derive(Rules.named(), "tea")


def row(number, guess):
    return f"{number} {guess} {score(SECRET, guess)}"


def test_a_piped_game_is_a_line_a_guess_and_stops_at_the_win():
    done = piped(*SEEDED, lines=["1234", "1234", "12", "help", "digits", "5678", SECRET, "junk"])
    assert done.returncode == 0
    assert done.stdout.splitlines() == [
        row(1, "1234"),
        row(2, "5678"),
        f"3 {SECRET} 4B 0C",
        "Digitally correct! Solved in 3 guesses.",
    ]
    assert all(text in done.stderr for text in ("see row 1", "needs 4 digits", "give up"))
    assert "junk" not in done.stderr


def test_a_game_is_resumed_and_new_keeps_it():
    piped(*SEEDED, lines=["1234"])
    other = piped(*SEEDED, "--new", lines=["Give  Up"])
    assert (other.stdout, other.stderr.strip()) == (f"The secret was {SECRET}.\n", "")
    resumed = piped(*SEEDED, lines=["5678"])
    assert resumed.stdout.splitlines() == [row(2, "5678")]
    assert "Resuming" in resumed.stderr


def test_an_unwritable_folder_plays_unsaved(tmp_path):
    (tmp_path / "file").touch()
    done = piped(*SEEDED, lines=["1234"], BULLCOW_HOME=tmp_path / "file" / "home")
    assert (done.returncode, done.stdout.splitlines()) == (0, [row(1, "1234")])
    assert "nothing will be saved" in done.stderr


def test_a_damaged_database_is_named_and_kept(tmp_path):
    database = tmp_path / "bullcow.db"
    database.write_text("not a database " * 100)
    done = piped(lines=["1234"], BULLCOW_HOME=tmp_path)
    assert done.returncode == 2
    assert str(database) in done.stderr
    assert database.read_text() == "not a database " * 100


@pytest.mark.parametrize("name", ["conventional", "deranged"])
def test_a_whole_game_and_then_another(name):
    secret, guess = derive(Rules.named(name), "tea"), "1234"
    expected = score(secret, guess)
    with Terminal(*SEEDED, "--rules", name) as terminal:
        terminal.answer("1 >", "help")
        terminal.see("Das Quitten Switchen")
        terminal.answer("1 >", "1123")
        terminal.see("The digit 1 repeats")
        terminal.answer("1 >", guess, TAB)
        terminal.see(f"  1   {guess}   Bulls {expected.bulls}  Cows {expected.cows}")
        terminal.answer("2 >", secret)
        terminal.see("Digitally correct! Solved in 2 guesses.")
        terminal.answer("[Y/n]", "")
        terminal.answer("1 >", "give up")
        terminal.see("The secret was")
        terminal.answer("[Y/n]", "n")
        assert terminal.finish() == 0
        assert terminal.colours == {"default", "green", "red"}


@pytest.mark.parametrize(("key", "env"), [(CTRL_C, {"NO_COLOR": 1}), (CTRL_D, {"TERM": "dumb"})])
def test_the_game_and_the_vocabulary_outlast_leaving(key, env):
    piped(*SEEDED, lines=["1234", "order"])
    expected = score(SECRET, "1234")
    with Terminal(*SEEDED, **env) as terminal:
        terminal.see(f"Digits {expected.digits}  Order {expected.order}")
        terminal.answer("2 >", "1")
        terminal.see("needs 4 digits")
        terminal.answer("2 >", key, key="")
        assert terminal.finish() == 0
        assert "bullcow --seed tea" in terminal.text
        assert terminal.colours == {"default"}
        assert SECRET not in terminal.raw


def test_moves_from_another_terminal_are_shown():
    with Terminal(*SEEDED) as terminal:
        terminal.see("1 >")
        piped(*SEEDED, lines=["1234"])
        terminal.answer("1 >", "5678")
        terminal.see("  1   1234")
        assert "another terminal" in terminal.text
        piped(*SEEDED, lines=["give up"])
        terminal.answer("2 >", "5678")
        terminal.see(f"The secret was {SECRET}.")


def test_a_locked_database_is_explained_and_play_goes_on(tmp_path):
    with Terminal(*SEEDED, BULLCOW_HOME=tmp_path) as terminal:
        terminal.see("1 >")
        with closing(sqlite3.connect(tmp_path / "bullcow.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            terminal.answer("1 >", SECRET)
            terminal.see("locked")
        terminal.answer("1 >", SECRET)
        terminal.see("Solved in 1 guess.")
