"""Practice's positions are true, and its level finds the player."""

from random import Random
from statistics import fmean

import pytest

from benchmarks.practice import practise
from bullcow import Rules
from bullcow.coach.habits import HABITS
from bullcow.coach.practice.choices import relabelled
from bullcow.coach.practice.positions import positions_of, try_again
from bullcow.coach.practice.schedule import Item, moment_of
from bullcow.core.drawing import draw
from bullcow.core.scoring import Clue, broken_rows, score_codes
from bullcow.records.practice import LEVELS, MAX_ROWS
from bullcow.solver.filtering import candidates


def check_answers(drill):
    """One answer is right, and it is the one that the numbers left bear out."""
    left = set(candidates(drill.rules, [row.clue for row in drill.clues]))
    (question,) = drill.questions
    labels = [each.label for each in question.answers]
    if not question.subject:
        true = [label for label in labels if drill.rules.parse(label) in left]
    elif question.subject.isdigit():
        true = ["In" if question.subject in code else "Out" for code in left]
    else:
        place = ["first", "second", "third", "fourth"].index(question.subject.split()[1])
        true = [code[place] for code in left]
    expected = true[0] if len(set(true)) == 1 else "Can’t tell yet"
    assert [each.label for each in question.answers if each.right] == [expected]
    assert len(set(labels)) == len(labels) > 1
    assert all(each.why for each in question.answers)


@pytest.mark.parametrize("level", range(1, LEVELS + 1))
def test_a_generated_position_has_one_true_answer(level):
    for position in positions_of([Item(habit=habit) for habit in HABITS] * 2, level, "seed"):
        check_answers(position.drill)


@pytest.mark.parametrize(
    "rules",
    [Rules("conventional", 1), Rules("conventional", 4), Rules("deranged", 2), Rules("repeats", 4, 6)],
    ids=str,
)
def test_a_slip_comes_back_relabelled_as_the_same_problem(rules):
    rng = Random(1)
    for rows in 1, 2, 3, 9:
        secret = draw(rules, rng)
        played = [code for _ in range(60) if (code := draw(rules, rng)) != secret][:rows]
        guess = played[-1]  # A repeated guess never fits.
        moment = moment_of(rules, [Clue(code, score_codes(secret, code)) for code in played], guess)
        other = relabelled(moment, rng)
        assert len(moment.clues) <= MAX_ROWS
        assert len(candidates(rules, other.clues)) == len(candidates(rules, moment.clues))
        assert list(broken_rows(other.clues, rules.parse(other.guess))) == list(
            broken_rows(moment.clues, guess)
        )
        assert other != moment or rules.digits < 4
        check_answers(try_again(moment))
        check_answers(positions_of([Item(moment)], 1, str(rows))[0].drill)


def test_a_simulated_player_settles_at_about_three_in_four():
    _, results = zip(*list(practise(45, rounds=24, seed=1))[20:], strict=True)
    assert 0.68 <= fmean(results) <= 0.82
