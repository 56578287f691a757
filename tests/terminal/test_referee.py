import pytest

from tests.support.terminal import CTRL_C, CTRL_D, TAB, Terminal, piped


@pytest.mark.parametrize(
    ("args", "lines", "scores"),
    [
        (["2758"], ["1786", "-1", "2758"], ["1B 1C"]),
        (["2758"], ["\ufeff１７８６\r", "", "2758", "1234"], ["1B 1C", "4B 0C"]),
        (["921"], ["123"], ["1B 1C"]),
        (["1"], ["−1"], []),
        (["0123"], ["0132"], ["2B 2C"]),
        (["4123", "--rules", "deranged"], ["4213"], ["2B 2C"]),
        ([], ["2758", "1786"], ["1B 1C"]),
        ([], [], []),
    ],
)
def test_a_pipe_gets_only_scores(args, lines, scores):
    done = piped("referee", *args, lines=lines)
    assert (done.returncode, done.stdout.splitlines(), done.stderr) == (0, scores, "")


def test_an_illegal_guess_is_explained_and_play_goes_on():
    done = piped("referee", "2758", lines=["1123", "0123", "\udcff", "\x1b[2J", "1786", "1786", "2785"])
    assert (done.returncode, done.stdout) == (0, "1B 1C\n2B 2C\n")
    causes = ["1 repeats", "zero", "not a digit", "U+001B", "row 1"]
    assert all(cause in line for cause, line in zip(causes, done.stderr.splitlines(), strict=True))
    assert "\x1b" not in done.stderr


@pytest.mark.parametrize(
    ("args", "cause"),
    [(["0123", "--rules", "conventional"], "zero"), (["2758", "--digits", "5"], "5 digits"), ([], "repeats")],
)
def test_an_illegal_secret_is_bad_input(args, cause):
    done = piped("referee", *args, lines=["1123", "2758", "1786"])
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_the_secret_is_asked_for_and_never_shown():
    with Terminal("referee") as terminal:
        terminal.answer("(hidden):", "0058")
        terminal.see("repeats")
        terminal.answer("(hidden):", "0758")
        terminal.answer("1 >", "1786", TAB)
        terminal.answer("2 >", "digits")
        terminal.see("Digits 2  Order 1")
        assert "classic rules apply" in terminal.text
        assert "  1   1786   1B 1C" in terminal.text
        assert "1 >" not in terminal.text
        assert "758" not in terminal.raw
        terminal.answer("2 >", "0758")
        assert terminal.finish() == 0
        assert "Digitally correct! Solved in 2 guesses." in terminal.text


@pytest.mark.parametrize("keys", [CTRL_C, CTRL_D, "-1\r"])
def test_leaving(keys):
    with Terminal("referee", "2758") as terminal:
        terminal.answer("1 >", keys, key="")
        assert terminal.finish() == 0
