import pytest

from bullcow import Rules, Score
from bullcow.core.errors import Refusal
from bullcow.terminal.tools.typed_score import read_score
from tests.support.terminal import Terminal, piped


@pytest.mark.parametrize("line", ["1 2", "12", "1-2", "1B 2C", "2c1b", "D3 O1", "1 bull, 2 cows", "１ ２"])
def test_a_score_is_read_generously(line):
    assert read_score(line, Rules.named(), "bulls-cows") == Score(1, 2)


@pytest.mark.parametrize("line", ["1", "1234", "1 1 1", "1b 1b", "1a1b", "-1 2", "D2", "b", "d3 o1 c1"])
def test_what_is_unclear_is_refused(line):
    with pytest.raises(Refusal, match="not a score"):
        read_score(line, Rules.named(), "bulls-cows")


@pytest.mark.parametrize(("line", "bulls"), [("10", 10), ("3", 3), ("O3", 3), ("10 3", 3)])
def test_order_alone_is_enough_at_ten_digits(line, bulls):
    assert read_score(line, Rules.named(digits=10), "digits-order") == Score(bulls, 10 - bulls)


def test_a_piped_game_refuses_the_impossible_and_stops_at_the_win():
    done = piped("solve", lines=["3B 1C", "4 0", "junk"])
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 2)
    assert "impossible" in done.stderr
    assert "junk" not in done.stderr


def test_ending_in_a_contradiction_is_status_1():
    done = piped("solve", lines=["0 0"] * 4)
    assert done.returncode == 1
    assert "no number fits rows 1 to" in done.stderr


def test_a_contradiction_is_mended_by_changing_an_earlier_row():
    with Terminal("solve", "--rules", "deranged", "--digits", "2") as terminal:
        terminal.answer("Bulls >", "digits")
        terminal.answer("12   Order >", "0")
        terminal.answer("21   Order >", "0")
        terminal.answer("quit >", "change 1 2")
        terminal.see("Your number is 12, in 1 guess.")
        assert terminal.finish() == 0
        assert terminal.text.count("2   21   Digits 2  Order 0") == 2
