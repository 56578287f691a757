import random
from collections import Counter

import pytest

from bullcow import Rules
from bullcow.core.drawing import derive, draw
from tests.core import reference

# Shared seeds rest on these: they may never change.
VECTORS = [
    ("conventional", 4, "moo", "1384"),
    ("conventional", 4, "Moo", "8512"),
    ("conventional", 5, "2026-01-01", "69284"),
    ("deranged", 8, "moo", "52714368"),
    ("classic", 4, "moo", "9402"),
    ("baseball", 3, "숫자야구", "591"),
]


@pytest.mark.parametrize(("name", "digits", "seed", "code"), VECTORS)
def test_a_seed_means_the_same_code_for_ever(name, digits, seed, code):
    assert derive(Rules(name, digits), seed) == code


@pytest.mark.parametrize("source", ["draw", "derive"])
def test_every_code_is_equally_likely(source):
    rules, rng = Rules("conventional", 2), random.Random(1)
    seen = Counter(draw(rules, rng) if source == "draw" else derive(rules, str(n)) for n in range(8100))
    assert sorted(seen) == reference.all_codes("conventional", 2)
    # Chi-squared with 80 degrees of freedom passes 125 once in a thousand fair trials.
    assert sum((count - 100) ** 2 / 100 for count in seen.values()) < 125


def test_draws_are_legal_under_every_rule_set():
    for pair in reference.RULE_SETS:
        code = draw(Rules(*pair))
        assert reference.parse(*pair, code) == code


def test_seeding_the_random_module_does_not_predict_a_secret():
    def five():
        random.seed(1)
        return [draw(Rules("classic", 10)) for _ in range(5)]

    assert five() != five()
