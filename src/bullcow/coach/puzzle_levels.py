"""Which rules have puzzles, and at which levels. This loads no NumPy, so menus and options can use it."""

from typing import Literal, get_args

from bullcow.core.message import ContextMessage, Message
from bullcow.core.rules import Rules

Level = Literal["easy", "medium", "hard"]
SheetLevel = Literal[Level, "mixed"]  # "mixed" runs from easy to hard
MAX_ON_SHEET = 30
LEVELS: tuple[Level, ...] = get_args(Level)
PUZZLE_RULE_NAMES = ("conventional", "deranged")
PUZZLE_LENGTHS = range(3, 7)


def puzzle_levels(rules: Rules) -> tuple[Level, ...]:
    """The levels that these rules have puzzles at: none, if they have no puzzles."""
    if rules.name not in PUZZLE_RULE_NAMES or rules.digits not in PUZZLE_LENGTHS:
        return ()
    # With only six codes, no set of clues needs a harder argument.
    return ("easy",) if rules == Rules("deranged", 3) else LEVELS


def level_word(level: Level) -> Message:
    """A level's name, as it stands inside a sentence."""
    return {
        "easy": ContextMessage("puzzle level", "easy"),
        "medium": ContextMessage("puzzle level", "medium"),
        "hard": ContextMessage("puzzle level", "hard"),
    }[level]
