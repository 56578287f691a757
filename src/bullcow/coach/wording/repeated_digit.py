"""The wording of an inference about how often a digit appears, in a game with repeats."""

from bullcow.coach.logic.claims import PLACEMENTS, claims_in, deny
from bullcow.coach.logic.suppositions import Inference
from bullcow.coach.wording.statements import PLACES, conclude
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
    return sentences(reason, conclude(conclusions) if conclusions else None)


def _places(claims: int) -> list[Message]:
    return [PLACES[claim.position or 0] for claim in claims_in(claims)]
