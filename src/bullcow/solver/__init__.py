"""Finding the secret from clues alone."""

from bullcow.solver.choosing import best_guess
from bullcow.solver.filtering import Contradiction, candidates

__all__ = ["Contradiction", "best_guess", "candidates"]
