"""The player's language, which BULLCOW_LANG names. Messages become text here, just before they are shown."""

import os
from typing import TypeVar

Value = TypeVar("Value")


def language_tag() -> str:
    """The tag of the language in use: English, unless there is a catalogue for the one that is named."""
    if not (named := os.environ.get("BULLCOW_LANG")):
        return "en"
    from bullcow.language import choose_language

    return choose_language([named]).tag


def translated(value: Value) -> Value:
    """A message, or data that holds messages, in the player's language. Other text stays as it is."""
    if not (named := os.environ.get("BULLCOW_LANG")):
        return value
    from bullcow.language import choose_language  # here, since English needs none of it

    return choose_language([named]).translated(value)
