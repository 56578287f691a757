"""Checking a player's notes against the rows."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.claims import Claim, claims_in, deny, each_bit, row_numbers, union
from bullcow.coach.reasoning import Reasoning
from bullcow.core.message import ContextMessage, Message, PluralMessage, all_of
from bullcow.core.rules import Rules
from bullcow.solver.codes import MASK_SHIFT, Codes

_POSITIONS = {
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


@dataclass(frozen=True, slots=True)
class Objection:
    rows: tuple[int, ...]
    text: str


def object_to_notes(reasoning: Reasoning, notes: Sequence[Claim]) -> list[Objection]:
    """A note that is merely unproved gets no objection, since the coach does not know the secret."""
    found = []
    for note in each_bit(union(note.bit for note in notes)):
        opposite = deny(note)
        if opposite & (reasoning.forced | reasoning.given):
            rows = row_numbers(reasoning.derivations[opposite].rows) if opposite & reasoning.forced else ()
            (claim,) = claims_in(note)
            found.append(Objection(rows, _against_rows(claim, rows) if rows else _against_rules(claim)))
    if not found and not len(_fitting_notes(reasoning.rules, reasoning.candidates, notes)):
        found.append(
            Objection(
                (), Message("Each of your notes could be true, but no number fits them all and the rows.")
            )
        )
    return found


def _against_rows(note: Claim, rows: Sequence[int]) -> Message:
    slots = {**_slots(note), "rows": all_of(rows)}
    match note.kind:
        case "present":
            return PluralMessage(
                "Your notes say that {digit} is in, but by row {rows}, {digit} is out.",
                "Your notes say that {digit} is in, but by rows {rows}, {digit} is out.",
                len(rows),
                **slots,
            )
        case "absent":
            return PluralMessage(
                "Your notes say that {digit} is out, but by row {rows}, {digit} is in.",
                "Your notes say that {digit} is out, but by rows {rows}, {digit} is in.",
                len(rows),
                **slots,
            )
        case "at":
            return PluralMessage(
                "Your notes say that {digit} is {position}, but by row {rows}, {digit} is not {position}.",
                "Your notes say that {digit} is {position}, but by rows {rows}, {digit} is not {position}.",
                len(rows),
                **slots,
            )
        case "not_at":
            return PluralMessage(
                "Your notes say that {digit} is not {position}, but by row {rows}, {digit} is {position}.",
                "Your notes say that {digit} is not {position}, but by rows {rows}, {digit} is {position}.",
                len(rows),
                **slots,
            )


def _against_rules(note: Claim) -> Message:
    slots = _slots(note)
    match note.kind:
        case "present":
            return Message("Your notes say that {digit} is in, but by the rules, {digit} is out.", **slots)
        case "absent":
            return Message("Your notes say that {digit} is out, but by the rules, {digit} is in.", **slots)
        case "at":
            return Message(
                "Your notes say that {digit} is {position}, but by the rules, {digit} is not {position}.",
                **slots,
            )
        case "not_at":
            return Message(
                "Your notes say that {digit} is not {position}, but by the rules, {digit} is {position}.",
                **slots,
            )


def _slots(note: Claim) -> dict[str, str]:
    return {"digit": note.digit, "position": _POSITIONS[note.position] if note.position else ""}


def _fitting_notes(rules: Rules, codes: Codes, notes: Sequence[Claim]) -> Codes:
    for note in set(notes):
        if note.position:
            holds = (codes >> 4 * (rules.digits - note.position)) & 15 == int(note.digit)
        else:
            holds = (codes >> (MASK_SHIFT + int(note.digit))) & 1 == 1
        codes = codes.compress(holds if note.kind in ("present", "at") else ~holds)
    return codes
