"""Rewriting a tidy line before it is split into words: times and dates go, and signs become words."""

import re
from collections.abc import Iterable
from decimal import Decimal

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_TIME = (
    r"(?:(?:午[前後]|[上下]午|오[전후]) ?)?"
    r"(?<![\d:])[0-2]?\d:[0-5]\d(?::[0-5]\d(?:[.,]\d{3}(?:\d{3})?\b)?)?(?![\d:])(?: ?[ap]\.? ?m\b\.?)?"
)
# Alone, the "s" of a plural would mean strikes, and the "w" of "w/ Ann" white pegs.
_LIKE_A_LABEL = re.compile(r"\(s\)|(?<!\d )\bw/(?= [a-z]{2})")
_NOISE = re.compile(
    "|".join(
        [
            r"\b(?:19|20)\d\d([-/.])(?:0\d|1[0-2])\1[0-3]\d(?:t|\b)",
            r"(?:19|20)\d\d ?[年년] ?\d\d? ?[月월] ?\d\d? ?[日일]",
            r"\b[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d\b",
            r"\b(?:\d\d?|20\d\d)[/.] ?\d\d?[/.] ?\d\d?(?=\.?,? (?:\D\D )?\d\d?:\d\d)",  # before a time
            _TIME,
            rf"\b(?:\d\d?(?:st|nd|rd|th)? )?{_MONTH}(?: \d\d?(?:st|nd|rd|th)?,?)? (?:19|20)\d\d\b(?![-/.]\d)",
            r"\b\d\d?(?:-digit\b| digit(?= number| code)|桁|자리의|자리 ?(?=숫자)|位数|位數|-?х?значн\w*)",
            _LIKE_A_LABEL.pattern,
            r"(?<=\d)\.0{1,2}(?![\d.])",  # a spreadsheet's 1234.0
            r"(?<![\d.])(?:0\.\d{3,9}|\d{1,9}\.\d{1,9}(?= ?(?:ms\b|sec|%)))",  # a time or a share
            r"\((?:from|of|de|из) \d[\d,]{0,9}\)",  # a count of candidates
            r"(?<=\d)(?:st|nd|rd|th)\b",
        ]
    )
)
_MAY_HAVE_NOISE = re.compile(r"[-:./(]|[^ -~]|[a-z]{2}").search  # This is much quicker to look for.
_SCIENTIFIC = re.compile(r"(?<![\d.])(?<!\d,\d)\d[.,]\d{1,12}e\+0?\d\b")
_SIGNED = re.compile(r"([+-])(\d\d?)(?!\d)|(?<!\d)(\d\d?)([+-])(?!\d)")
_SIGNED_TAIL = re.compile(r"(?<![\d-])(?:[ ,;/]*(?:[+-]\d\d?|\d\d?[+-])){1,2}[^\w+-]*$")
_SHOWS_SIGNS = re.compile(
    r"\+\d\d?(?!\d)(?! \d\d)|\d\+|\d[\s,;:|]+-\d\d?\W{0,5}$|(?:^|[\s:>])[+ -]{0,9}\+[+ -]{0,9}$"
)
_RUN_OF_SIGNS = re.compile(r"(?:^|(?<=[\s:>]))[+-][+ -]{0,19}$")
_DASH_AFTER_GUESS = re.compile(r"(?:(?<=\d{3})|(?<=\d \d \d))[\s:|,;]{1,9}-{1,10}[\s|]{0,9}$")
_DIGIT = re.compile(r"\d")
_CODE = re.compile(r"\d{3,}")
_SENTENCE_END = re.compile(
    r"(?<=[^\d][.!?。;]) |(?<=\d{3}[.!?]) (?=\D)|, (?=(?:and )?(?:then|last|later|next|finally) )"
)
_PROSE_LENGTH = 80
_TAIL_LENGTH = 40

has_time = re.compile(_TIME).search


def without_noise(text: str) -> str:
    """The text without dates, times and the like, whose digits belong to no clue."""
    if not _DIGIT.search(text):
        return _LIKE_A_LABEL.sub(" ", text)
    if "e+" in text:
        text = _SCIENTIFIC.sub(lambda found: f"{Decimal(found[0].replace(',', '.')).normalize():f}", text)
    return _NOISE.sub(" ", text) if _MAY_HAVE_NOISE(text) else text


def sentences_of(text: str) -> list[str]:
    """Prose with several guesses is taken a sentence at a time."""
    return _SENTENCE_END.split(text) if len(text) > _PROSE_LENGTH and len(_CODE.findall(text)) > 1 else [text]


def uses_signs(lines: Iterable[str]) -> bool:
    """Whether scores are written with plus and minus. Otherwise a dash is only a dash."""
    return any(("+" in text or "-" in text) and _SHOWS_SIGNS.search(text[-_TAIL_LENGTH:]) for text in lines)


def signs_as_words(text: str, is_signed: bool) -> str:
    """Rewrite `+1 -2` as `1 plus 2 minus`, only at the line's end, since a guess may hold dashes."""
    start = max(0, len(text) - _TAIL_LENGTH)
    if not is_signed:
        dash = _DASH_AFTER_GUESS.search(text, start)
        return f"{text[: dash.start()]} nothing" if dash else text
    if tail := _SIGNED_TAIL.search(text, start):
        words = _SIGNED.sub(lambda m: f" {m[2] or m[3]} {m[1] or m[4]} ", tail[0])
    elif tail := _RUN_OF_SIGNS.search(text, start):
        words = tail[0]
    else:
        return text
    return text[: tail.start()] + words.replace("+", " plus ").replace("-", " minus ")
