"""Which of the numbers before a score make the guess."""

import re
from itertools import pairwise

from bullcow.core.errors import Refusal
from bullcow.core.message import Message, sentences
from bullcow.records.reader.choices import Choices
from bullcow.records.reader.line import WrittenNumber
from bullcow.records.reader.rows import WrittenRow, unreadable


def read_guesses(rows: list[WrittenRow], length: int | None, choices: Choices) -> None:
    """Fill in each row's guess, without its row number or prompt. Newest-first rows are turned round."""
    firsts = [int(row.numbers[0].text[:6]) for row in rows]
    several = len(rows) > 1 and all(len(row.numbers) > 1 for row in rows)
    rising, falling = (several and all(b - a == step for a, b in pairwise(firsts)) for step in (1, -1))
    numbered = []
    for row in rows:
        digits = _guess_in(row, length, rising or falling, len(rows) if rising else 0, choices)
        row.guess = "".join(each.text for each in digits)
        numbered.append(len(digits) < len(row.numbers))
    if falling and all(numbered):
        rows.reverse()


def _guess_in(
    row: WrittenRow, length: int | None, in_sequence: bool, counted_rows: int, choices: Choices
) -> list[WrittenNumber]:
    *before, last = row.numbers
    if not before:
        return row.numbers
    if len(last.text) == 1:
        digits = row.numbers[_starts_with_row_number(row, length, counted_rows, choices) :]
        if all(len(each.text) == 1 for each in digits) and not any(each.after for each in digits[1:]):
            return digits
    elif all(
        len(each.text) == 3 and each.gap in (",", ".", "'", " ") and not each.after
        for each in row.numbers[1:]
    ):
        in_thousands = length != 3 and not in_sequence and not row.numbers[0].after
        return row.numbers if in_thousands else [last]
    elif len(before) == 1 and (in_sequence or _is_marker(last)):
        return [last]
    elif len(last.text) > 2 and all(len(each.text) < 3 for each in before):
        return [last]  # the others belong to a prompt: "Guess 1 of 10"
    raise unreadable(
        Message(
            "Line {line}: cannot tell which number is the guess. Put one guess and its score on a line.",
            line=row.line,
        )
    )


def _is_marker(following: WrittenNumber) -> bool:
    """Whether what stands before `following` is set off as a row's number."""
    return bool(re.search(r"[.):>]", following.gap))


def _starts_with_row_number(row: WrittenRow, length: int | None, counted_rows: int, choices: Choices) -> bool:
    """For a guess whose digits are set apart. `counted_rows`: how many rows there are, if they count up."""
    first, *rest = row.numbers
    if len(first.text) > 2:
        return False
    if rest[0].after or len(first.text) > 1 or "#" in first.gap:
        return True
    if length is not None:
        return len(rest) == length
    if _is_marker(rest[0]) if len(rest) == 1 else rest[0].gap != rest[1].gap:
        return True
    if counted_rows > (1 if len(rest) == 1 else 2):
        cause = Message("Line {line}: the first number may be a row number or a digit.", line=row.line)
        raise Refusal("ambiguous", sentences(cause, choices.choose_digits()))
    return False
