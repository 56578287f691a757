"""Where the terminal and the commands import these from. They are defined in `puzzles`."""

from bullcow.coach.puzzles import new_puzzle, pose, worked_solution

__all__ = ["new_puzzle", "pose", "worked_solution"]
