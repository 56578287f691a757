"""A file's bytes, decoded and split into lines."""

import io
import re
from functools import cache

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.notation.word_lists import WORDS
from bullcow.records.decoding import UNDECODABLE, open_text

MAX_BYTES = 1_000_000
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
# Only the first of a run of carriage returns looks ahead for a line feed, so the run is scanned once.
_LINE_END = re.compile(r"(?<!\r)\r*\n|[\r\x85\u2028\u2029]")
_BETWEEN_WORDS = re.compile(r"[\s!-?：，、。]+")
_MAX_TRIED = 5000  # So many characters are enough to tell encodings apart.


def lines_of(data: bytes | str) -> list[str]:
    if len(data) > MAX_BYTES:
        raise Refusal("too_large", Message("This is over 1 MB, which is too large for a game."))
    text = _COLOUR.sub("", data if isinstance(data, str) else _decode(data))
    if "\0" in text.rstrip("\0"):
        raise Refusal("not_text", Message("This is not a text file. Save the game as plain text or CSV."))
    return _LINE_END.split(text)


def _decode(data: bytes) -> str:
    text = open_text(io.BytesIO(data), MAX_BYTES, _known_words).read()
    if UNDECODABLE in text:
        raise Refusal("not_text", Message("This is not a text file, or it is cut short."))
    return text


def _known_words(text: str) -> int:
    """The total length of the game's words in `text`, leaving out those that every encoding reads alike."""
    tried = " ".join(line for line in text.split("\n") if not line.isascii())[:_MAX_TRIED]
    words = set(_BETWEEN_WORDS.split(tried.casefold()))
    return sum(map(len, filter(_words_beyond_ascii().fullmatch, words)))


@cache
def _words_beyond_ascii() -> re.Pattern[str]:
    entries = {word for kinds in WORDS.values() for words in kinds.values() for word in words.split(", ")}
    patterns = (re.escape(word).replace(r"\*", ".*") for word in entries if not word.isascii())
    return re.compile("|".join(patterns))
