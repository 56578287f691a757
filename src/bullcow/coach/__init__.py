"""Reasoning about clues. It works in data, and `words` turns its arguments into sentences."""

from bullcow.coach.auditing import audit
from bullcow.coach.hints import facts
from bullcow.coach.reviewing import review

__all__ = ["audit", "facts", "review"]
