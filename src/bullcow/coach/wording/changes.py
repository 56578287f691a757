"""The wording of two rows compared: what changed between them, and what that did to the score."""

from bullcow.coach.logic.claims import AFFIRMATIONS, Claim, claims_in, digits_of
from bullcow.coach.logic.suppositions import Inference
from bullcow.coach.wording.one_count import digits_in_place, only_these, right_digits, used_up
from bullcow.coach.wording.statements import PLACES, with_place
from bullcow.core.message import Message, PluralMessage, all_of, any_of, sentences
from bullcow.core.scoring import Clue

_MAX_PLACES_NAMED = 2


def moved_places(a: Clue, b: Clue) -> list[Message]:
    return [PLACES[place] for place, (x, y) in enumerate(zip(a.guess, b.guess, strict=True), 1) if x != y]


def changed_places(inference: Inference, rows: dict[int, Clue]) -> tuple[Message, ...]:
    (first, a), (second, b) = rows.items()
    if len(moved_places(a, b)) <= _MAX_PLACES_NAMED:
        opening = _small_change(rows)
    else:
        other = Message("Row {row} ({guess}) has {count}.", row=second, guess=b.guess, count=b.score.bulls)
        opening = sentences(digits_in_place(first, a), other)
    if inference.constraint.caps_right:
        return opening, Message("If either digit belonged there, the score would have changed.")
    if not inference.premises and len(moved_places(a, b)) <= _MAX_PLACES_NAMED:
        return (opening,)

    right, possible = _old_and_new(inference)
    needed = b.score.bulls - a.score.bulls + len(right)
    slots = {"first": first, "second": second}
    if not needed:
        empty = Message(
            "Where they differ, row {second} has nothing in place, so row {first} has {count}.",
            count=len(right),
            **slots,
        )
        return opening, sentences(empty, used_up(right, broken=False) if right else None)
    if right:
        need = Message(
            "Where they differ, row {first} has {digits} in place, so row {second} needs {count}.",
            digits=_the(right),
            count=needed,
            **slots,
        )
    elif needed == 1 and len(moved_places(a, b)) <= _MAX_PLACES_NAMED:
        cells = map(with_place, claims_in(inference.constraint.claims & ~AFFIRMATIONS))
        need = Message("So row {second} must be right about {cells}.", second=second, cells=any_of(cells))
    else:
        need = PluralMessage(
            "Where they differ, row {second} needs at least {count} digit in place.",
            "Where they differ, row {second} needs at least {count} digits in place.",
            needed,
            second=second,
        )
    if right:
        enough = Message("That is just enough, so row {first} has nothing else there.", first=first)
    else:
        enough = Message("That is just enough, so row {first} has none there.", first=first)
    return opening, sentences(need, _supply(inference, possible, enough))


def changed_digits(inference: Inference, rows: dict[int, Clue]) -> tuple[Message, ...]:
    (_, a), (_, b) = rows.items()
    if inference.conclusions and inference.constraint.claims.bit_count() == 2:
        opening = _swap(dict(sorted(rows.items())))
        if a.score.digits != b.score.digits:
            return (opening,)
        swapped = map(_named, claims_in(inference.constraint.claims))
        return opening, Message("So {digits} are both right or both wrong.", digits=all_of(swapped))

    right, possible = _old_and_new(inference)
    needed = b.score.digits - a.score.digits + len(right)
    if not needed:
        if not right:
            return _swap(rows), Message("No new digit is right, so no old one was.")
        fall = Message("No new digit is right, so the old ones had just {count} right.", count=len(right))
        return _swap(rows), sentences(fall, used_up(right, broken=False))
    if right:
        need = Message(
            "Having lost {digits}, it needs {count} of the new ones right.", digits=_the(right), count=needed
        )
        enough = Message("That is just enough, so it lost no other right digit.")
    else:
        need = Message("So it needs {count} of the new ones right.", count=needed)
        enough = Message("That is just enough, so it lost no right digit.")
    return _swap(rows), sentences(need, _supply(inference, possible, enough))


def _small_change(rows: dict[int, Clue]) -> Message:
    (first, a), (second, b) = sorted(rows.items())
    places = moved_places(a, b)
    change = PluralMessage(
        "From row {first} ({old}) to row {second} ({new}), only the {places} digit changed.",
        "From row {first} ({old}) to row {second} ({new}), only the {places} digits changed.",
        len(places),
        first=first,
        old=a.guess,
        second=second,
        new=b.guess,
        places=all_of(places),
    )
    before, after = a.score.bulls, b.score.bulls
    if before == after:
        return sentences(
            change,
            PluralMessage("Both have {count} digit in place.", "Both have {count} digits in place.", before),
        )
    score = Message("Digits in place went from {before} to {after}.", before=before, after=after)
    return sentences(change, score)


def _swap(rows: dict[int, Clue]) -> Message:
    (first, a), (second, b) = rows.items()
    slots = {
        "row": second,
        "guess": b.guess,
        "old": all_of(map(_named, claims_in(digits_of(a.guess) & ~digits_of(b.guess)))),
        "new": all_of(map(_named, claims_in(digits_of(b.guess) & ~digits_of(a.guess)))),
        "count": b.score.digits,
    }
    if a.score.digits == b.score.digits:
        swap = Message("Row {row} ({guess}) swaps {old} for {new}, and still has {count}.", **slots)
    else:
        swap = Message("Row {row} ({guess}) swaps {old} for {new}, and has {count}.", **slots)
    return sentences(right_digits(first, a), swap)


def _old_and_new(inference: Inference) -> tuple[list[str], list[str]]:
    """Of what changed: the first row's digits that are known to score, and the second's that still can."""
    possible = inference.constraint.claims & ~inference.premises & ~AFFIRMATIONS
    right = claims_in(inference.premises & AFFIRMATIONS)
    # The first row's digits are the ones that the reader has just been told of, so they need no place.
    return [each.digit if each.position else _named(each) for each in right], [
        *map(_named, claims_in(possible))
    ]


def _named(claim: Claim) -> str:
    if claim.position:
        return with_place(claim)
    return Message("{digit} (repeated)", digit=claim.digit) if claim.times > 1 else claim.digit


def _supply(inference: Inference, possible: list[str], enough: Message) -> Message:
    """`enough` is said only if the conclusion rules something out in the first row."""
    if not inference.conclusions:
        return only_these(possible)
    only = PluralMessage(
        "Only the {digits} can be.", "Only {digits} can be.", len(possible), digits=all_of(possible)
    )
    return sentences(only, enough if inference.conclusions & ~AFFIRMATIONS else None)


def _the(digits: list[str]) -> Message:
    """The article keeps one digit from being read as a count."""
    return Message("the {digit}", digit=digits[0]) if len(digits) == 1 else all_of(digits)
