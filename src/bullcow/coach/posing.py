"""Puzzles for both front ends. Nothing is stored: a link is the whole puzzle."""

from dataclasses import dataclass
from random import Random

from bullcow.coach.hints import Lesson, solution
from bullcow.coach.puzzles import Level, Puzzle, level_of, make_puzzle, write_link
from bullcow.coach.reasoning import Reasoning
from bullcow.core.drawing import checked_seed
from bullcow.core.match.view import Row
from bullcow.core.rules import Rules


@dataclass(frozen=True, slots=True)
class Posed:
    """A puzzle without its answer."""

    rules: Rules
    clues: list[Row]
    level: Level | None
    link: str


def pose(puzzle: Puzzle) -> Posed:
    return Posed(puzzle.rules, list(map(Row.of, puzzle.clues)), level_of(puzzle), write_link(puzzle))


def new_puzzle(rules: Rules, level: Level, seed: str | None = None, number: int = 1) -> Puzzle:
    """`number` tells apart the puzzles of one sheet."""
    return make_puzzle(rules, level, Random(None if seed is None else f"{checked_seed(seed)}:{number}"))


def worked_solution(puzzle: Puzzle) -> Lesson:
    return solution(Reasoning(puzzle.rules, puzzle.clues))
