"""One line of a written game, split into numbers, counts and words. What they mean needs the other lines."""

import re
from collections import Counter
from dataclasses import dataclass, field

from bullcow.records.reader.labels import COUNTING, NUMBER_WORDS, REPEATED, kind_of

MAX_LINE_LENGTH = 500
SCORE_WORDS = {"score", "result"}  # may stand beside bare numbers
_TOKEN = re.compile(r"[0-9]+|[^\W0-9_]+")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_NOISE = re.compile(
    "|".join(
        [
            r"\b(?:19|20)\d\d([-/.])(?:0\d|1[0-2])\1[0-3]\d(?:t|\b)",
            r"\b[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d\b",
            r"\b\d\d?/\d\d?/\d\d(?=,? \d\d?:)",  # a chat's date, before its time
            r"<[^<>]{0,30}[a-z][^<>]{0,30}>|\bplayer ?\d\b",  # and its speakers
            r"\b\d\d?-digit\b|\(s\)",
            r"(?<![\d:])[0-2]?\d:[0-5]\d(?::[0-5]\d)?(?![\d:])(?: ?[ap]m\b)?",
            rf"\b(?:\d\d?(?:st|nd|rd|th)? )?{_MONTH}(?: \d\d?(?:st|nd|rd|th)?,?)? (?:19|20)\d\d\b",
            r"(?<=\d)\.0{1,2}(?![\d.])",  # a spreadsheet's 1234.0
            r"(?<=\d)(?:st|nd|rd|th)\b",
            r"(?<=[a-z] )in (?:place|order|position)\b(?![ :=]*\d)",
        ]
    )
)
_TITLE = re.compile(r"(?<![\d\w] )(?<!\d)\bbulls (?:and|&) cows\b(?! *[:=])")
_COMMENT = re.compile(r"\s(?:#|//)(?!\d).*|\([^()]*+\)\W*+$")
_SIGNED = re.compile(r"([+-])(\d\d?)(?!\d)|(?<!\d)(\d\d?)([+-])(?!\d)")
_SIGNED_TAIL = re.compile(r"(?<![\d-])(?:[ ,;/]*(?:[+-]\d\d?|\d\d?[+-])){1,2}[^\w+-]*$")
_SIGNS = re.compile(r"\+\d|\d\+")
_MINUS = re.compile(r"\d[\s,;:|]+-\d\d?\W*$")
_WON = re.compile(r"\b(?:correct|win|won|solved|congratulations|got it)\b")
_LOST = re.compile(r"\b(?:not|no|lose|lost)\b|n't|\d{3}")
_LOOKALIKES = {"а": "a", "в": "b", "с": "c"}  # Cyrillic
_FILLERS = set(
    re.findall(
        r"\w+",
        "you have has had got get gets gives is are was were there that s it and only just with "
        "score scores scored result",
    )
)


class UnclearScore(Exception):
    """The line has a score, but not one that can be read."""


@dataclass(frozen=True, slots=True)
class WrittenNumber:
    text: str
    gap: str  # what stands between it and the token before
    after: str  # the word before it, if that token is one


@dataclass(slots=True)
class Line:
    numbers: list[WrittenNumber]  # all but those that a label claims
    counts: dict[str, int] = field(default_factory=dict)  # by kind of label
    labels: set[str] = field(default_factory=set)
    words: list[str] = field(default_factory=list)  # all others


def without_noise(text: str) -> str:
    """Without dates, times and the like, whose digits belong to no clue."""
    return _NOISE.sub(" ", symbols_as_words(text))


def symbols_as_words(text: str) -> str:
    text = re.sub(r"\bno bulls (?:or|nor) cows\b", "0 bulls 0 cows", text)
    text = text.replace("🐂", " bulls ").replace("🐄", " cows ")
    if ("●" in text or "○" in text) and not re.search(r"[a-z]", text):
        text = f"{re.sub('[●○]', '', text)} {text.count('●')} bulls {text.count('○')} cows"
    return text


def has_signs(row: str) -> bool:
    """Whether the score after a guess is written with plus and minus."""
    return bool(_SIGNS.search(row) or _MINUS.search(row))


def says_won(text: str) -> bool:
    return bool(_WON.search(text)) and not _LOST.search(text)


def signs_as_words(text: str) -> str:
    """`1234 +1 -2` as `1234 1 plus 2 minus`. Only the end of the line, since a guess may hold dashes."""
    tail = _SIGNED_TAIL.search(text, max(0, len(text) - 40))
    if not tail:
        return text
    words = _SIGNED.sub(lambda m: f" {m[2] or m[3]} {'plus' if (m[1] or m[4]) == '+' else 'minus'} ", tail[0])
    return text[: tail.start()] + words


def with_counts_before_labels(text: str) -> str:
    """`1b c2` or `b c 1 2` as `1 b 2 c`, if the text is just as many labels as numbers."""
    tokens = _TOKEN.findall(text)
    numbers = [token for token in tokens if _is_number(token)]
    labels = [token for token in tokens if kind_of(token) in COUNTING]
    if not 2 * len(numbers) == 2 * len(labels) == len(tokens):
        return text
    return " ".join(f"{number} {label}" for number, label in zip(numbers, labels, strict=True))


def parse_line(text: str) -> Line:
    text = _TITLE.sub(" ", text)
    try:
        return _parse_line(text)
    except UnclearScore:
        return _parse_line(_COMMENT.sub("", text))


def _parse_line(text: str) -> Line:
    found = list(_TOKEN.finditer(text))
    tokens = [_LOOKALIKES.get(match[0], match[0]) for match in found]
    gaps = [text[found[i - 1].end() if i else 0 : match.start()] for i, match in enumerate(found)]
    for i, token in enumerate(tokens[:-1]):
        spelt_out = len(tokens[i + 1]) > 1 and kind_of(tokens[i + 1]) in COUNTING
        if token in NUMBER_WORDS and spelt_out and (gaps[i] or not i):
            tokens[i] = NUMBER_WORDS[token]
    first_number = next((i for i, token in enumerate(tokens) if _is_number(token)), len(tokens))
    # A label before every number is part of a prompt or a name, unless the line is a score alone.
    alone = all(len(token) <= 2 for token in tokens if _is_number(token))
    start = 0 if alone and tokens and kind_of(tokens[0]) else first_number
    labels = [i for i in range(start, len(tokens)) if kind_of(tokens[i]) in COUNTING]
    line = Line([])
    claimed = _count(line, tokens, labels) if labels else set()
    if claimed:
        _require_whole(line, tokens, gaps, claimed)
    for i, token in enumerate(tokens):
        if i in claimed:
            continue
        if _is_number(token):
            line.numbers.append(
                WrittenNumber(token, gaps[i], tokens[i - 1] if i and not _is_number(tokens[i - 1]) else "")
            )
        elif (kind := kind_of(token)) in ("nothing", "win") and i >= start and not claimed:
            line.counts[kind] = 0
            line.labels.add(token)
        else:
            line.words.append(token)
    return line


def _count(line: Line, tokens: list[str], labels: list[int]) -> set[int]:
    """Fill in the counts, and return the tokens used. Numbers all precede their labels, or all follow."""

    def is_small_number(i: int) -> bool:
        return 0 <= i < len(tokens) and _is_number(tokens[i]) and len(tokens[i]) <= 2

    def no_number_after(i: int) -> bool:
        return not any(map(_is_number, tokens[i + 1 :]))

    kinds = {i: kind_of(tokens[i]) or "" for i in labels}
    if all(REPEATED.fullmatch(tokens[i]) for i in labels) and no_number_after(labels[0]):
        # "9 0 3 5 Pico" has no count, whereas "9035 1 bull" has.
        counted = is_small_number(labels[0] - 1) and (
            tokens[labels[0]] not in ("pico", "fermi") or not is_small_number(labels[0] - 2)
        )
        if not counted:
            line.labels = {tokens[i] for i in labels}
            line.counts = dict(Counter(kinds.values()))
            return set(labels)
    for side in -1, 1:
        used = [i for i in labels if is_small_number(i + side)]
        # An "a" without a count can start a remark; any other label must have one.
        unused = [i for i in labels if not is_small_number(i + side)]
        if used and not any(tokens[i] != "a" or i < used[-1] for i in unused):
            counts = {kinds[i]: int(tokens[i + side]) for i in used}
            between = set(range(min(used[0], used[0] + side), len(tokens))) - {i + side for i in used}
            if len(counts) == len(used) and not any(_is_number(tokens[i]) for i in between):
                line.counts, line.labels = counts, {tokens[i] for i in used}
                return {*used, *(i + side for i in used)}
    if any(is_small_number(i - 1) or is_small_number(i + 1) for i in labels):
        raise UnclearScore
    return set()


def _require_whole(line: Line, tokens: list[str], gaps: list[str], claimed: set[int]) -> None:
    """Refuse a score that was read only in part, as "1B lC" would be, or one number too far on."""
    first = min(claimed)
    guess_ends = max((i for i in range(first) if _is_number(tokens[i])), default=-1)
    if guess_ends >= 0 and guess_ends == first - 1 and not gaps[first] and len(tokens[guess_ends]) <= 2:
        raise UnclearScore
    others = {tokens[i] for i in range(guess_ends + 1, len(tokens)) if i not in claimed}
    if "not" in others or (len(line.counts) == 1 and others - _FILLERS):
        raise UnclearScore


def _is_number(token: str) -> bool:
    return "0" <= token[0] <= "9"
