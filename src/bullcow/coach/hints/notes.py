"""Checking a player's notes against the rows."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.logic.claims import Claim, bits_of, claims_in, deny, each_bit, is_true_of, row_numbers
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.wording.statements import PLACES
from bullcow.core.errors import Refusal
from bullcow.core.message import Message, PluralMessage, all_of
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.codes import Codes


@dataclass(frozen=True, slots=True)
class Objection:
    rows: tuple[int, ...]
    text: str


def objections_to(rules: Rules, clues: Sequence[Clue], notes: Sequence[Claim]) -> list[Objection]:
    """A note that is merely unproved gets no objection, since the coach does not know the secret."""
    evidence, notes = Evidence(rules, clues), checked_claims(rules, notes)
    found, deduction = [], None
    for note in each_bit(bits_of(notes)):
        opposite = deny(note)
        if opposite & (evidence.forced | evidence.given):
            rows: tuple[int, ...] = ()
            if opposite & evidence.forced:
                deduction = deduction or evidence.prove_all()
                rows = row_numbers(deduction.derivations[deduction.sources[opposite]].rows)
            (claim,) = claims_in(note)
            found.append(Objection(rows, _against_rows(claim, rows) if rows else _against_rules(claim)))
    if not found and not len(_fitting_notes(rules, evidence.candidates, notes)):
        found.append(
            Objection(
                (), Message("Each of your notes could be true, but no number fits them all and the rows.")
            )
        )
    return found


def checked_claims(rules: Rules, claims: Sequence[Claim]) -> Sequence[Claim]:
    most = rules.digits if rules.repeats else 1
    for claim in claims:
        places = range(1, rules.digits + 1) if claim.kind in ("at", "not_at") else [None]
        if (
            claim.digit not in set(rules.alphabet)
            or claim.position not in places
            or not 1 <= claim.times <= most
        ):
            raise Refusal(
                "bad_note", Message("A note names a digit or a position that this game does not have.")
            )
    return claims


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
    return {"digit": note.digit, "position": PLACES[note.position] if note.position else ""}


def _fitting_notes(rules: Rules, codes: Codes, notes: Sequence[Claim]) -> Codes:
    for note in set(notes):
        codes = codes.compress(is_true_of(note, rules, codes))
    return codes
