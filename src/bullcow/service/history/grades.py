"""What the coach has worked out about past games. It is saved only so that each game is graded once."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal

from bullcow.core.errors import Unwritable
from bullcow.service.history.past_games import History
from bullcow.store.learning import LearningQueries

# Raise a measure's number when the coach grades otherwise, so that old grades are not read as new ones.
Measure = Literal["loss and slips 2", "slips 2"]
LOSS_AND_SLIPS: Measure = "loss and slips 2"  # the guesses lost in a game, and how many slips it had
SLIPS: Measure = "slips 2"  # each slip of a game, with the habits that could explain it
MAX_GUESSES = 30  # A longer game is slow to grade, and would dwarf the others.


def saved_grades(history: History, player: str, measure: Measure, games: Sequence[str]) -> dict[str, Any]:
    return LearningQueries(history.store, player).grades(measure, games)


def save_grades(history: History, player: str, measure: Measure, grades: Mapping[str, Sequence[Any]]) -> None:
    # A saved grade only spares work, so a read-only database is not an error.
    with suppress(Unwritable):
        LearningQueries(history.store, player).save_grades(measure, grades)
