import pytest

from bullcow import Rules, Score
from bullcow.core.score_reader import ScoreReader
from bullcow.records import read_record

RULES = Rules.named()


def read(text, rules=RULES, notation="bulls-cows"):
    return ScoreReader().read(text, rules, notation)


@pytest.mark.parametrize(
    "text",
    [
        "1 2", "1-2", "1/2", "１ ２", "1B 2C", "2c1b", "B1 C2", "D3 O1", "1A2B", "1S 2B", "1H2B", "1Б 2К",
        "+1 -2", "-2 +1", "1+ 2-", "1 bull, 2 cows", "a bull and two cows", "Bulls: 1, Cows: 2", "●○○",
        "2🐄 1🐂", "Pico Fermi Pico", "1 strike 2 balls", "1EAT-2BITE", "1 fija 2 picas", "1스트라이크 2볼",
        "1 bull(s), 2 cow(s)", "You have 1 bull and 2 cows", "1B 2C (9 tries left)", "1.0 2.0",
    ],
)  # fmt: skip
def test_a_score_alone_means_what_it_does_in_a_written_game(text):
    in_a_game = read_record(f"5678 {text}".encode(), notation="bulls-cows").clues[0].score
    assert read(text) == in_a_game == Score(1, 2)


@pytest.mark.parametrize(
    ("text", "bulls", "cows"),
    [
        ("12", 1, 2), ("1b c2", 1, 2), ("b c 1 2", 1, 2), ("D3 C2", 1, 2), ("2B", 2, 0), ("2 cows", 0, 2),
        ("-2", 0, 2), ("0", 0, 0), ("D0", 0, 0), ("out", 0, 0), ("Bagels", 0, 0), ("no bulls or cows", 0, 0),
        ("Correct!", 4, 0), ("you win", 4, 0), ("3-digit 1-order", 1, 2),
    ],
)  # fmt: skip
def test_short_and_spoken_scores(text, bulls, cows):
    assert read(text) == Score(bulls, cows)


@pytest.mark.parametrize(
    "text",
    [
        "", "1", "1234", "1 1 1", "1b 1b", "-1 2", "1 -2", "D2", "b", "d3 o1 c1", "1x 2y", "1B lC",
        "1a 1b 1c", "not correct", "2 correct", "get me out", "1B 2", "1 " * 1000,
    ],
)  # fmt: skip
def test_what_is_unclear_is_not_read(text):
    assert read(text) is None


def test_bare_numbers_follow_the_notation_and_labels_do_not():
    assert {read(text, notation="digits-order") for text in ("3 1", "31", "1A2B", "1🐂 2🐄")} == {Score(1, 2)}


@pytest.mark.parametrize(
    ("text", "bulls"), [("10", 10), ("3", 3), ("O3", 3), ("10 3", 3), ("10:10", 10), ("7C", 3), ("3A", 3)]
)
def test_one_count_is_enough_at_ten_digits(text, bulls):
    assert read(text, Rules.named(digits=10), "digits-order") == Score(bulls, 10 - bulls)


def test_a_lone_b_follows_the_labels_before_it():
    reader = ScoreReader()
    scores = [reader.read(text, RULES, "bulls-cows") for text in ("2B", "1S 1B", "0 1", "2B", "1C", "2B")]
    assert [scores[0], scores[3], scores[5]] == [Score(2, 0), Score(0, 2), Score(2, 0)]
