"""Facts about digits, as sentences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from bullcow.coach.logic.claims import (
    CEILINGS,
    PLACEMENTS,
    REPETITIONS,
    Claim,
    Group,
    claims_in,
    deny,
    held,
    union,
)
from bullcow.core.message import ContextMessage, Message, PluralMessage, all_of, any_of, sentences

_KEYS = "1234567890"
_MANY_CELLS = 3
PLACES = {
    1: ContextMessage("position of a digit", "first"),
    2: ContextMessage("position of a digit", "second"),
    3: ContextMessage("position of a digit", "third"),
    4: ContextMessage("position of a digit", "fourth"),
    5: ContextMessage("position of a digit", "fifth"),
    6: ContextMessage("position of a digit", "sixth"),
    7: ContextMessage("position of a digit", "seventh"),
    8: ContextMessage("position of a digit", "eighth"),
    9: ContextMessage("position of a digit", "ninth"),
    10: ContextMessage("position of a digit", "tenth"),
}
_TIMES = {
    1: ContextMessage("how often", "once"),
    2: ContextMessage("how often", "twice"),
    3: ContextMessage("how often", "three times"),
    4: ContextMessage("how often", "four times"),
    5: ContextMessage("how often", "five times"),
    6: ContextMessage("how often", "six times"),
}


def in_order(digits: Iterable[str]) -> list[str]:
    """The distinct digits in the order of a keyboard's keys, with 0 last."""
    return sorted(set(digits), key=_KEYS.index)


def digits_in(claims: int) -> list[str]:
    return in_order(claim.digit for claim in claims_in(claims))


def each_digit_in(claims: int) -> list[str]:
    """A digit for each claim, so that with repeats the list is as long as the count that it explains."""
    return sorted((claim.digit for claim in claims_in(claims)), key=_KEYS.index)


@lru_cache(maxsize=4096)  # A search for a puzzle words the same facts again and again.
def state(claims: int) -> Message:
    """The claims as sentences, such as "3 and 5 are in. 7 is not second", in a fixed order."""
    return sentences(*(plain for plain, _ in _statements(claims)))


@lru_cache(maxsize=4096)
def conclude(claims: int) -> Message:
    """The sentences of `state`, with "So" before the first."""
    (_, first), *rest = _statements(claims)
    return sentences(first, *(plain for plain, _ in rest))


def recall(claims: int) -> Message:
    """The same as `state`, but one sentence lists crossed-out cells that would take many."""
    cells = claims & deny(PLACEMENTS)
    if cells.bit_count() < _MANY_CELLS:
        return state(claims)
    listed = Message("{cells} are impossible.", cells=all_of(map(with_place, claims_in(cells))))
    briefest = min(state(cells), listed, key=lambda text: len(text.split()))
    return sentences(state(claims & ~cells), briefest)


def with_place(cell: Claim) -> Message:
    return Message("{digit} ({place})", digit=cell.digit, place=PLACES[cell.position or 0])


def suppose(claim: Claim) -> Message:
    if claim.times > 1:
        present = claim.kind == "present"
        slots = {"digit": claim.digit, "times": _TIMES[claim.times if present else claim.times - 1]}
        if present:
            return Message("Suppose {digit} appears at least {times}.", **slots)
        return Message("Suppose {digit} appears at most {times}.", **slots)
    if claim.position is None:
        if claim.kind == "present":
            return Message("Suppose {digit} is in.", digit=claim.digit)
        return Message("Suppose {digit} is out.", digit=claim.digit)
    if claim.kind == "at":
        return Message("Suppose {digit} is {place}.", digit=claim.digit, place=PLACES[claim.position])
    return Message("Suppose {digit} is not {place}.", digit=claim.digit, place=PLACES[claim.position])


def state_group(group: Group) -> Message:
    return PluralMessage(
        "Exactly {count} of the digits {digits} is in.",
        "Exactly {count} of the digits {digits} are in.",
        group.count,
        digits=all_of(in_order(group.digits)),
    )


def conclude_group(group: Group) -> Message:
    return PluralMessage(
        "So exactly {count} of the digits {digits} is in.",
        "So exactly {count} of the digits {digits} are in.",
        group.count,
        digits=all_of(in_order(group.digits)),
    )


def only_where_they_stand(digits: list[str], row: int) -> tuple[Message, Message]:
    """The sentence on its own, and as a conclusion."""
    slots = {"digits": all_of(digits), "row": row}
    return (
        PluralMessage(
            "{digits} is either out, or just where row {row} has it.",
            "Each of {digits} is either out, or just where row {row} has it.",
            len(digits),
            **slots,
        ),
        PluralMessage(
            "So {digits} is either out, or just where it stands.",
            "So each of {digits} is either out, or just where it stands.",
            len(digits),
            **slots,
        ),
    )


def not_where_they_stand(digits: list[str], row: int) -> tuple[Message, Message]:
    """The sentence on its own, and as a conclusion."""
    return (
        Message("{digits} are not where row {row} has them.", digits=all_of(digits), row=row),
        Message("So {digits} are not where row {row} has them.", digits=all_of(digits), row=row),
    )


def _statements(claims: int) -> Iterator[tuple[Message, Message]]:
    """Each sentence twice: on its own, and as a conclusion."""
    # A ceiling with the floor just under it is an exact count.
    exact = [each for each in claims_in(claims & CEILINGS) if claims & held(each.times - 1, each.digit)]
    claims &= ~union(each.bit | held(each.times - 1, each.digit) for each in exact)
    for each in exact:
        slots = {"digit": each.digit, "times": _TIMES[each.times - 1]}
        yield (
            Message("{digit} appears exactly {times}.", **slots),
            Message("So {digit} appears exactly {times}.", **slots),
        )
    found = claims_in(claims & ~(REPETITIONS | CEILINGS))
    if digits := in_order(claim.digit for claim in found if claim.kind == "present"):
        count, listed = len(digits), all_of(digits)
        yield (
            PluralMessage("{digits} is in.", "{digits} are in.", count, digits=listed),
            PluralMessage("So {digits} is in.", "So {digits} are in.", count, digits=listed),
        )
    if digits := in_order(claim.digit for claim in found if claim.kind == "absent"):
        count, listed = len(digits), all_of(digits)
        yield (
            PluralMessage("{digits} is out.", "{digits} are out.", count, digits=listed),
            PluralMessage("So {digits} is out.", "So {digits} are out.", count, digits=listed),
        )
    yield from _bounds(claims)
    for claim in found:
        if claim.kind == "at" and claim.position:
            slots = {"digit": claim.digit, "place": PLACES[claim.position]}
            yield Message("{digit} is {place}.", **slots), Message("So {digit} is {place}.", **slots)
    yield from _crossed_out([claim for claim in found if claim.kind == "not_at"])


def _bounds(claims: int) -> Iterator[tuple[Message, Message]]:
    for claim in claims_in(claims & REPETITIONS):
        slots = {"digit": claim.digit, "times": _TIMES[claim.times]}
        yield (
            Message("{digit} appears at least {times}.", **slots),
            Message("So {digit} appears at least {times}.", **slots),
        )
    ceilings = claims_in(claims & CEILINGS)
    for most in sorted({claim.times - 1 for claim in ceilings}):
        digits, times = in_order(claim.digit for claim in ceilings if claim.times - 1 == most), _TIMES[most]
        if len(digits) == 1:
            yield (
                Message("{digit} appears at most {times}.", digit=digits[0], times=times),
                Message("So {digit} appears at most {times}.", digit=digits[0], times=times),
            )
        else:
            yield (
                Message("{digits} each appear at most {times}.", digits=all_of(digits), times=times),
                Message("So {digits} each appear at most {times}.", digits=all_of(digits), times=times),
            )


def _crossed_out(cells: list[Claim]) -> Iterator[tuple[Message, Message]]:
    """Sentences that rule out cells, grouped by digit or by position, whichever takes fewer words."""
    by_digit, by_position = defaultdict(list), defaultdict(list)
    for cell in cells:
        by_digit[cell.digit].append(PLACES[cell.position or 0])
        by_position[cell.position or 0].append(cell.digit)
    # Each sentence by position is two words longer.
    if 2 * len(by_position) <= len(by_digit):
        for position, digits in by_position.items():
            slots = {"place": PLACES[position], "digits": any_of(in_order(digits))}
            yield (
                Message("The {place} digit is not {digits}.", **slots),
                Message("So the {place} digit is not {digits}.", **slots),
            )
    else:
        for digit, places in by_digit.items():
            listed = any_of(places)
            yield (
                Message("{digit} is not {places}.", digit=digit, places=listed),
                Message("So {digit} is not {places}.", digit=digit, places=listed),
            )
