from itertools import permutations
from random import Random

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
        answers, needed = [], set()
        for code in permutations(rules.alphabet, digits):
            broken = []
            for row, clue in enumerate(puzzle.clues):
                got = sum(map(str.__eq__, code, clue.guess)), len(set(code) & set(clue.guess))
                if got != (clue.score.order, clue.score.digits) and len(broken := [*broken, row]) > 1:
                    break
            if code[0] != "0" and len(broken) < 2:
                needed.update(broken)
                answers += [] if broken else ["".join(code)]
        assert (answers, len(needed)) == ([puzzle.solution], len(puzzle.clues))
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
