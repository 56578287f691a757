"""Finding the secret from clues alone."""

from bullcow.solver.choosing import best_guess
from bullcow.solver.filtering import Contradiction, candidates
from bullcow.solver.partitioning import partitions
from bullcow.solver.strategy import evaluate

__all__ = ["Contradiction", "best_guess", "candidates", "evaluate", "partitions"]
