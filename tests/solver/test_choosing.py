import pickle
import random
import subprocess
import sys

import pytest

from bullcow import Clue, Game, InvalidCode, Rules, Score, score
from bullcow.core.rules import LENGTHS, code_at
from bullcow.service.spreads import spread_of
from bullcow.solver import Contradiction, best_guess, candidates
from bullcow.solver.codes import pack, sample
from bullcow.solver.exact import least_total
from bullcow.solver.strategy import whole_strategy

ALL_RULES = [Rules(name, digits) for name, lengths in LENGTHS.items() for digits in lengths]
FOUR = Rules.named()


@pytest.mark.parametrize("rules", [rules for rules in ALL_RULES if rules.count < 6000], ids=str)
def test_candidates_are_the_codes_that_fit(rules):
    every, rng = [code_at(rules, index) for index in range(rules.count)], random.Random(1)
    assert list(candidates(rules, [])) == every
    secret = rng.choice(every)
    clues = [Clue(guess, score(secret, guess, repeats=True)) for guess in rng.sample(every, 2)]
    found = candidates(rules, iter(clues))
    assert list(found) == [
        code for code in every if all(score(code, c.guess, repeats=True) == c.score for c in clues)
    ]
    assert secret in found
    assert "x" not in found


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_best_guess_finishes_every_kind_of_game(rules):
    assert len(candidates(rules)) == rules.count
    game = Game.random(rules, random.Random(2))
    while game.status == "playing":
        game = game.guess(best_guess(rules, game.clues))
    assert len(game.clues) <= 13
    assert best_guess(rules, game.clues) == game.secret


def test_another_process_chooses_the_same_guess():
    program = (
        "from bullcow import *; from bullcow.solver import best_guess\n"
        "game = Game(Rules.named('classic', 7), '0481629').guess('9753102').guess('1234567')\n"
        "guess = best_guess(game.rules, game.clues)\n"
    )
    other = subprocess.run([sys.executable, "-c", program + "print(guess)"], capture_output=True, text=True)
    exec(program, here := {})
    assert other.stdout.strip() == here["guess"]


def total_played(clues):
    """The guesses that `best_guess` takes from here, over the numbers that fit."""
    left, guess = list(candidates(FOUR, clues)), best_guess(FOUR, clues)
    scores = {score(secret, guess) for secret in left if secret != guess}
    return len(left) + sum(total_played([*clues, Clue(guess, each)]) for each in scores)


def test_play_off_the_book_is_close_to_perfect():
    rng, played, least = random.Random(5), 0, 0
    for _ in range(40):
        secret, *guesses = rng.sample(candidates(FOUR), 3)
        clues = [Clue(guess, score(secret, guess)) for guess in guesses]
        played, least = played + total_played(clues), least + least_total(FOUR, clues)
    assert least <= played <= 1.0025 * least


@pytest.mark.parametrize(
    ("rules", "released"),
    [(Rules("classic", 5), 172306), (Rules("repeats", 5, 8), 179317), (Rules("deranged", 7), 33209)],
    ids=str,
)
def test_a_whole_strategy_is_no_worse_than_a_released_one(rules, released):
    figures = whole_strategy(rules)[1]
    assert figures.total <= released
    assert figures.distribution == spread_of(rules, "hard")


def test_a_guess_that_cannot_win_is_chosen_when_it_is_better():
    clues = [Clue("1230", Score(3, 0)), Clue("1234", Score(3, 0))]
    assert list(candidates(FOUR, clues)) == ["1235", "1236", "1237", "1238", "1239"]
    assert best_guess(FOUR, clues) not in candidates(FOUR, clues)


@pytest.mark.parametrize("wrong", [Score(3, 1), Score(4, 0), Score(-1, 12), Score(0, 11), Score(99, 0)])
def test_contradictory_clues_name_their_row(wrong):
    clues = [Clue("1234", Score(0, 0)), Clue("1256", wrong), Clue("5678", Score(1, 1))]
    assert len(candidates(FOUR, clues)) == 0
    with pytest.raises(Contradiction, match="rows 1 to 2") as refused:
        best_guess(FOUR, clues)
    assert pickle.loads(pickle.dumps(refused.value)).row == 2


def test_an_illegal_guess_in_a_clue_is_refused():
    with pytest.raises(InvalidCode, match="repeats"):
        candidates(FOUR, [Clue("1123", Score(0, 0))])


def test_a_sample_has_no_repeats():
    codes = pack(code_at(FOUR, index) for index in range(1500))
    assert len(set(sample(codes, 1024).tolist())) == 1024
