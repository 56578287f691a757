"""Reasoning about clues: hints, reviews, checks of a paper game, and puzzles. Nothing here is stored."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["audit", "facts", "review"]

if TYPE_CHECKING:
    from bullcow.coach.auditing import audit
    from bullcow.coach.hints import facts
    from bullcow.coach.reviewing import review
else:
    _MODULES = {"audit": "auditing", "facts": "hints", "review": "reviewing"}

    # These load NumPy, which a command that only lists the puzzle levels should not wait for.
    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
