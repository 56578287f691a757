from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullcow import Clue, Game, Rules, Score
from bullcow.coach import audit, review
from bullcow.coach.reviews.par import every_guess_fitted, solver_guesses
from bullcow.coach.reviews.report import review_report
from bullcow.core.rules import code_at
from bullcow.core.scoring import possible_scores
from bullcow.solver import best_guess, candidates

THREE = Rules("conventional", 3)
guesses = st.integers(0, THREE.count - 1).map(lambda index: code_at(THREE, index))
scores = st.sampled_from([*possible_scores(THREE), Score(2, 1)]).filter(lambda score: score.bulls < 3)


@settings(max_examples=80)
@given(st.lists(st.builds(Clue, guesses, scores), max_size=6))
def test_suspects_are_the_rows_of_every_smallest_set_to_remove(clues):
    rows = range(1, len(clues) + 1)
    for size in range(len(clues) + 1):
        sets = [
            s
            for s in combinations(rows, size)
            if len(candidates(THREE, [clues[r - 1] for r in rows if r not in s]))
        ]
        if sets:
            break
    found = audit(THREE, clues)
    assert (found.slips, set(found.suspects)) == (size, {row for removed in sets for row in removed})


@pytest.mark.parametrize("rules", [Rules.named(), Rules("deranged", 8)], ids=str)
def test_the_solvers_own_game_loses_nothing(rules):
    game = Game(rules, code_at(rules, 4000))
    while game.status == "playing":
        game = game.guess(best_guess(rules, game.clues))
    rows = review(rules, game.clues)
    assert {row.loss for row in rows} == {0}
    assert [row.before for row in rows] == [rules.count] + [row.after for row in rows[:-1]]


def test_skill_does_not_depend_on_the_answer_and_luck_does():
    kind, unkind = (
        review(Rules.named(), Game(Rules.named(), s).guess("9876").clues)[0] for s in ("9875", "1239")
    )
    assert kind.loss == unkind.loss == 0
    assert kind.luck > 1 > 0 > unkind.luck


def test_guessing_on_when_the_number_is_known_costs_one_guess():
    game = Game(Rules("deranged", 4), "1324")
    for guess in "3412", "2143", "4132", "1234", "1324":
        game = game.guess(guess)
    found = review_report(game.rules, game.clues)
    assert (found.known_after, [row.loss for row in found.rows[3:]]) == (3, [1, 0])
    assert {(f.position, f.digit) for step in found.solution for f in step.facts} >= set(enumerate("1324", 1))


@settings(max_examples=20)
@given(guesses, st.lists(guesses, max_size=3))
def test_par_agrees_with_the_review(secret, tried):
    game = Game(THREE, secret)
    while not game.clues or game.clues[-1].guess != secret:
        game = game.guess(best_guess(THREE, game.clues))
    assert all(row.guess == row.best for row in review(THREE, game.clues))
    assert solver_guesses(THREE, secret) == len(game.clues)

    game = Game(THREE, secret)
    for guess in [*sorted(set(tried) - {secret}), secret]:
        game = game.guess(guess)
    assert every_guess_fitted(game.clues) == all(row.could_win for row in review(THREE, game.clues))
