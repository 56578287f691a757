"""Fits, tests and slips, against a plain version of the rules."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from bullcow.coach.habits import HABITS
from bullcow.coach.reviews.judgement import SMALL_COST, judge, kinds_of
from bullcow.coach.reviews.report import review_report
from bullcow.coach.reviews.slides import walkthrough
from bullcow.core.rules import Rules, code_at
from bullcow.core.scoring import Clue, score_codes
from bullcow.solver.books import book_guess
from bullcow.solver.choosing import best_guess
from bullcow.solver.estimates import mean_guesses

FOUR, PEGS = Rules("conventional", 4), Rules("repeats", 4, 6)


def scored(secret, guesses):
    return [Clue(guess, score_codes(secret, guess)) for guess in guesses]


def guesses_after(rules, left, guess):
    sizes = np.array([*Counter(score_codes(code, guess) for code in left if code != guess).values()], float)
    return float(sizes @ mean_guesses(rules, sizes)) / len(left)


def plain_kind(rules, codes, earlier, guess):
    left = [code for code in codes if all(score_codes(code, clue.guess) == clue.score for clue in earlier)]
    if guess in left:
        return "fits"
    untried = [digit for digit in rules.alphabet if all(digit not in clue.guess for clue in earlier)]
    holds_most = all(digit in untried for digit in guess) or all(digit in guess for digit in untried)
    if holds_most and any(digit in code for digit in untried for code in left):
        return "test"
    standard = min(guesses_after(rules, left, code) for code in left)
    if book := book_guess(rules, earlier):
        standard = max(standard, guesses_after(rules, left, book))
    return "test" if guesses_after(rules, left, guess) - standard < SMALL_COST else "slip"


@pytest.mark.parametrize(
    "rules", [Rules("conventional", 2), Rules("classic", 3, 7), Rules("deranged", 4), Rules("repeats", 3, 5)]
)
def test_kinds_follow_the_rules_and_each_slip_contradicts_the_rows_that_it_names(rules):
    rng, codes, seen = Random(1), [code_at(rules, index) for index in range(rules.count)], set()
    for _ in range(25):
        clues = scored(rng.choice(codes), rng.sample(codes, 5))
        for index, (clue, judged) in enumerate(zip(clues, judge(rules, clues), strict=True)):
            assert judged.kind == plain_kind(rules, codes, clues[:index], clue.guess)
            named = [clues[row - 1] for row in judged.rows]
            contradicts = any(score_codes(clue.guess, each.guess) != each.score for each in named)
            assert (judged.kind == "slip") == contradicts == (judged.habit in HABITS) == bool(judged.text)
            seen.add(judged.kind)
    assert seen >= {"fits", "slip"}


@pytest.mark.parametrize(
    ("rules", "secret", "guesses", "kinds"),
    [
        (FOUR, "1259", "1234 5678 9012", "fits test test"),
        (FOUR, "1256", "1234 5678 9012", "fits test slip"),
        (FOUR, "4321", "1234 5678", "fits slip"),
        (PEGS, "1156", "1111 2222 3333", "fits test test"),
    ],
)
def test_a_sweep_is_a_test_until_every_digit_is_found(rules, secret, guesses, kinds):
    assert [each.kind for each in judge(rules, scored(secret, guesses.split()))] == kinds.split()


@pytest.mark.parametrize(
    ("rules", "secret", "guesses", "habit", "said"),
    [
        (FOUR, "5689", "1234 5670 1268", "used_out_digit", "row 1 showed: 1 and 2 are out."),
        (FOUR, "1259", "1234 5678 1235 1236", "left_out_digit", "rows 1 and 3 showed: 5 is in."),
        (FOUR, "4321", "1234 2143 1324", "forgot_place", "row 1 showed: 1 is not first."),
        (Rules("deranged", 4), "4321", "1234 2143 1324", "forgot_place", "1 is not first."),
        (FOUR, "1359", "1234 1324", "miscounted_row", "would have 4 right digits, but it has 2."),
        (PEGS, "3456", "1122 3345 1134", "used_out_digit", "row 1 showed: 1 is out."),
    ],
)
def test_a_slip_is_named_by_the_plainest_fact_against_it(rules, secret, guesses, habit, said):
    last = judge(rules, scored(secret, guesses.split()))[-1]
    assert last.habit == habit
    assert said in last.text


def test_the_solver_never_slips():
    rules = Rules("conventional", 3)
    for secret in (code_at(rules, index) for index in range(rules.count)):
        clues = []
        while (guess := best_guess(rules, clues)) != secret:
            clues += scored(secret, [guess])
        assert "slip" not in kinds_of(rules, clues)


def test_a_review_leads_with_the_slip_and_tells_a_costly_sweep_what_was_better():
    clues = scored("1235", ["1234", "5678", "9012", "1290", "1235"])
    review = review_report(FOUR, clues)
    assert [(row.kind, row.habit) for row in review.rows] == [(j.kind, j.habit) for j in judge(FOUR, clues)]
    assert [row.kind for row in review.rows] == ["fits", "test", "slip", "slip", "fits"]
    assert (
        review.rows[1].remark == f"A test: it could not win. {review.rows[1].best} would have told you more."
    )
    assert {(each.row > 2, each.habit) for each in review.mistakes} == {(True, "used_out_digit")}
    slide = next(each for each in walkthrough(FOUR, clues) if each.rows == 2)
    assert slide.lines[0].rows == (2,)
