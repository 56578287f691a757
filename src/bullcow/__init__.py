"""Bulls and Cows. These names are the public library; modules not documented as public may change."""

from bullcow.core.errors import IllegalMove, InvalidCode, InvalidRules, Refusal, RepeatedGuess
from bullcow.core.game import Game
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score, score

__all__ = [
    "Clue",
    "Game",
    "IllegalMove",
    "InvalidCode",
    "InvalidRules",
    "Refusal",
    "RepeatedGuess",
    "Rules",
    "Score",
    "score",
]
