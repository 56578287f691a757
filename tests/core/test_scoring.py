from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullcow import InvalidCode, Score, score
from tests.core import reference
from tests.support.refusals import refused

ORDERS = st.permutations("0123456789").map("".join)


@pytest.mark.parametrize(
    ("secret", "guess", "bulls", "cows", "digits", "short"),
    [
        ("2758", "1786", 1, 1, 2, "1B 1C"),
        ("921", "123", 1, 1, 2, "1B 1C"),
        ("4123", "4213", 2, 2, 4, "2B 2C"),
    ],
)
def test_worked_examples(secret, guess, bulls, cows, digits, short):
    earned = score(secret, guess)
    assert earned == Score(bulls, cows)
    assert (earned.digits, earned.order, str(earned)) == (digits, bulls, short)


@pytest.mark.parametrize(("secret", "count"), [("123", 2), ("1234", 9)])
def test_derangements(secret, count):
    assert sum(score(secret, "".join(guess)).order == 0 for guess in permutations(secret)) == count


def test_three_derangements_leave_one_candidate():
    codes = reference.all_codes("deranged", 4)
    assert [c for c in codes if not any(score(c, g).order for g in ("3412", "2143", "4132"))] == ["1324"]


@given(ORDERS, ORDERS, st.integers(1, 10))
def test_agrees_with_the_slow_version(secret, guess, length):
    secret, guess = secret[:length], guess[:length]
    assert score(secret, guess) == score(guess, secret) == Score(*reference.score(secret, guess))


def test_agrees_on_every_pair_of_two_digit_codes():
    for secret, guess in product(reference.all_codes("classic", 2), repeat=2):
        assert score(secret, guess) == Score(*reference.score(secret, guess))


def test_reads_generously():
    assert score("2 7 5 8", "１７８６") == Score(1, 1)


@pytest.mark.parametrize(
    ("secret", "guess", "code"),
    [
        ("2758", "178", "wrong_length"),
        ("", "", "wrong_length"),
        ("2758", "1781", "repeated_digit"),
        ("2752", "1786", "repeated_digit"),
        ("2758", "17x6", "not_a_digit"),
        (2758, "1786", "not_a_digit"),
    ],
)
def test_refuses_what_it_cannot_score(secret, guess, code):
    with refused(code, InvalidCode):
        score(secret, guess)
