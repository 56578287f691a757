"""The kinds of match, and the computer's levels."""

from typing import Literal

from bullcow.core.message import ContextMessage, Message

Mode = Literal["solo", "duel", "race", "together"]
Level = Literal["easy", "medium", "hard"]


def computer_name(level: Level) -> Message:
    return {
        "easy": ContextMessage("player's name", "Computer (easy)"),
        "medium": ContextMessage("player's name", "Computer (medium)"),
        "hard": ContextMessage("player's name", "Computer (hard)"),
    }[level]
