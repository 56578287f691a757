"""Hints for a puzzle: its worked solution, a step at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.hints.next_hint import is_noted, true_notes, where_to_look
from bullcow.coach.logic.claims import Claim, shared_by
from bullcow.coach.puzzles.puzzle import Puzzle, worked_solution
from bullcow.coach.steps import Step
from bullcow.core.message import Message
from bullcow.solver.codes import pack


@dataclass(frozen=True, slots=True)
class PuzzleHint:
    earlier: list[Step]  # the steps that were taken, and then those that the notes hold
    look: str  # where to look, or else that no step is left
    step: Step | None


def puzzle_hint(puzzle: Puzzle, taken: int, notes: Sequence[Claim] = ()) -> PuzzleHint:
    """The first step after the `taken` ones that the player's notes do not hold already."""
    steps = worked_solution(puzzle)
    in_notes = true_notes(puzzle.rules, notes, shared_by(puzzle.rules, pack([puzzle.solution])))
    for step in steps[taken:]:
        if not is_noted(step, in_notes):
            return PuzzleHint(steps[: step.number - 1], where_to_look(step), step)
    return PuzzleHint(steps, Message("These steps give every digit's place."), None)
