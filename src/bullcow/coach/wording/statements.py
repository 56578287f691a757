"""Facts about digits, as sentences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from bullcow.coach.logic.claims import CEILINGS, REPETITIONS, Claim, Group, claims_in
from bullcow.core.message import ContextMessage, Message, PluralMessage, all_of, any_of, sentences

_KEYS = "1234567890"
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


def state(claims: int) -> Message:
    """The claims as sentences, such as "3 and 5 are in. 7 is not second", in a fixed order."""
    return sentences(*(plain for plain, _ in _statements(claims)))


def conclude(claims: int) -> Message:
    """The sentences of `state`, with "So" before the first."""
    (_, first), *rest = _statements(claims)
    return sentences(first, *(plain for plain, _ in rest))


def suppose(claim: Claim) -> Message:
    if claim.times > 1:
        return _times_statements(claim)[2]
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
    yield from (_times_statements(claim)[:2] for claim in claims_in(claims & (REPETITIONS | CEILINGS)))
    for claim in found:
        if claim.kind == "at" and claim.position:
            slots = {"digit": claim.digit, "place": PLACES[claim.position]}
            yield Message("{digit} is {place}.", **slots), Message("So {digit} is {place}.", **slots)
    yield from _crossed_out([claim for claim in found if claim.kind == "not_at"])


def _times_statements(claim: Claim) -> tuple[Message, Message, Message]:
    """How often a digit appears: as a plain sentence, as a conclusion, and as a supposition."""
    if claim.kind == "present":
        slots = {"digit": claim.digit, "times": _TIMES[claim.times]}
        return (
            Message("{digit} appears at least {times}.", **slots),
            Message("So {digit} appears at least {times}.", **slots),
            Message("Suppose {digit} appears at least {times}.", **slots),
        )
    slots = {"digit": claim.digit, "times": _TIMES[claim.times - 1]}
    return (
        Message("{digit} appears at most {times}.", **slots),
        Message("So {digit} appears at most {times}.", **slots),
        Message("Suppose {digit} appears at most {times}.", **slots),
    )


def _crossed_out(cells: list[Claim]) -> Iterator[tuple[Message, Message]]:
    """Sentences that rule out cells, grouped by digit or by position, whichever takes fewer."""
    by_digit, by_position = defaultdict(list), defaultdict(list)
    for cell in cells:
        by_digit[cell.digit].append(PLACES[cell.position or 0])
        by_position[cell.position or 0].append(cell.digit)
    if len(by_position) < len(by_digit):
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
