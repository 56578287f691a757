import random
import sys
from functools import cache

import pytest

from bullcow import Clue, Rules, Score, score
from bullcow.core.drawing import draw
from bullcow.solver import candidates
from bullcow.solver.exact import least_total, optimal_tree
from tests.solver.least import LEAST, replayed
from tests.support.refusals import refused


@pytest.mark.parametrize("rules", [rules for rules in LEAST if rules.count < 4000], ids=str)
def test_small_games_are_proved_again_without_a_book(rules, monkeypatch):
    monkeypatch.setattr("bullcow.solver.books.read_tree", None)
    assert least_total(rules) == LEAST[rules]
    assert sum(replayed(rules, optimal_tree(rules)).elements()) == LEAST[rules]


def naive_search(rules):
    """Every guess in every position, with no bounds and no symmetry."""
    guesses = list(candidates(rules))
    scores = cache(lambda secret: [str(score(secret, guess)) for guess in guesses])

    @cache
    def least(secrets):
        if len(secrets) == 1:
            return 1
        totals = []
        for column in set(zip(*map(scores, secrets), strict=True)):
            groups = {}
            for secret, earned in zip(secrets, column, strict=True):
                groups.setdefault(earned, []).append(secret)
            if len(groups) > 1:
                groups.pop(str(Score(rules.digits, 0)), None)
                totals.append(sum(least(tuple(group)) for group in groups.values()))
        return len(secrets) + min(totals)

    return least


@pytest.mark.parametrize(
    ("name", "digits", "most"),
    [
        ("conventional", 2, 14),
        ("conventional", 3, 12),
        ("baseball", 3, 12),
        ("classic", 4, 9),
        ("deranged", 5, 20),
    ],
)
def test_positions_agree_with_a_naive_search(name, digits, most):
    rules, rng = Rules(name, digits), random.Random(3)
    naive, compared = naive_search(rules), 0
    while compared < 12:
        secret, clues = draw(rules, rng), []
        while len(fitting := candidates(rules, clues)) > most:
            guess = draw(rules, rng)
            clues.append(Clue(guess, score(secret, guess)))
        if len(fitting) > 2:
            assert least_total(rules, clues) == naive(tuple(fitting)), clues
            compared += 1


def test_nothing_is_left_after_a_win():
    assert least_total(Rules("classic", 2), [Clue("12", Score(2, 0))]) == 0


def test_contradictory_clues_are_refused():
    with refused("contradiction"):
        least_total(Rules("classic", 2), [Clue("12", Score(1, 1))])


def test_without_numba_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    with refused("needs_numba", saying="pip install numba"):
        least_total(Rules("classic", 2))
