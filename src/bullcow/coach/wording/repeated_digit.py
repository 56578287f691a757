"""The wording of an inference about how often a digit appears, in a game with repeats."""

from bullcow.coach.logic.claims import AFFIRMATIONS, CEILINGS, PLACEMENTS, claims_in, deny
from bullcow.coach.logic.suppositions import Inference
from bullcow.coach.wording.one_count import toward_group
from bullcow.coach.wording.statements import PLACES, each_digit_in
from bullcow.core.message import Message, PluralMessage, all_of, any_of, sentences


def how_often(inference: Inference, conclusions: int) -> Message:
    constraint, premises = inference.constraint, inference.premises
    digit = claims_in(constraint.claims)[0].digit
    if constraint.caps_right:
        taken = _places(premises & PLACEMENTS)
        if not conclusions:
            return Message(
                "But the {digit} would be {places}, which is too often.", digit=digit, places=all_of(taken)
            )
        if conclusions & deny(PLACEMENTS):
            reason = Message("That uses up every {digit}.", digit=digit)
        else:
            reason = Message("The {digit} is {places}.", digit=digit, places=all_of(taken))
    elif not (left := _places(deny(constraint.claims & ~premises) & PLACEMENTS)):
        reason = Message("That leaves no place for the {digit}.", digit=digit)
    elif conclusions:
        reason = Message("The {digit} can only be {places}.", digit=digit, places=any_of(left))
    else:
        reason = PluralMessage(
            "But that leaves only {count} place for the {digit}.",
            "But that leaves only {count} places for the {digit}.",
            len(left),
            digit=digit,
        )
    return reason


def copies_in_row(inference: Inference) -> Message:
    """Why a row's right digits bound how often its repeated digit appears."""
    constraint, conclusions = inference.constraint, inference.conclusions
    digit, in_row = constraint.repeated, each_digit_in(constraint.claims)
    copies = in_row.count(digit)
    if not conclusions & CEILINGS:
        return Message(
            "Its digits other than {digit} can make at most {count}.",
            digit=digit,
            count=len(in_row) - copies - inference.premises.bit_count(),
        )
    only = Message("Only the {digit} can make that up.", digit=digit)
    each = Message(
        "The row repeats the {digit}, so one more {digit} in the number would score too.", digit=digit
    )
    is_exact = bool(conclusions & AFFIRMATIONS)
    return sentences(toward_group(inference), only if is_exact and copies < len(in_row) else None, each)


def _places(claims: int) -> list[Message]:
    return [PLACES[claim.position or 0] for claim in claims_in(claims)]
