"""Reading what people type, and making it safe to show."""

import unicodedata

from bullcow.core.errors import InvalidCode
from bullcow.core.message import Message

# Commas of several scripts, the minus sign, and marks that editors and chat apps add unseen.
_BETWEEN_DIGITS = ",，、،−\ufeff\u200b\u200e\u200f"
# Controls, direction marks, lone surrogates and line breaks: all act on a screen instead of showing.
_NOT_TEXT = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Persian, Indic scripts and emoji need these two to be spelt correctly.
JOINERS = "\u200c\u200d"


def read_digits(text: str) -> str:
    """The decimal digits of any script in `text`, as ASCII, without what stands between them."""
    if not isinstance(text, str):
        raise InvalidCode(
            "not_a_digit", Message('A code is text such as "1786", not {kind}.', kind=type(text).__name__)
        )
    if text.isascii() and text.isdecimal():
        return text
    digits = []
    for char in text:
        if char.isdecimal():
            digits.append(str(unicodedata.decimal(char)))
        elif not (char.isspace() or char in _BETWEEN_DIGITS or unicodedata.category(char) == "Pd"):
            raise InvalidCode("not_a_digit", Message("{character} is not a digit.", character=quote(char)))
    return "".join(digits)


def quote(text: str, longest: int = 40) -> str:
    """`text` in quotes, safe to put in a message: short, with unprintable characters spelt out."""
    shown = "".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in text[:longest])
    return f'"{shown}{"…" if len(text) > longest else ""}"'


def plain(text: str) -> str:
    """`text` on one line, without characters that could control a terminal or reverse nearby text."""
    kept = (c for c in text if c.isspace() or c in JOINERS or unicodedata.category(c) not in _NOT_TEXT)
    return " ".join("".join(kept).split())
