import re

from tests.support.terminal import Terminal, piped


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


def test_other_notations_are_read_and_the_label_stays_off_standard_output():
    plain, other = (piped("solve", lines=lines) for lines in (["1 2", "1 1"], ["1A2B", "what", "1S 1B"]))
    assert other.stdout == plain.stdout
    assert re.fullmatch(r"1 \d{4}\n2 \d{4}\n3 \d{4}\n", other.stdout)
    assert other.stderr.count("not a score") == 1
    done = piped("solve", lines=["1 2"])
    guess = done.stdout.split()[-1]
    assert f"{guess} cannot win: it does not fit row 1. I ask it anyway" in done.stderr


def test_a_guess_of_ones_own():
    lines = ["guess 9876", "undo", "guess 1123", "5678 1B 2C", "5678", "2758", "40"]
    done = piped("solve", lines=lines)
    *asked, won = done.stdout.splitlines()
    assert asked[:3] + asked[4:] == ["1 1234", "1 9876", "1 1234", "2 2758"]
    assert won.endswith("Your number is 2758, in 2 guesses.")
    assert "The digit 1 repeats" in done.stderr
    assert "see row 1" in done.stderr


def test_switching_to_the_rules_that_fit_keeps_the_rows():
    done = piped("solve", lines=["switch", "1758 3 0", "1234 0 0", "9758 3 0", "6758 3 0", "switch", "4 0"])
    assert "only other rules" in done.stderr
    assert "does your number start with 0?" in done.stderr
    assert done.stdout.splitlines()[-2:] == ["5 0758", "Got it! Your number is 0758, in 5 guesses."]


def test_the_right_scores_are_repeated_in_the_vocabulary_until_all_are_corrected():
    done = piped("solve", lines=["digits", "1234 0 0", "5678 0 0", "secret 2758", "change 2 3 1"])
    assert done.stderr.count("against 2758, 5678 earns Digits 3, Order 1.") == 1
    assert done.stderr.count("against 2758, 1234 earns Digits 1, Order 0.") == 2
