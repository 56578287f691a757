"""A guess to play next, with the way that a person could build it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.logic.claims import ABSENCES, PLACEMENTS, PRESENCES, at, claims_in
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.method.account import account
from bullcow.coach.method.building import build
from bullcow.coach.wording.explanations import Line, Mark
from bullcow.coach.wording.statements import state
from bullcow.core.message import Message, sentences
from bullcow.solver.codes import unpack


@dataclass(frozen=True, slots=True)
class Suggestion:
    guess: str  # It fits every row.
    text: str  # This names the guess, and is told after the lines or without them.
    lines: Sequence[Line]


def suggest(evidence: Evidence, found: int = 0) -> Suggestion:
    """The guess is built from the claims that the player has `found`, as far as they are true."""
    rules, clues, codes = evidence.rules, evidence.clues, evidence.candidates
    known = found & evidence.forced & (PRESENCES | ABSENCES | PLACEMENTS)
    attempt = build(rules, clues, claims_in(known))
    guess = attempt.number or unpack(codes[len(codes) // 2], rules.digits)
    if attempt.number:
        lines = account(clues, attempt)
    else:
        text = Message("Building a number here takes too many tries to show, so the computer has found one.")
        lines = [Line(text)]
    if attempt.number and known:
        placed = [claim for claim in claims_in(known) if claim.position]
        # A digit with a place is plainly in.
        told = known & ~at(0, "".join(claim.digit for claim in placed))
        marks = tuple(Mark(claim.digit, claim.position) for claim in claims_in(told))
        lines.insert(0, Line(sentences(Message("Start from what you know."), state(told)), (), marks))
    if len(codes) == 1:
        return Suggestion(guess, Message("Only {guess} fits every row.", guess=guess), lines)
    return Suggestion(guess, Message("A good guess is {guess}.", guess=guess), lines)
