"""The player's language. Messages become text here, just before they are shown.

It is the one that BULLCOW_LANG names, which `--lang` sets too. Otherwise a person at a terminal gets the
locale's, and a pipe or a file gets English.
"""

import os
import sys
from typing import TypeVar

Value = TypeVar("Value")
NAMED = "BULLCOW_LANG"


def language_tag() -> str:
    if not (wanted := _wanted()):
        return "en"
    from bullcow.language import choose_language

    return choose_language(wanted).locale


def translated(value: Value, *, is_for_program: bool = False) -> Value:
    """A message, or data that holds messages, in the player's language. Other text stays as it is."""
    if not (wanted := _wanted(is_for_program=is_for_program)):
        return value
    from bullcow.language import choose_language  # This import is late, since English needs none of it.

    return choose_language(wanted).translated(value)


def _wanted(*, is_for_program: bool = False) -> list[str]:
    """The language tags to try, the best first. The list is empty for a terminal or pipe in English."""
    if named := os.environ.get(NAMED):
        return [named]
    tags = [] if is_for_program else _of_locale()
    return tags if tags and not tags[0].startswith("en") and sys.stdout and sys.stdout.isatty() else []


def _of_locale() -> list[str]:
    """The locale's tags, read as gettext does: LANGUAGE lists preferences, unless the locale is plain C."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if locale is None and sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        locale = windows_locale.get(windll.kernel32.GetUserDefaultUILanguage())
    if locale is None or locale.partition(".")[0] in ("C", "POSIX"):
        return []
    return [*filter(None, os.environ.get("LANGUAGE", "").split(":")), locale]
