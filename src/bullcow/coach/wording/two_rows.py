"""The wording of an inference that sets two rows against each other. Each shows its arithmetic."""

from collections import Counter
from collections.abc import Sequence

from bullcow.coach.logic.claims import ABSENCES, AFFIRMATIONS, PRESENCES, claims_in
from bullcow.coach.logic.suppositions import Inference
from bullcow.coach.wording.one_count import (
    digits_in_place,
    only_in_place,
    only_these,
    right_digits,
    the_rest,
    used_up,
    with_guesses,
)
from bullcow.coach.wording.statements import PLACES, each_digit_in, in_order
from bullcow.core.message import Message, PluralMessage, all_of, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue


def compare(rules: Rules, clues: Sequence[Clue], inference: Inference) -> tuple[Message, Message]:
    """What the rows say, and the sum that follows."""
    first, second = inference.constraint.rows
    a, b = clues[first - 1], clues[second - 1]
    match inference.constraint.topic:
        case "more_digits":
            swap = Message(
                "Row {row} ({guess}) swaps {old} for {new}, and has {count}.",
                row=second,
                guess=b.guess,
                old=all_of((Counter(a.guess) - Counter(b.guess)).elements()),
                new=all_of((Counter(b.guess) - Counter(a.guess)).elements()),
                count=b.score.digits,
            )
            return sentences(right_digits(first, a), swap), _change(inference, a.score.digits, b.score.digits)
        case "more_bulls":
            moved = _moved(a, b)
            change = PluralMessage(
                "Row {row} ({guess}) has {bulls}, changing the {places} place.",
                "Row {row} ({guess}) has {bulls}, changing the {places} places.",
                len(moved),
                row=second,
                guess=b.guess,
                places=all_of(moved),
                bulls=b.score.bulls,
            )
            return sentences(digits_in_place(first, a), change), _change(
                inference, a.score.bulls, b.score.bulls
            )
        case "sum":
            return _sum(rules, inference, {first: a, second: b})
        case _:
            return _shared_bulls(inference, {first: a, second: b})


def _moved(a: Clue, b: Clue) -> list[Message]:
    return [PLACES[place] for place, (x, y) in enumerate(zip(a.guess, b.guess, strict=True), 1) if x != y]


def _change(inference: Inference, before: int, after: int) -> Message:
    """The premises are new digits that are wrong, and dropped ones that were right."""
    # Some of these may be no gain.
    gained = each_digit_in(inference.constraint.claims & ~inference.premises & ~AFFIRMATIONS)
    lost = each_digit_in(inference.premises & AFFIRMATIONS)  # Others may be lost too.
    of_places = inference.constraint.topic == "more_bulls"
    if not gained and not lost:
        if not inference.conclusions:
            moved = Message("But now no moved digit can be in its new place.")
            return moved if of_places else Message("But now none of the new digits can be in.")
        return Message("The change can gain nothing, so it lost nothing either.")
    if of_places:
        loss = PluralMessage(
            "Changing the {digits} loses {count}.",
            "Changing {digits} loses {count}.",
            len(lost),
            digits=all_of(lost),
        )
    else:
        loss = PluralMessage(
            "The change loses the {digits}.", "The change loses {digits}.", len(lost), digits=all_of(lost)
        )
    gain = PluralMessage(
        "Only the {digits} can be a gain.", "Only {digits} can be gains.", len(gained), digits=all_of(gained)
    )
    terms = [str(before), *[f"− {len(lost)}"] * bool(lost), *[f"+ {len(gained)}"] * bool(gained)]
    best = f"{' '.join(terms)} = {before - len(lost) + len(gained)}"
    if not inference.conclusions:
        verdict = Message("That makes at most {sum}, not {after}.", sum=best, after=after)
    elif lost:
        verdict = Message("{sum} needs every gain, and no other loss.", sum=best)
    else:
        verdict = Message("{sum} needs every gain, and no loss.", sum=best)
    return sentences(loss if lost else None, gain if gained else Message("Nothing can be a gain."), verdict)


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
        twice = PluralMessage(
            "The {digits} is counted twice, so together they hold at most {total} − {count} = {held}.",
            "{digits} are counted twice, so together they hold at most {total} − {count} = {held}.",
            len(certain),
            digits=all_of(certain),
            total=total,
            held=held,
        )
        outside = Message(
            "The number has {length} digits, so at least {length} − {held} = {rest} must be among {digits}.",
            digits=all_of(neither),
            length=length,
            held=held,
            rest=length - held,
        )
        return sentences(added, twice if certain else None), sentences(
            outside, _no_more(possible, broken, Message("Then no other digit can be counted twice."))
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
        _no_more(possible, broken, Message("That fills the number: any other digit in neither row is out.")),
    )


def _no_more(possible: list[str], broken: bool, consequence: Message) -> Message:
    """`possible` are the digits that can make up a least count which has just been worked out."""
    if broken:
        return only_these(possible)
    only = PluralMessage(
        "Only the {digits} can be.", "Only {digits} can be.", len(possible), digits=all_of(possible)
    )
    return sentences(only if possible else Message("No more can be."), consequence)


def _shared_bulls(inference: Inference, clues: dict[int, Clue]) -> tuple[Message, Message]:
    constraint, (a, b) = inference.constraint, clues.values()
    total, moved = a.score.bulls + b.score.bulls, len(_moved(a, b))
    added = Message(
        "Rows {rows} have {sum} = {total} digits in place.",
        rows=with_guesses(clues),
        sum=_addition(a.score.bulls, b.score.bulls),
        total=total,
    )
    differing = PluralMessage(
        "In the {count} place that differs, only one row can be right.",
        "In the {count} places that differ, only one row can be right.",
        moved,
    )
    matching = [claim.digit for claim in claims_in(constraint.claims)]
    rest = Message(
        "That leaves {total} − {moved} = {rest} for the matching {digits}.",
        total=total,
        moved=moved,
        rest=total - moved,
        digits=all_of(matching),
    )
    needed = PluralMessage(
        "A matching digit counts twice, so at least {count} is in place.",
        "A matching digit counts twice, so at least {count} are in place.",
        len(matching) - constraint.at_most,
    )
    left = each_digit_in(constraint.claims & ~inference.premises)
    known = only_in_place(left, broken=not inference.conclusions) if inference.premises else None
    return sentences(added, differing), sentences(rest, needed if total - moved > 1 else None, known)


def _addition(first: int, second: int) -> str:
    """The catalogue's extractor warns of an f-string inside a message's call."""
    return f"{first} + {second}"
