"""Reading and repeating what people type."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

from bullcow.core.errors import InvalidCode, Refusal

MAX_NAME_LENGTH = 40

# Commas of several scripts, the minus sign, and marks that editors and chat apps add unseen.
_BETWEEN_DIGITS = ",，、،−\ufeff\u200b\u200e\u200f"
# Controls, direction marks, lone surrogates and line breaks: all act on a screen instead of showing.
_NOT_TEXT = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Persian, Indic scripts and emoji need these two to be spelt correctly.
_JOINERS = "\u200c\u200d"
# Letters and symbols that are drawn as empty space: the Hangul and Khitan fillers, blank braille,
# the stand-in for a pasted object, the blank hieroglyphs and the null notehead.
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\U00016fe4\u2800\ufffc\U00013441\U00013442\U0001d159]")
# The rest of Unicode's "default ignorable" characters, which have no shape of their own: joiners,
# variation selectors, and the code points that are set aside for more of them.
_SHAPELESS = re.compile(
    f"[{_JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
_MAX_DECOMPOSED = 4  # the most characters that compose into one


def read_digits(text: str) -> str:
    """The decimal digits of any script in `text`, as ASCII, without what stands between them."""
    if not isinstance(text, str):
        raise InvalidCode("not_a_digit", f'A code is text such as "1786", not {type(text).__name__}.')
    if text.isascii() and text.isdecimal():
        return text
    digits = []
    for char in text:
        if char.isdecimal():
            digits.append(str(unicodedata.decimal(char)))
        elif not (char.isspace() or char in _BETWEEN_DIGITS or unicodedata.category(char) == "Pd"):
            raise InvalidCode("not_a_digit", f"{quote(char)} is not a digit.")
    return "".join(digits)


def quote(text: str, longest: int = 40) -> str:
    """`text` in quotes, safe to put in a message: short, with unprintable characters spelt out."""
    shown = "".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in text[:longest])
    return f'"{shown}{"…" if len(text) > longest else ""}"'


def plain(text: str) -> str:
    """`text` on one line, without the characters that could steer a terminal or turn a page around."""
    kept = (c for c in text if c.isspace() or c in _JOINERS or unicodedata.category(c) not in _NOT_TEXT)
    return " ".join("".join(kept).split())


def read_name(text: str) -> str:
    """A player's name, which is empty if nothing of it would show.

    Loading a match reads its names again, so this must never refuse a name that it once took.
    """
    words = map(_from_first_visible, plain(_BLANKS.sub(" ", text)).split())
    name = " ".join(filter(None, words)).rstrip(_JOINERS)
    if len(name) <= _MAX_DECOMPOSED * MAX_NAME_LENGTH:  # composing a long run of marks takes quadratic time
        # The composed form of some letters, such as Devanagari's क़, is the longer one.
        for spelling in unicodedata.normalize("NFC", name), name:
            if len(spelling) <= MAX_NAME_LENGTH:
                return spelling
    raise Refusal("name_too_long", f"A name can have at most {MAX_NAME_LENGTH} characters.")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for two names that differ only in case, or in nothing that shows."""
    decomposed = unicodedata.normalize("NFD", _SHAPELESS.sub("", name))
    folded = unicodedata.normalize("NFD", decomposed.casefold())
    # Many fonts draw a repeated mark on top of itself.
    kept = (char if _is_mark(char) else "".join(run) for char, run in groupby(folded))
    return " ".join("".join(kept).split())


def _from_first_visible(word: str) -> str:
    """`word` without the marks and shapeless characters at its start, which have nothing to attach to."""
    return next(
        (word[i:] for i, char in enumerate(word) if not (_is_mark(char) or _SHAPELESS.match(char))), ""
    )


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def plural(count: int, word: str) -> str:
    """A count with its noun: "1 guess", "2 guesses", "1,000 digits"."""
    return f"{count:,} {word}" + ("" if count == 1 else "es" if word.endswith("s") else "s")
