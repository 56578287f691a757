"""How long the guesses are, and how they are written: as 1234, as 1 2 3 4 or as 1,234."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bullcow.core.notation.tokenizer import Token
from bullcow.records.reader.lines.line import Line

MAX_LENGTH = 10
_LENGTHS_TRIED = 3  # The commonest length and this many others are tried, both for 1234 and for 1 2 3 4.


class Layout(NamedTuple):
    length: int
    is_numbered: bool = False  # whether each row starts with its number, which looks like one more digit


def possible_layouts(lines: Sequence[Line], length: int | None) -> list[Layout]:
    """The layouts that the lines may have, the likeliest first."""
    compact, spaced = Counter[int](), Counter[int]()
    for line in lines:
        for start, end in _runs(line.tokens):
            spaced.update(size for size in range(end - start, end - start - 4, -1) if 2 <= size <= MAX_LENGTH)
        for before, token in zip([None, *line.tokens], line.tokens, strict=False):
            if token.is_number and token.value is None:
                compact[len(token.text)] += 1
                if before and _is_thousands(before, token):
                    compact[len(before.text) + 3] += 1
    lengths = [size for found in (compact, spaced) for size, _ in found.most_common(_LENGTHS_TRIED + 1)]
    # Two small numbers are usually a score, so a game of one or two digits is tried last.
    lengths = [size for size in lengths if size > 2] + ([] if compact else [2, 1])
    return [
        Layout(size, is_numbered)
        for size in dict.fromkeys([length] if length is not None else lengths or [4])
        for is_numbered in ((False, True) if size <= 2 or spaced else (False,))
    ]


def with_codes_joined(tokens: list[Token], layout: Layout) -> list[Token]:
    """Digits that are set apart become one number, unless they follow a guess and so are its score."""
    length, joined, index = layout.length, list[Token](), 0
    if not any(before.value is not None and token.is_number for before, token in pairwise(tokens)):
        return tokens
    runs, expects_code = dict(_runs(tokens)), True
    if layout.is_numbered and tokens[0].value is not None and runs.get(0, 0) > length:
        runs[1] = runs.pop(0)
    while index < len(tokens):
        token, size = tokens[index], 1
        if expects_code and length > 1 and runs.get(index, 0) - index >= length:
            size = length if length > 2 or len(tokens) > 2 else 1
        elif expects_code and index + 1 < len(tokens) and _is_thousands(token, tokens[index + 1]):
            size = 2 if len(token.text) + 3 == length else 1
        if size > 1:
            token = Token(
                "".join(each.text for each in tokens[index : index + size]), token.gap, is_number=True
            )
        joined.append(token)
        index += size
        if token.is_number and len(token.text) == length:
            expects_code = False
        elif not token.is_number and length > 2:
            expects_code = True
    return joined


def _runs(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    """Where single digits follow each other with the same thing between them."""
    start = 0
    for index in range(1, len(tokens) + 1):
        goes_on = index < len(tokens) and _is_digit(tokens[index - 1]) and _is_digit(tokens[index])
        if goes_on and (index == start + 1 or tokens[index].gap == tokens[index - 1].gap):
            continue
        if index - start > 1:
            yield start, index
        # In "1. 5 6 7", the 5 both ends one run and starts the next.
        start = index - 1 if goes_on else index


def _is_digit(token: Token) -> bool:
    return token.is_number and len(token.text) == 1


def _is_thousands(before: Token, token: Token) -> bool:
    is_group = token.is_number and len(token.text) == 3 and token.gap in (",", ".", "'", " ")
    return is_group and before.is_number and len(before.text) <= 3
