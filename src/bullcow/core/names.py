"""Players' names."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache
from itertools import groupby

from bullcow.core.errors import Refusal
from bullcow.core.message import ContextMessage, Message
from bullcow.core.text import JOINERS, plain

MAX_NAME_LENGTH = 40

# Letters and symbols that are drawn as empty space: the Hangul and Khitan fillers, blank braille,
# the stand-in for a pasted object, the blank hieroglyphs and the null notehead.
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\U00016fe4\u2800\ufffc\U00013441\U00013442\U0001d159]")
# The rest of Unicode's "default ignorable" characters, which have no shape of their own: joiners,
# variation selectors, and the code points that are set aside for more of them.
_SHAPELESS = re.compile(
    f"[{JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
_MAX_DECOMPOSED = 4  # the most characters that compose into one


def tidy_name(text: str) -> str:
    """A player's name, which is empty if nothing of it would show."""
    words = map(_from_first_visible, plain(_BLANKS.sub(" ", text)).split())
    name = " ".join(filter(None, words)).rstrip(JOINERS)
    if len(name) > _MAX_DECOMPOSED * MAX_NAME_LENGTH:  # Composing a long run of marks takes quadratic time.
        return name
    # The composed form of some letters, such as Devanagari's क़, is the longer one.
    composed = unicodedata.normalize("NFC", name)
    return composed if len(composed) <= MAX_NAME_LENGTH else name


def read_name(text: str) -> str:
    """A new name, tidied. Unlike a stored one, it must be within today's limit."""
    name = tidy_name(text)
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(
            "name_too_long", Message("A name can have at most {length} characters.", length=MAX_NAME_LENGTH)
        )
    return name


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A key that is equal for two names that differ only in case, or in nothing that shows."""
    decomposed = unicodedata.normalize("NFD", _SHAPELESS.sub("", name))
    folded = unicodedata.normalize("NFD", decomposed.casefold())
    # Many fonts draw a repeated mark on top of itself.
    kept = (char if _is_mark(char) else "".join(run) for char, run in groupby(folded))
    return " ".join("".join(kept).split())


def unused_name(stem: str, taken: Container[str]) -> str:
    """`stem`, with a number after it if need be. `taken` has the keys of the names in use."""
    name, count = stem, 1
    while name_key(name) in taken:
        count += 1
        room = MAX_NAME_LENGTH - len(f" {count}")
        shortened = stem if len(stem) <= room else stem[:room]
        name = ContextMessage("numbered name", "{name} {number}", name=shortened, number=count)
    return name


def _from_first_visible(word: str) -> str:
    """`word` without the marks and shapeless characters at its start, which have nothing to attach to."""
    return next(
        (word[i:] for i, char in enumerate(word) if not (_is_mark(char) or _SHAPELESS.match(char))), ""
    )


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")
