"""A sheet of puzzles for a class: a worked example, and puzzles that all differ."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from bullcow.coach.puzzles.levels import SheetLevel, puzzle_levels
from bullcow.coach.puzzles.puzzle import (
    Puzzle,
    PuzzleView,
    make_puzzle,
    puzzle_rng,
    puzzle_view,
    require_level,
    worked_solution,
)
from bullcow.coach.steps import Step, words_in
from bullcow.core.rules import Rules

_EXAMPLES_TRIED = 3
_TRIES_FOR_NEW_CLUES = 100


@dataclass(frozen=True, slots=True)
class WorkedPuzzle:
    puzzle: PuzzleView
    solution: str
    steps: list[Step]


def worked(puzzle: Puzzle) -> WorkedPuzzle:
    return WorkedPuzzle(puzzle_view(puzzle), puzzle.solution, worked_solution(puzzle))


@cache
def example(rules: Rules) -> Puzzle:
    """The worked example for every sheet of these rules: the quickest to read of a few easy puzzles."""
    rng = Random("example")
    tried = (make_puzzle(rules, "easy", rng) for _ in range(_EXAMPLES_TRIED))
    return min(tried, key=lambda puzzle: words_in(worked_solution(puzzle)))


def sheet(rules: Rules, level: SheetLevel, count: int, seed: str | None) -> list[Puzzle]:
    """`count` different puzzles, or fewer if the rules do not have that many."""
    puzzles: list[Puzzle] = []
    while len(puzzles) < count and (puzzle := next_on_sheet(rules, level, count, seed, puzzles)):
        puzzles.append(puzzle)
    return puzzles


def next_on_sheet(
    rules: Rules, level: SheetLevel, count: int, seed: str | None, earlier: Sequence[Puzzle]
) -> Puzzle | None:
    """A puzzle with new clues, and with a new answer if one is soon found. None if no new clues are."""
    if level == "mixed":
        levels = puzzle_levels(rules) or ("easy",)
        level = levels[round(min(1, len(earlier) / max(1, count - 1)) * (len(levels) - 1))]
    require_level(rules, level)
    rng, taken = puzzle_rng(level, seed, len(earlier) + 1), [*earlier, example(rules)]
    # The same rows in another order are the same puzzle.
    answers, rows = {each.solution for each in taken}, {frozenset(each.clues) for each in taken}
    made = (make_puzzle(rules, level, rng, answers) for _ in range(_TRIES_FOR_NEW_CLUES))
    return next((each for each in made if frozenset(each.clues) not in rows), None)
