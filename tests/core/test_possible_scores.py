import pytest

from bullcow import Rules, Score, score
from bullcow.core.errors import Refusal
from bullcow.core.rules import LENGTHS, code_at
from bullcow.core.scoring import possible_scores, require_possible

EVERY = [Rules(name, digits) for name, lengths in LENGTHS.items() for digits in lengths if name != "repeats"]


@pytest.mark.parametrize("rules", [rules for rules in EVERY if rules.count < 6000], ids=str)
def test_the_possible_scores_are_those_that_occur(rules):
    guess = "123456789"[: rules.digits]
    assert set(possible_scores(rules)) == {score(code_at(rules, i), guess) for i in range(rules.count)}


@pytest.mark.parametrize(
    ("digits", "given", "reason"),
    [
        (4, Score(3, 1), "no other place"),
        (4, Score(3, 2), "has only 4"),
        (4, Score(2, -1), "Order cannot be more"),
        (4, Score(-1, 2), "below zero"),
        (7, Score(1, 2), "at least 4"),
        (10, Score(1, 2), "all 10"),
    ],
)
def test_an_impossible_score_names_its_reason(digits, given, reason):
    with pytest.raises(Refusal, match=reason):
        require_possible(Rules("classic", digits), given)
