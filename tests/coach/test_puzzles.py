from functools import cache
from itertools import permutations
from random import Random

import numpy as np
import pytest

from bullcow import Refusal, Rules
from bullcow.coach import facts
from bullcow.coach.puzzle_levels import LEVELS
from bullcow.coach.puzzles import make_puzzle, read_link, write_link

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
        with pytest.raises(Refusal, match="Try another level"):
            make_puzzle(rules, level, Random(0))
        return
    for seed in range(1 if rules.count > 10_000 else 4):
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


def test_a_link_is_the_same_puzzle_in_every_release():
    assert read_link("https://any.example/puzzle/deranged/3412-0-4.2143-0-4.4132-0-4").solution == "1324"


@pytest.mark.parametrize(
    "link", ["", "/puzzle/deranged/3412-0-4", "/puzzle/chess/123-0-0", "/puzzle/deranged/3412-0"]
)
def test_a_broken_link_is_refused(link):
    with pytest.raises(Refusal):
        read_link(link)
