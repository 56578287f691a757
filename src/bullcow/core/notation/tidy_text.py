"""Tidy text is the one form in which words and signs are matched, whatever keyboard typed them."""

import re
import unicodedata

# Composing sorts each run of combining marks in quadratic time, so it is given a word at a time,
# with at most 30 marks. No language needs more.
_WORD_WITH_MARKS = re.compile(r"\w*\W{0,30}")
_MAX_SPELT_OUT = 4  # Some ligatures stand for whole phrases, and would make the text 18 times as long.
_PUNCTUATION = {"−": "-", "、": ",", "،": ",", "؛": ";", "│": "|", "┃": "|", "║": "|"}


def tidy(line: str) -> str:
    """The line in lower case, with the digits and punctuation of other scripts as ASCII."""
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
        return char  # A superscript is not a digit.
    spelt_out = unicodedata.normalize("NFKC", char)
    if len(spelt_out) > _MAX_SPELT_OUT:
        return char
    return {"Cf": "", "Pd": "-"}.get(category, _PUNCTUATION.get(char) or spelt_out)
