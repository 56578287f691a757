"""Puzzles for both front ends. Nothing is stored: a link is the whole puzzle."""

from random import Random

from bullcow.coach.hints import Lesson, solution
from bullcow.coach.puzzles import Level, Puzzle, make_puzzle
from bullcow.coach.reasoning import Reasoning
from bullcow.core.rules import Rules
from bullcow.service.matches import checked_seed


def new_puzzle(rules: Rules, level: Level, seed: str | None = None, number: int = 1) -> Puzzle:
    """`number` tells apart the puzzles of one sheet."""
    return make_puzzle(rules, level, Random(None if seed is None else f"{checked_seed(seed)}:{number}"))


def worked_solution(puzzle: Puzzle) -> Lesson:
    return solution(Reasoning(puzzle.rules, puzzle.clues))
