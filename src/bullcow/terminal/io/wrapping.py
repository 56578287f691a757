"""Measuring text as a terminal shows it, and breaking it into lines between words."""

import re
import unicodedata
from collections.abc import Iterator

import click

# This stands for a space at which no line may end. Unicode reserves the code point for internal use.
FIXED_SPACE = "\ufdd0"

_STYLE_OR_CHARACTER = re.compile(r"\x1b\[[0-9;]*m|.")
_OPENING = ("Ps", "Pi")
_CLOSING = ("Pe", "Pf", "Po", "Lm")  # Lm has the Japanese marks that lengthen or repeat a sound.


def screen_width(text: str) -> int:
    """How many columns translated text takes: two for a wide character, none for a mark or a style."""
    shown = (char for char in click.unstyle(text) if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if _is_wide(char) else 1 for char in shown)


def wrap(text: str, width: int, hanging: int = 0) -> list[str]:
    """Later lines are indented by `hanging`. A word that is too long, such as a link, is left whole."""
    if hanging > width // 2:  # On a narrow screen the indent would leave no room for the words.
        hanging = min(4, width // 2)
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for spaces, word in re.findall(r"( *)([^ ]+)", paragraph):
            for index, piece in enumerate(_pieces(word)):
                longer = line + ("" if index else spaces) + piece
                if line and screen_width(longer) > width:
                    lines.append(line)
                    longer = " " * hanging + piece
                line = longer
        lines.append(line)
    return lines


def _pieces(word: str) -> Iterator[str]:
    """Chinese and Japanese have no spaces, and may break beside any character but their punctuation."""
    piece, last = "", ""
    for token in _STYLE_OR_CHARACTER.findall(word):
        if len(token) == 1 and screen_width(token):
            is_to_be_copied = "://" in piece or FIXED_SPACE in piece
            if last and not is_to_be_copied and _may_break_between(last, token):
                yield piece
                piece = ""
            last = token
        piece += token
    yield piece


def _may_break_between(before: str, after: str) -> bool:
    if unicodedata.category(before) in _OPENING or unicodedata.category(after) in _CLOSING:
        return False
    return _is_written_without_spaces(before) or _is_written_without_spaces(after)


def _is_written_without_spaces(char: str) -> bool:
    """Korean and emoji are wide too, but a break among them would split a word or a picture."""
    is_text = unicodedata.category(char)[0] in "LP"
    return _is_wide(char) and is_text and not unicodedata.name(char, "").startswith("HANGUL")


def _is_wide(char: str) -> bool:
    return unicodedata.east_asian_width(char) in ("W", "F")
