"""The ways to say a score, and the player's choice among them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from bullcow.core.scoring import Score

if TYPE_CHECKING:
    from bullcow.service.services import Settings

Vocabulary = Literal["bulls-cows", "digits-order"]

_SETTING = "terminal_vocabulary"


def vocabulary_named(word: str) -> Vocabulary | None:
    """The vocabulary that a typed word asks for: "digits", "order" or "digits / order", for example."""
    parts = set(word.replace("/", " ").replace("-", " ").split())
    if parts and parts <= {"bulls", "cows"}:
        return "bulls-cows"
    if parts and parts <= {"digits", "order"}:
        return "digits-order"
    return None


def remembered(settings: Settings) -> Vocabulary:
    return vocabulary_named(settings.get(_SETTING) or "") or "bulls-cows"


def remember(settings: Settings, vocabulary: Vocabulary) -> None:
    settings.set(_SETTING, vocabulary)


def counts(score: Score, vocabulary: Vocabulary) -> dict[str, int]:
    """The two numbers of a score, under their names."""
    if vocabulary == "digits-order":
        return {"Digits": score.digits, "Order": score.order}
    return {"Bulls": score.bulls, "Cows": score.cows}


def meaning(vocabulary: Vocabulary) -> str:
    if vocabulary == "digits-order":
        return "Digits: how many of yours are in the secret. Order: how many are in place."
    return "A bull is a right digit in its place; a cow is a right digit elsewhere."
