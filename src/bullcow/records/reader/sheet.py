"""The rows and the secrets of a text, at the layout that explains it best, or why there are none."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from bullcow.core.errors import Refusal
from bullcow.core.message import Message, PluralMessage, sentences
from bullcow.core.text import quote
from bullcow.records.reader.choices import Choices
from bullcow.records.reader.layout import Layout, possible_layouts
from bullcow.records.reader.speaker_lines import MAX_ROWS, Line, too_many_rows, unreadable
from bullcow.records.reader.turns import Turn, Turns, find_turns

MAX_NOTES = 20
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
    if found.troubles:
        raise min(found.troubles, key=lambda trouble: trouble[0])[1]
    rows = found.rows
    if not rows:
        raise Refusal(
            "no_clues", Message('There is no guess with a score here. Write a row as "1234 1B 2C".')
        )
    if len(rows) > MAX_ROWS:
        raise too_many_rows()
    secrets = [turn for turn in found.turns if turn.is_called_secret and not (turn.counts or turn.is_aside)]
    require_few_boards(len({each.code for each in secrets}))
    return Sheet(
        layout.length, rows, [each for each in secrets if len(each.code) == layout.length], found, lines
    )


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
        repeating,
        len(found.troubles) if sound else -len(rows),
        0 if is_counted else len(numbers),
    )


def _settled(lines: Sequence[Line], layout: Layout, chosen: int | None, choices: Choices) -> Turns:
    """The turns, with a trouble or a note for each code that is neither a sound row nor the secret."""
    found = find_turns(lines, layout)
    numbers = [row.line.number for row in found.rows] or [0]
    first, last = min(numbers), max(numbers)
    ends = {row.game: row.line.number for row in found.rows}
    for turn in found.turns:
        line, has_length = turn.line.number, len(turn.code) == layout.length
        is_legal = has_length and len(set(turn.code)) == layout.length
        if turn.counts and not has_length:
            found.troubles.append((line, _wrong_length(turn, layout.length, chosen, choices)))
        elif turn.counts or (turn.is_called_secret and has_length and not turn.is_aside):
            continue
        elif _needs_score(turn, is_legal, first <= line <= ends.get(turn.game, last), line < first):
            cause = Message(
                "Line {line}: {text} looks like a guess, but it has no score that can be read.",
                line=line,
                text=turn.line.quoted,
            )
            found.troubles.append((line, unreadable(cause)))
        elif len(found.notes) < MAX_NOTES:
            found.notes.append((line, _why_left_out(turn)))
    return found


def _why_left_out(turn: Turn) -> Message:
    line, code = turn.line.number, quote(turn.code)
    if turn.is_called_secret and turn.is_aside:
        return Message(
            "Line {line} only wonders about the secret, so {code} was not taken for it.", line=line, code=code
        )
    if turn.was_rejected:
        return Message(
            "Line {line}: {code} was not allowed at the time, and was left out.", line=line, code=code
        )
    return Message(
        "Line {line}, {text}, has no score and was left out.",
        line=line,
        text=turn.line.quoted,
    )


def _needs_score(turn: Turn, is_legal: bool, is_among_rows: bool, is_above_rows: bool) -> bool:
    """Above or below the rows, a code may be part of a title, or a turn that was not finished."""
    if turn.was_rejected or turn.is_aside:
        return False
    tokens = turn.line.tokens
    starts_line = tokens[0].is_number or tokens[0].means("guess")
    has_more = any(token.is_number and token.text != turn.code for token in tokens[1:])
    has_more &= sum(len(token.text) for token in tokens if token.is_number) > len(turn.code) + 2 * bool(
        turn.row
    )
    if not is_legal:
        return starts_line and has_more and is_among_rows and not any(token.kinds for token in tokens)
    return is_among_rows or (starts_line and (has_more or is_above_rows))


def _wrong_length(turn: Turn, length: int, chosen: int | None, choices: Choices) -> Refusal:
    line, guess = turn.line.number, quote(turn.code)
    if chosen is None:
        cause: Message = PluralMessage(
            "Line {line}: {guess} has {count} digit, but the others have {length}.",
            "Line {line}: {guess} has {count} digits, but the others have {length}.",
            len(turn.code),
            line=line,
            guess=guess,
            length=length,
        )
    else:
        cause = choices.length_differs(line, guess, len(turn.code), length)
    if len(turn.code) == length - 1:
        cause = sentences(cause, Message("A spreadsheet may have dropped a leading zero."))
    return Refusal("wrong_length", cause)
