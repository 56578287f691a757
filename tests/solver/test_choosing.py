import itertools
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullcow import Clue, Game, InvalidCode, Rules, Score, score
from bullcow.core.rules import LENGTHS, code_at
from bullcow.solver import Contradiction, best_guess, candidates
from bullcow.solver.codes import pack, sample, score_keys, score_of
from bullcow.solver.groups import group_sizes

ALL_RULES = [Rules(name, digits) for name, lengths in LENGTHS.items() for digits in lengths]
FOUR = Rules.named()


def codes_of(rules, **sizes):
    return st.lists(st.integers(0, rules.count - 1).map(lambda index: code_at(rules, index)), **sizes)


@settings(max_examples=150)
@given(st.data(), st.sampled_from(ALL_RULES))
def test_vector_scoring_agrees_with_the_core(data, rules):
    sets = data.draw(st.lists(codes_of(rules, min_size=1, max_size=20), min_size=1, max_size=3))
    sets[0] *= data.draw(st.sampled_from([1, 9]))  # over several words
    guesses = data.draw(codes_of(rules, min_size=1, max_size=4)) + sets[0][:1]
    sizes = group_sizes(rules, [pack(codes) for codes in sets], pack(guesses))
    for (row, codes), (column, guess) in itertools.product(enumerate(sets), enumerate(guesses)):
        scores = [score(code, guess, repeats=True) for code in codes]
        assert [score_of(int(key)) for key in score_keys(pack(codes), guess)] == scores
        assert sorted(filter(None, sizes[:, row, column])) == sorted(Counter(scores).values())
        assert sizes[-1, row, column] == codes.count(guess)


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
