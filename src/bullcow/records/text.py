"""From bytes to tidy lines."""

import codecs
import re
import unicodedata

from bullcow.core.errors import Refusal

MOST_BYTES = 1_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_LINE_END = re.compile(r"\r*\n|[\r\x85\u2028\u2029]")
_PUNCTUATION = {"−": "-", "、": ",", "،": ",", "؛": ";", "│": "|", "┃": "|", "║": "|"}


def lines_of(data: bytes) -> list[str]:
    if len(data) > MOST_BYTES:
        raise Refusal("too_large", "This is over 1 MB, which is too large for a game.")
    text = _COLOUR.sub("", _decode(data))
    if "\0" in text.rstrip("\0"):
        raise Refusal("not_text", "This is not a text file. Save the game as plain text or CSV.")
    return _LINE_END.split(text)


def tidy(line: str) -> str:
    """Lower case, with the digits and punctuation of other scripts as ASCII."""
    if not line.isascii():
        line = "".join(map(_plain, unicodedata.normalize("NFC", line)))
    return re.sub(" {3,}", "  ", line.casefold())


def _plain(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Nd":
        return str(unicodedata.decimal(char))
    if category == "No":
        return char  # a superscript is not a digit
    return {"Cf": "", "Pd": "-"}.get(category, _PUNCTUATION.get(char) or unicodedata.normalize("NFKC", char))


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data.rstrip(b"\0"):
        # Without a mark, the zeros that pad ASCII characters show the width and the byte order.
        order = "le" if data[1::2].count(0) > data[::2].count(0) else "be"
        wide = any(not any(data[start::4]) for start in (0, 3)) and data.count(b"\0\0") > len(data) // 8
        encoding = f"utf-32-{'be' if not any(data[::4]) else 'le'}" if wide else f"utf-16-{order}"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise Refusal("not_text", "This is not a text file, or it is cut short.") from None
    # Old Windows text. In a Western one, these two would be Á and Ê, which score nothing.
    cyrillic = re.search(rb"\d ?[\xc1\xe1\xca\xea](?![a-z])", data)
    return data.decode("cp1251" if cyrillic else "cp1252", "replace")
