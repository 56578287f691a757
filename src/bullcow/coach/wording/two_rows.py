"""The wording of an inference that sets two rows against each other."""

from collections.abc import Sequence

from bullcow.coach.logic.claims import ABSENCES, PRESENCES, claims_in
from bullcow.coach.logic.suppositions import Inference
from bullcow.coach.wording.changes import changed_digits, changed_places, moved_places
from bullcow.coach.wording.one_count import only_these, the_rest, used_up, with_guesses
from bullcow.coach.wording.statements import each_digit_in, in_order, with_place
from bullcow.core.message import Message, PluralMessage, all_of, any_of, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue


def compare(rules: Rules, clues: Sequence[Clue], inference: Inference) -> tuple[Message, ...]:
    """What the rows say, and then what follows, unless that goes without saying."""
    rows = {row: clues[row - 1] for row in inference.constraint.rows}
    match inference.constraint.topic:
        case "more_digits":
            return changed_digits(inference, rows)
        case "more_bulls":
            return changed_places(inference, rows)
        case "sum":
            return _sum(rules, inference, rows)
        case _:
            return _shared_bulls(inference, rows)


def _sum(rules: Rules, inference: Inference, clues: dict[int, Clue]) -> tuple[Message, Message]:
    constraint, premises, broken = inference.constraint, inference.premises, not inference.conclusions
    a, b = clues.values()
    total, length = a.score.digits + b.score.digits, rules.digits
    added = PluralMessage(
        "Rows {rows} have {sum} = {count} right digit.",
        "Rows {rows} have {sum} = {count} right digits.",
        total,
        rows=with_guesses(clues),
        sum=_addition(a.score.digits, b.score.digits),
    )
    neither = in_order(set(rules.alphabet) - set(a.guess + b.guess))
    certain, possible = (
        each_digit_in(premises & PRESENCES),
        each_digit_in(constraint.claims & ~premises & ABSENCES),
    )
    if constraint.caps_right:
        # `certain` are in both rows, and `possible` in neither.
        held = total - len(certain)
        both = PluralMessage(
            "The {digits} is in both, so together they hold at most {held}.",
            "{digits} are in both, so together they hold at most {held}.",
            len(certain),
            digits=all_of(certain),
            held=held,
        )
        outside = Message(
            "The number has {length} digits, so at least {length} − {held} = {rest} "
            "must be in neither row: {digits}.",
            digits=all_of(neither),
            length=length,
            held=held,
            rest=length - held,
        )
        return sentences(added, both if certain else None), sentences(
            outside, _no_more(possible, inference, Message("Then no other digit that they share is in."))
        )
    # `certain` are in neither row, and `possible` in both.
    if not possible and total <= length:
        unshared = Message("No digit that they share is in.")
        used = used_up(certain, broken) if certain else None
        return sentences(added, unshared), sentences(the_rest(length, total, neither), used)
    room = length - len(certain)
    fitting = (
        Message(
            "With {digits} in neither row, the number has room for {length} − {count} = {room}.",
            digits=all_of(certain),
            length=length,
            count=len(certain),
            room=room,
        )
        if certain
        else Message("The number has room for {room}.", room=room)
    )
    shared = Message(
        "So at least {total} − {room} = {twice} must be in both rows.",
        total=total,
        room=room,
        twice=total - room,
    )
    return sentences(added, fitting), sentences(
        shared,
        _no_more(
            possible, inference, Message("That fills the number: any other digit in neither row is out.")
        ),
    )


def _no_more(possible: list[str], inference: Inference, consequence: Message) -> Message:
    """`possible` are the digits that can make up a least count which has just been worked out."""
    if not inference.conclusions:
        return only_these(possible)
    only: Message | None
    if not possible:
        only = Message("No more can be.")
    elif inference.premises & ABSENCES or not inference.constraint.caps_right:
        only = PluralMessage(
            "Only the {digits} can be.", "Only {digits} can be.", len(possible), digits=all_of(possible)
        )
    else:
        only = Message("That takes all of them.") if len(possible) > 1 else None
    return sentences(only, consequence if inference.conclusions & ABSENCES else None)


def _shared_bulls(inference: Inference, clues: dict[int, Clue]) -> tuple[Message, Message]:
    """If too few of the matching digits were in place, the rows' other bulls would not fit."""
    a, b = clues.values()
    counts = Message(
        "Rows {rows} have {first} and {second} digits in place.",
        rows=with_guesses(clues),
        first=a.score.bulls,
        second=b.score.bulls,
    )
    left = [with_place(each) for each in claims_in(inference.constraint.claims & ~inference.premises)]
    if not left:
        matching = Message("Where they match, nothing can be in place.")
    elif inference.premises:
        matching = Message("Where they match, all but {cells} is ruled out.", cells=all_of(left))
    else:
        matching = Message("They match only in {cells}.", cells=all_of(left))
    shared = len(left) - bool(inference.conclusions)
    slots = {
        "sum": _addition(a.score.bulls - shared, b.score.bulls - shared),
        "moved": len(moved_places(a, b)),
    }
    if not inference.conclusions:
        short = Message(
            "So they need {sum} separate places where they differ, but there are only {moved}.", **slots
        )
    else:
        short = Message(
            "If {cells} were wrong, they would need {sum} separate places where they differ. "
            "There are only {moved}.",
            cells=any_of(left),
            **slots,
        )
    return counts, sentences(matching, short)


def _addition(first: int, second: int) -> str:
    """The catalogue's extractor warns of an f-string inside a message's call."""
    return f"{first} + {second}"
