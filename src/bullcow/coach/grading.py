"""A whole game's review, as two figures. Importing this loads no NumPy, which the terminal starts without."""

from collections.abc import Sequence

from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue


def grade(rules: Rules, clues: Sequence[Clue]) -> tuple[float, int]:
    """The guesses lost, and how many guesses broke an earlier row."""
    from bullcow.coach.reviews.ratings import review

    rows = review(rules, clues)
    return sum(row.loss for row in rows), sum(not row.could_win for row in rows)
