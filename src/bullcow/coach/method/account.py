"""How a number was built, a line at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bullcow.coach.method.beliefs import Beliefs, Item
from bullcow.coach.method.building import Attempt, Move
from bullcow.coach.wording.explanations import Line, Mark
from bullcow.coach.wording.one_count import digits_in_place, right_digits
from bullcow.coach.wording.statements import in_order
from bullcow.core.message import Message, PluralMessage, all_of, sentences
from bullcow.core.scoring import Clue

_MAX_DEAD_END_MOVES = 4


def account(clues: Sequence[Clue], attempt: Attempt) -> list[Line]:
    """The way to an attempt's number. Its first short dead end is told in full, and the rest are counted."""
    if not clues:
        return [Line(Message("Nothing is known yet, so any number will do."))]
    number, lines = attempt.number or "", list(_lines(clues, attempt.moves, attempt.number))
    while attempt.options:
        *failed, attempt = attempt.options
        if failed and not any(line.supposed for line in lines) and (moves := _short_dead_end(failed[0])):
            lines += (replace(line, supposed=True) for line in _lines(clues, moves))
            lines.append(Line(Message("That is a dead end, so go back and choose again."), lines[-1].rows))
            failed = failed if len(failed) > 1 else []
        lines += _lines(clues, attempt.moves, number, len(failed))
    check = Message("Last, check {guess} against every row: all the scores come out right.", guess=number)
    return [*lines, Line(check, tuple(range(1, len(clues) + 1)), tuple(Mark(each, None) for each in number))]


def _short_dead_end(attempt: Attempt) -> list[Move]:
    moves = attempt.moves
    while len(attempt.options) == 1:
        attempt = attempt.options[0]
        moves = moves + attempt.moves
    return [] if attempt.options or len(moves) > _MAX_DEAD_END_MOVES else moves


def _lines(
    clues: Sequence[Clue], moves: list[Move], number: str | None = None, dead_ends: int = 0
) -> Iterator[Line]:
    """`dead_ends` counts the choices that failed before the first move."""

    def moving(move: Move) -> str:
        if move.kind != "forced" or move.items or not move.before.digits:
            return ""
        return "others" if clues[move.row - 1].score.bulls else "all"

    for which, alike in groupby(moves, moving):
        if which:
            yield _must_move(clues, list(alike))
            continue
        for move in alike:
            passed = _passed_over(dead_ends) if move is moves[0] else None
            if not move.row:
                yield _without_a_row(move, number, passed)
            elif move.before.digits:
                yield _about_places(move, clues[move.row - 1], passed)
            else:
                yield _about_digits(move, clues[move.row - 1], passed)


def _passed_over(count: int) -> Message | None:
    if count < 2:
        return Message("The first choice here leads only to dead ends.") if count else None
    return PluralMessage(
        "The first {count} choice here leads to a dead end.",
        "The first {count} choices here lead to dead ends.",
        count,
    )


def _about_digits(move: Move, clue: Clue, passed: Message | None) -> Line:
    before = move.before
    held, left, needed = before.believed_in(clue), before.undecided_in(clue), before.needed_by(clue)
    said: list[Message | None] = [right_digits(move.row, clue)]
    if needed < 0:
        said.append(Message("But you believe {digits}: too many.", digits=_listed(held)))
    elif move.kind == "broken" and needed <= len(left):
        said.append(
            Message("But with {digits}, your number has no room for that.", digits=_listed(before.believed))
        )
    elif move.kind == "broken":
        held += left
        said.append(
            Message("But you have left out all except {digits}.", digits=_listed(held))
            if held
            else Message("But you have left them all out.")
        )
    else:
        said += [Message("You already believe {digits}.", digits=_listed(held)) if held else None, passed]
        chosen = all_of(digit for digit, _ in move.items)
        if not move.items:
            said.append(Message("So leave out the rest.") if held else Message("So leave them all out."))
        elif len(move.items) == len(left):
            said.append(Message("That leaves no choice: believe {digits}.", digits=chosen))
        else:
            said.append(Message("Believe {digits}, and leave out the rest.", digits=chosen))
        if move.items and len(held) < len(before.believed) and len(move.items) < before.room:
            said.append(Message("Now you have {digits}.", digits=_listed(before.believed + move.items)))
    return Line(sentences(*said), (move.row,), _marks(before, [*held, *move.items] or left))


def _about_places(move: Move, clue: Clue, passed: Message | None) -> Line:
    before = move.before
    held, pattern = before.believed_in(clue), _pattern(before, move.items)
    said: list[Message | None] = [digits_in_place(move.row, clue)]
    if before.needed_by(clue) < 0:
        said.append(Message("But {pattern} gives it too many.", pattern=pattern))
    elif move.kind == "broken":
        said.append(Message("But too few of your digits can stay where it has them."))
    else:
        chosen = all_of(digit for digit, _ in move.items)
        said += [
            Message("You already have {digits} in place.", digits=_listed(held)) if held else None,
            passed if move.kind == "chosen" else Message("There is only one way."),
            Message("Keep {digits} in place: {pattern}", digits=chosen, pattern=pattern),
        ]
    return Line(sentences(*said), (move.row,), _marks(before, [*held, *move.items]))


def _must_move(clues: Sequence[Clue], moves: list[Move]) -> Line:
    rows = tuple(move.row for move in moves)
    if clues[rows[0] - 1].score.bulls:
        text = PluralMessage(
            "Row {rows} now has enough in place, so its other digits must move.",
            "Rows {rows} now have enough in place, so their other digits must move.",
            len(rows),
            rows=all_of(rows),
        )
    else:
        text = PluralMessage(
            "Row {rows} has no digit in place, so its digits must move.",
            "Rows {rows} have no digit in place, so their digits must move.",
            len(rows),
            rows=all_of(rows),
        )
    cells = (cell for move in moves for cell in move.before.undecided_in(clues[move.row - 1]))
    return Line(text, rows, _marks(moves[0].before, cells))


def _without_a_row(move: Move, number: str | None, passed: Message | None) -> Line:
    before = move.before
    digits = before.unplaced
    match move.kind:
        case "fill":
            digits = "".join(digit for digit, _ in move.items)
            text = Message("Fill up with {digits}, which no row rules out.", digits=_listed(digits))
        case "too_few":
            text = Message("But now too few digits are left to make a number.")
        case "order":
            text = Message("Your digits are {digits}. Now find their order.", digits=_listed(digits))
        case "finish" if before.believed:
            text = Message("Put any other digit where no row has had it: {guess}.", guess=number)
        case "finish":
            text = Message("Put each digit where no row has had it: {guess}.", guess=number)
        case _:
            text = Message("But the places that are left cannot take {digits}.", digits=_listed(digits))
    is_placing = move.kind in ("finish", "no_place") and "0" in digits
    if is_placing and "0" not in before.rules.first_digits and all(at != 1 for _, at in before.believed):
        passed = Message("0 is never first.")
    if move.kind == "finish" and not before.room:
        text = Message("That makes {guess}.", guess=number)
    return Line(sentences(passed, text), (), tuple(Mark(digit, None) for digit in in_order(digits)))


def _listed(items: Iterable[Item | str]) -> Message:
    """With repeats, a digit is named as often as it is meant."""
    digits = [item[0] for item in items]
    return all_of(sorted(digits, key=in_order(digits).index))


def _pattern(beliefs: Beliefs, more: tuple[Item, ...]) -> str:
    """The number so far, such as "1 _ 5 _", with spaces at which no line breaks."""
    kept = {position: digit for digit, position in beliefs.believed + more}
    return "\N{NO-BREAK SPACE}".join(kept.get(each + 1, "_") for each in range(beliefs.rules.digits))


def _marks(beliefs: Beliefs, items: Iterable[Item]) -> tuple[Mark, ...]:
    return tuple(dict.fromkeys(Mark(digit, at if beliefs.digits else None) for digit, at in items))
