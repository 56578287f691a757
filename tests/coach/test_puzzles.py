from functools import cache
from itertools import combinations, permutations
from random import Random

import numpy as np
import pytest

from bullcow import Refusal, Rules
from bullcow.coach import facts
from bullcow.coach.puzzles.clues import draw_clues
from bullcow.coach.puzzles.hints import puzzle_hint
from bullcow.coach.puzzles.levels import LEVELS
from bullcow.coach.puzzles.puzzle import (
    level_of,
    make_puzzle,
    new_puzzle,
    read_link,
    worked_solution,
    write_link,
)
from bullcow.coach.puzzles.worksheets import example, sheet
from bullcow.coach.steps import words_in
from bullcow.core.drawing import draw
from bullcow.solver import candidates

HARDEST = {"suppose": "hard", "across_rows": "medium", "one_digit_differs": "medium"}
KINDS = [
    (name, digits, level)
    for name in ("conventional", "deranged")
    for digits in range(3, 7)
    for level in LEVELS
]


@cache
def every_code(rules):
    return np.array([code for code in permutations(map(int, rules.alphabet), rules.digits) if code[0]])


def breaks(codes, clue):
    guess = [int(digit) for digit in clue.guess]
    order, digits = (codes == guess).sum(axis=1), np.isin(codes, guess).sum(axis=1)
    return (order != clue.score.order) | (digits != clue.score.digits)


@pytest.mark.parametrize(("name", "digits", "level"), KINDS)
def test_a_puzzle_has_one_answer_no_spare_clue_and_its_level(name, digits, level):
    rules = Rules(name, digits)
    if (name, digits) == ("deranged", 3) and level != "easy":
        with pytest.raises(Refusal, match=r"Choose from easy\.$"):
            make_puzzle(rules, level, Random(0))
        return
    for seed in range(1 if rules.count > 10_000 else 2):
        puzzle = make_puzzle(rules, level, Random(seed))
        assert puzzle == make_puzzle(rules, level, Random(seed)) == read_link(write_link(puzzle))
        codes = every_code(rules)
        broken = np.array([breaks(codes, clue) for clue in puzzle.clues])
        answers = ["".join(map(str, code)) for code in codes[~broken.any(axis=0)]]
        assert answers == [puzzle.solution]
        # Each clue is the only one to rule out some code.
        assert broken[:, broken.sum(axis=0) == 1].any(axis=1).all()
        techniques = {fact.technique for fact in facts(rules, puzzle.clues) if fact.kind == "at"}
        assert "enumeration" not in techniques
        assert max((HARDEST.get(each, "easy") for each in techniques), key=LEVELS.index) == level


@pytest.mark.parametrize("name", ["conventional", "deranged"])
def test_a_mixed_sheet_runs_from_easy_to_hard_with_short_solutions_and_no_answer_twice(name):
    rules = Rules(name, 4)
    puzzles = sheet(rules, "mixed", 6, "tea")
    assert list(map(level_of, puzzles)) == ["easy", "easy", "medium", "medium", "hard", "hard"]
    assert len({each.solution for each in (*puzzles, example(rules))}) == 7
    for puzzle, limit in zip(puzzles, [150, 150, 250, 250, 400, 400], strict=True):
        steps = worked_solution(puzzle)
        assert words_in(steps) <= limit
        places = sorted(
            (fact.position, fact.digit) for step in steps for fact in step.facts if fact.kind == "at"
        )
        assert "".join(digit for _, digit in places) == puzzle.solution


@pytest.mark.parametrize(
    "rules", [Rules("classic", 3), Rules("deranged", 5), Rules("repeats", 3, 4)], ids=str
)
def test_clues_that_are_aimed_at_a_level_are_legal_and_none_is_spare(rules):
    rng = Random(1)
    for level in ["easy", "medium"] * 10:
        secret = draw(rules, rng)
        clues = draw_clues(rules, secret, level, rng, attempt=100)
        assert list(candidates(rules, clues)) == [secret]
        assert all(len(candidates(rules, fewer)) > 1 for fewer in combinations(clues, len(clues) - 1))


def test_a_kind_that_is_slow_to_make_is_refused_and_its_links_still_open():
    rules = Rules("classic", 3, 4)
    for ask in lambda: new_puzzle(rules, "medium"), lambda: sheet(rules, "medium", 10, None):
        with pytest.raises(
            Refusal, match=r"No medium puzzle is offered for this game. Choose from easy, hard"
        ):
            ask()
    assert list(map(level_of, sheet(rules, "mixed", 2, "tea"))) == ["easy", "hard"]
    assert level_of(read_link("/puzzle/classic4/341-1-1.342-1-2.213-0-2")) == "medium"


def test_a_sheet_is_shorter_where_the_rules_run_out_of_puzzles():
    puzzles = sheet(Rules("deranged", 3), "easy", 30, "tea")
    assert len({frozenset(each.clues) for each in puzzles}) == len(puzzles) == 5


def test_the_levels_of_one_seed_have_answers_of_their_own():
    for seed in "abc":
        assert len({new_puzzle(Rules.named(), level, seed).solution for level in LEVELS}) == 3


def test_a_link_is_the_same_puzzle_in_every_release():
    assert read_link("https://any.example/puzzle/deranged/3412-0-4.2143-0-4.4132-0-4").solution == "1324"


@pytest.mark.parametrize(
    "link", ["", "/puzzle/deranged/3412-0-4", "/puzzle/chess/123-0-0", "/puzzle/deranged/3412-0"]
)
def test_a_broken_link_is_refused(link):
    with pytest.raises(Refusal):
        read_link(link)


def test_hints_are_the_solution_a_step_at_a_time_less_what_the_notes_hold():
    puzzle = read_link("/puzzle/deranged/3412-0-4.2143-0-4.4132-0-4")
    steps = worked_solution(puzzle)
    assert [puzzle_hint(puzzle, taken).step for taken in range(len(steps) + 1)] == [*steps, None]
    assert steps[3].argument[0].text == "From steps 1, 2, 3: The first digit is not 2, 3 or 4."
    hint = puzzle_hint(puzzle, 0, steps[0].facts)
    assert (hint.earlier, hint.step) == (steps[:1], steps[1])
