"""From bytes to tidy lines."""

import codecs
import re
import unicodedata

from bullcow.core.errors import Refusal
from bullcow.core.message import Message

MAX_BYTES = 1_000_000
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
# Only the first of a run of carriage returns looks ahead for a line feed, so the run is scanned once.
_LINE_END = re.compile(r"(?<!\r)\r*\n|[\r\x85\u2028\u2029]")
# Composing sorts each run of combining marks in quadratic time, so it is given a word at a time,
# with at most 30 marks. No language needs more.
_WORD_WITH_MARKS = re.compile(r"\w*\W{0,30}")
_MAX_SPELT_OUT = 4  # some ligatures stand for whole phrases, and would make the text 18 times as long
_PUNCTUATION = {"−": "-", "、": ",", "،": ",", "؛": ";", "│": "|", "┃": "|", "║": "|"}


def lines_of(data: bytes | str) -> list[str]:
    if len(data) > MAX_BYTES:
        raise Refusal("too_large", Message("This is over 1 MB, which is too large for a game."))
    text = _COLOUR.sub("", data if isinstance(data, str) else _decode(data))
    if "\0" in text.rstrip("\0"):
        raise Refusal("not_text", Message("This is not a text file. Save the game as plain text or CSV."))
    return _LINE_END.split(text)


def tidy(line: str) -> str:
    """Lower case, with the digits and punctuation of other scripts as ASCII."""
    if not line.isascii():
        line = composed(line)
        line = line.translate({ord(char): _plain(char) for char in set(line)})
    return re.sub(" {3,}", "  ", line.casefold())


def composed(line: str) -> str:
    """Each letter and its accents become one character, where Unicode has one."""
    return "".join(unicodedata.normalize("NFC", word) for word in _WORD_WITH_MARKS.findall(line))


def _plain(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Nd":
        return str(unicodedata.decimal(char))
    if category == "No":
        return char  # a superscript is not a digit
    spelt_out = unicodedata.normalize("NFKC", char)
    if len(spelt_out) > _MAX_SPELT_OUT:
        return char
    return {"Cf": "", "Pd": "-"}.get(category, _PUNCTUATION.get(char) or spelt_out)


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data.rstrip(b"\0"):
        # Without a mark, the zeros that pad ASCII characters show the width and the byte order.
        order = "le" if data[1::2].count(0) > data[::2].count(0) else "be"
        wide = any(not any(data[start::4]) for start in (0, 3)) and data.count(b"\0\0") > len(data) // 8
        encoding = f"utf-32-{'be' if not any(data[::4]) else 'le'}" if wide else f"utf-16-{order}"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise Refusal("not_text", Message("This is not a text file, or it is cut short.")) from None
    # Old Windows text is Cyrillic if a digit is followed by Б or К, for bulls or cows.
    # In the Western encoding those bytes are Á and Ê, which label no score.
    cyrillic = re.search(rb"\d ?[\xc1\xe1\xca\xea](?![a-z])", data)
    return data.decode("cp1251" if cyrillic else "cp1252", "replace")
