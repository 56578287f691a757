from random import Random

import pytest

from bullcow import Game, Rules
from bullcow.core.rules import all_rules
from bullcow.service.spreads import Mean, mean_and_margin, mean_of, spread_of
from bullcow.solver import candidates
from bullcow.solver.levels import level_guess
from bullcow.solver.strategy import whole_strategy


def played(rules, secret, level, rng):
    game = Game(rules, secret)
    while game.status == "playing":  # a repeated or illegal guess would raise
        game = game.guess(level_guess(rules, game.clues, level, Random(rng)))
    return game.clues


@pytest.mark.parametrize(("rules", "least"), [(Rules("conventional", 3), 3151), (Rules("deranged", 5), 535)])
def test_hard_stays_perfect_when_relabelled(rules, least):
    assert sum(len(played(rules, secret, "hard", 7)) for secret in candidates(rules)) == least


def test_no_one_secret_always_beats_hard():
    assert len({len(played(Rules.named(), "9876", "hard", rng)) for rng in range(30)}) > 2


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_means_shown_are_those_of_the_code(level):
    rules = Rules.named()
    counts = [len(played(rules, Game.random(rules, Random(-n)).secret, level, n + 5000)) for n in range(300)]
    assert sum(counts) / len(counts) == pytest.approx(mean_of(rules, level).value, rel=0.1)


def test_every_game_has_means_whose_digits_are_sure():
    for rules in all_rules():
        for level in "easy", "medium", "hard":
            spread, shown = spread_of(rules, level), mean_of(rules, level)
            is_exact = level == "hard" and sum(spread.values()) == rules.count
            assert is_exact or mean_and_margin(spread)[1] <= 0.5 / 10**shown.decimals, (rules, level)
    assert mean_of(Rules("conventional", 5), "hard") == Mean(5.6, 1)


@pytest.mark.parametrize("rules", [Rules.named(), Rules("repeats", 4), Rules("repeats", 5, 4)], ids=str)
def test_the_solvers_spread_is_that_of_its_strategy(rules):
    assert spread_of(rules, "hard") == whole_strategy(rules)[1].distribution
