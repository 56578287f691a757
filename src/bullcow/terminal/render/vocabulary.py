"""The ways to say a score, and the player's choice among them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bullcow.core.message import ContextMessage, Message
from bullcow.core.scoring import Score, Vocabulary

if TYPE_CHECKING:
    from bullcow.service.services import Settings

_SETTING = "terminal_vocabulary"


def vocabulary_named(command: str) -> Vocabulary | None:
    """The vocabulary that a command asks for: "digits", "order" or "digits / order", for example."""
    parts = set(command.replace("/", " ").replace("-", " ").split())
    if parts and parts <= {"bulls", "cows"}:
        return "bulls-cows"
    if parts and parts <= {"digits", "order"}:
        return "digits-order"
    return None


def saved_vocabulary(settings: Settings) -> Vocabulary:
    return vocabulary_named(settings.get(_SETTING) or "") or "bulls-cows"


def save_vocabulary(settings: Settings, vocabulary: Vocabulary) -> None:
    settings.set(_SETTING, vocabulary)


def count_names(vocabulary: Vocabulary) -> tuple[Message, Message]:
    if vocabulary == "digits-order":
        return ContextMessage("score column", "Digits"), ContextMessage("score column", "Order")
    return ContextMessage("score column", "Bulls"), ContextMessage("score column", "Cows")


def named_counts(score: Score, vocabulary: Vocabulary) -> list[tuple[Message, int]]:
    counts = (score.digits, score.order) if vocabulary == "digits-order" else (score.bulls, score.cows)
    return list(zip(count_names(vocabulary), counts, strict=True))


def legend(vocabulary: Vocabulary | None) -> Message:
    """What the two counts mean. The short form counts bulls and cows."""
    if vocabulary == "digits-order":
        return Message("Digits: how many of yours are in the secret. Order: how many are in place.")
    return Message("A bull is a right digit in its place; a cow is a right digit elsewhere.")
