"""Reasoning about clues: hints, reviews, checks of a paper game, and puzzles. Nothing here is stored."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["audit", "facts", "review"]

if TYPE_CHECKING:
    from bullcow.coach.hints.facts import facts
    from bullcow.coach.paper.slips import audit
    from bullcow.coach.reviews.ratings import review
else:
    _MODULES = {"audit": "paper.slips", "facts": "hints.facts", "review": "reviews.ratings"}

    # These load NumPy, which a command that only lists the puzzle levels should not wait for.
    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
