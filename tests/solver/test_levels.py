from random import Random

import pytest

from bullcow import Game, Rules
from bullcow.core.rules import LENGTHS
from bullcow.solver import candidates
from bullcow.solver.levels import level_guess, level_means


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
    assert sum(counts) / len(counts) == pytest.approx(level_means()["conventional 4"][level], rel=0.1)


def test_every_game_has_its_means():
    assert set(level_means()) == {f"{name} {digits}" for name in LENGTHS for digits in LENGTHS[name]}
