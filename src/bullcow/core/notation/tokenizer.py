"""A tidy line as numbers and words, each word with what it can mean."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from bullcow.core.notation.word_lists import NUMBER_WORDS, WORDS, Kind

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"  # Japanese, Chinese, and Korean with its joined endings
_SYMBOLS = "".join(
    sorted({char for entry in WORDS["symbols"].values() for char in entry if not char.isascii()})
)
_PIECE = re.compile(rf"[0-9]+|[{_UNSPACED}]+|[^\W0-9_{_UNSPACED}]+|[{_SYMBOLS}]")
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]").match
# Only whole words are replaced: Cyrillic lookalikes, and a Korean "strike" cut to a common syllable.
_READ_AS = {"а": "a", "в": "b", "с": "c", "스": "스트"}
_MAX_COUNT_LENGTH = 2


class Token(NamedTuple):
    text: str
    gap: str  # what stands between it and the token before
    kinds: frozenset[Kind] = frozenset()
    value: int | None = None  # Only a number small enough to be a count has a value, in digits or in words.
    is_number: bool = False  # whether it is written in digits

    @property
    def is_unknown(self) -> bool:
        return not (self.kinds or self.is_number or self.value is not None)

    def means(self, *kinds: Kind) -> bool:
        return not self.kinds.isdisjoint(kinds)


def _kinds_by_entry() -> dict[str, frozenset[Kind]]:
    kinds: dict[str, set[Kind]] = defaultdict(set)
    for language in WORDS.values():
        for kind, entries in language.items():
            for entry in entries.split(", "):
                kinds[entry].add(kind)
    return {entry: frozenset(each) for entry, each in kinds.items()}


_KINDS = _kinds_by_entry()
_VALUES = {entry: value for value, entries in enumerate(NUMBER_WORDS) for entry in entries.split(", ")}
_ENTRIES = sorted({*_KINDS, *_VALUES}, key=len, reverse=True)
_STEMS = [entry[:-1] for entry in _ENTRIES if entry.endswith("*")]
_KNOWN_STEM = re.compile("|".join(_STEMS))
_KNOWN_UNSPACED = re.compile(f"({'|'.join(filter(_IS_UNSPACED, _ENTRIES))})")
_PHRASES: dict[str, list[list[str]]] = defaultdict(list)  # by first word, the longest first
for _words in (entry.split() for entry in _ENTRIES if " " in entry):
    _PHRASES[_words[0]].append(_words)


def tokens_of(text: str) -> list[Token]:
    pieces = list(_pieces(text))
    texts, tokens, index = [piece for piece, _ in pieces], [], 0
    while index < len(pieces):
        word, gap = pieces[index]
        for phrase in _PHRASES.get(word, ()):
            if texts[index : index + len(phrase)] == phrase:
                word, index = " ".join(phrase), index + len(phrase) - 1
                break
        tokens.append(_token(word, gap))
        index += 1
    return tokens


def any_means(tokens: Iterable[Token], *kinds: Kind) -> bool:
    # A plain loop is quicker than `any`, and the reader spends more time here than anywhere else.
    for token in tokens:  # noqa: SIM110
        if not token.kinds.isdisjoint(kinds):
            return True
    return False


def without_amounts(tokens: list[Token]) -> Iterator[Token]:
    """The tokens without the numbers that count something else: candidates, tries or seconds."""
    if not any_means(tokens, "amount", "tries", "of"):
        return iter(tokens)
    dropped = set()
    for index, token in enumerate(tokens):
        if not token.means("amount", "tries", "of"):
            continue
        before = index > 0 and not token.gap.strip()
        before = before and (tokens[index - 1].is_number or tokens[index - 1].value is not None)
        after = index + 1 < len(tokens) and tokens[index + 1].is_number
        after = after and not any_means(tokens[index + 2 : index + 3], "bulls", "cows", "unsure")
        after = after and (token.text != "of" or before or tokens[index + 1].value is not None)
        is_last = index + 2 == len(tokens)
        if after and (token.means("of") or (token.means("amount") and (not before or is_last))):
            dropped |= {index, *_whole_number(tokens, index + 1, step=1)}
        elif before and (
            token.means("amount") or (token.means("tries") and tokens[index - 1].value is not None)
        ):
            dropped |= {index, *_whole_number(tokens, index - 1, step=-1)}
    return (token for index, token in enumerate(tokens) if index not in dropped)


def _whole_number(tokens: list[Token], index: int, step: int) -> Iterator[int]:
    """The tokens of a number such as 4,536."""
    yield index
    while 0 <= index + step < len(tokens) and tokens[index + step].is_number:
        later = tokens[max(index, index + step)]
        if later.gap != "," or len(later.text) != 3:
            return
        yield (index := index + step)


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    end = 0
    for found in _PIECE.finditer(text):
        word, gap, end = _READ_AS.get(found[0], found[0]), text[end : found.start()], found.end()
        if word.isascii() or not _IS_UNSPACED(word):
            yield word, gap
        else:
            for part in filter(None, _KNOWN_UNSPACED.split(word)):
                yield part, gap
                gap = ""


@lru_cache(maxsize=4096)
def _token(text: str, gap: str) -> Token:
    if "0" <= text[0] <= "9":
        return Token(text, gap, value=int(text) if len(text) <= _MAX_COUNT_LENGTH else None, is_number=True)
    if text in ("s", "d") and gap in ("'", "’"):  # Otherwise these would be strikes and Digits.
        return Token(f"'{text}", gap, frozenset({"filler"}))
    stem = None if text in _KINDS else _KNOWN_STEM.match(text)
    return Token(text, gap, _KINDS.get(f"{stem[0]}*" if stem else text, frozenset()), _VALUES.get(text))
