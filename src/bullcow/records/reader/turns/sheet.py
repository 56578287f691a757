"""The rows and the secrets of a text, at the layout that explains it best, or why there are none."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from bullcow.core.errors import Refusal
from bullcow.core.message import Message, sentences
from bullcow.records.reader.choices import Choices
from bullcow.records.reader.lines.line import MAX_ROWS, Line, too_many_rows
from bullcow.records.reader.turns.context_words import is_scoring
from bullcow.records.reader.turns.layout import Layout, possible_layouts
from bullcow.records.reader.turns.leftovers import settle_leftovers
from bullcow.records.reader.turns.pairing import find_turns
from bullcow.records.reader.turns.turn import Turn, Turns

MAX_BOARDS = 200
_SAMPLE_TOKENS = 2000
_LINES_ABOVE = 8  # The sample starts this far above the first number, to take in a heading.
_SAMPLE_LINES = 80  # Layouts are tried on this many lines, since a whole long text would be slow.


@dataclass(frozen=True, slots=True)
class Sheet:
    length: int
    rows: list[Turn]
    secrets: list[Turn]
    found: Turns
    lines: Sequence[Line]


def read_sheet(lines: Sequence[Line], length: int | None, choices: Choices) -> Sheet:
    layout = _best_layout(lines, length, choices)
    found = _settled(lines, layout, length, choices)
    rows = [row for row in found.rows if len(row.code) == layout.length]
    if (not rows or (layout.length == 1 and length is None)) and _has_other_guesses(lines):
        raise Refusal("not_digits", Message("The guesses must be digits. Letters and colours are not read."))
    if not rows and not found.gaps:
        raise Refusal(
            "no_clues", Message('There is no guess with a score here. Write a row as "1234 1B 2C".')
        )
    if len(rows) > MAX_ROWS:
        raise too_many_rows()
    require_few_boards(len({each.code for each in found.secrets}))
    return Sheet(layout.length, rows, found.secrets, found, lines)


def _has_other_guesses(lines: Sequence[Line]) -> bool:
    """Whether there are scores and no long numbers, but words or colours where the guesses would be."""
    tokens = [token for line in lines for token in line.tokens]
    has_scores = any(
        sum(token.is_number for token in line.tokens) > 1 or is_scoring(line.tokens) for line in lines
    )
    has_words = any(token.is_unknown or not token.text.isalnum() for token in tokens)
    return has_scores and has_words and not any(token.is_number and token.value is None for token in tokens)


def require_few_boards(count: int) -> None:
    if count > MAX_BOARDS:
        raise Refusal(
            "too_large", Message("This has over {count} boards. Give fewer at a time.", count=MAX_BOARDS)
        )


def _best_layout(lines: Sequence[Line], length: int | None, choices: Choices) -> Layout:
    first = next((index for index, line in enumerate(lines) if any(t.is_number for t in line.tokens)), 0)
    sizes = accumulate(len(line.tokens) for line in lines[first : first + _SAMPLE_LINES])
    sample = lines[max(0, first - _LINES_ABOVE) : first + 1 + sum(size <= _SAMPLE_TOKENS for size in sizes)]
    tried = {each: _settled(sample, each, length, choices) for each in possible_layouts(sample, length)}
    ranks = {each: _rank(found, each) for each, found in tried.items()}
    best = min(ranks, key=ranks.__getitem__)
    is_tied = any(
        ranks[each] == ranks[best] and each.is_numbered and each.length < best.length for each in ranks
    )
    if is_tied and (rows := tried[best].rows):
        cause = Message(
            "Line {line}: the first number may be a row number or a digit.", line=rows[0].line.number
        )
        raise Refusal("ambiguous", sentences(cause, choices.choose_digits()))
    return best


def _rank(found: Turns, layout: Layout) -> tuple[int, ...]:
    """A key that sorts the best layout first: by the most sound rows, then by the least unexplained."""
    rows = found.rows
    sound = [
        row
        for row in rows
        if len(row.code) == layout.length
        if max((row.counts or {}).values()) <= layout.length
    ]
    numbers = [row.row for row in rows if row.row is not None]
    is_counted = len(numbers) > 1 and {later - earlier for earlier, later in pairwise(numbers)} in ({1}, {-1})
    if layout.is_numbered and not is_counted:
        return (1,)
    # With no sound row, the layout that finds rows at all has the truest refusal.
    repeating = sum(len(set(row.code)) < len(row.code) for row in sound)
    return (
        -len(sound),
        len(found.gaps) if sound else -len(rows),
        repeating,
        0 if is_counted else len(numbers),
    )


def _settled(lines: Sequence[Line], layout: Layout, chosen: int | None, choices: Choices) -> Turns:
    found = find_turns(lines, layout)
    settle_leftovers(found, layout.length, chosen, choices)
    return found
