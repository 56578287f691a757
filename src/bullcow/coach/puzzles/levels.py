"""Which rules have puzzles, and at which levels. This loads no NumPy, so menus and options can use it."""

from typing import Literal, get_args

from bullcow.core.message import ContextMessage, Message
from bullcow.core.rules import Rules

PuzzleLevel = Literal["easy", "medium", "hard"]
SheetLevel = Literal[PuzzleLevel, "mixed"]  # A mixed sheet runs from easy to hard.
MAX_ON_SHEET = 30
LEVELS: tuple[PuzzleLevel, ...] = get_args(PuzzleLevel)
_LENGTHS = range(3, 7)
_MAX_CODES = 160_000
_FEWEST_FOR_HARD = 24  # A game with fewer codes has only easy puzzles.
# Finding a puzzle of these kinds can take over a second. A link to one still opens.
_TOO_SLOW = {
    (Rules("classic", 3, 4), "medium"),
    (Rules("repeats", 5), "hard"),
    (Rules("repeats", 5, 9), "hard"),
    (Rules("repeats", 6, 7), "hard"),
}


def puzzle_levels(rules: Rules) -> tuple[PuzzleLevel, ...]:
    """The levels that these rules have puzzles at: none, if they have no puzzles."""
    if rules.digits not in _LENGTHS or rules.count > _MAX_CODES or len(rules.alphabet) < 3:
        return ()
    if rules.count < _FEWEST_FOR_HARD:
        return ("easy",)
    return tuple(level for level in LEVELS if (rules, level) not in _TOO_SLOW)


def level_word(level: PuzzleLevel) -> Message:
    """A level's name, as it stands inside a sentence."""
    return {
        "easy": ContextMessage("puzzle level", "easy"),
        "medium": ContextMessage("puzzle level", "medium"),
        "hard": ContextMessage("puzzle level", "hard"),
    }[level]
