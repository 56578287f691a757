"""Checking a player's notes against the rows."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.claims import Claim, deny, each, numbers, union
from bullcow.coach.explanations import rows_named, state
from bullcow.coach.reasoning import Reasoning
from bullcow.core.rules import Rules
from bullcow.solver.codes import MASK_SHIFT, Codes


@dataclass(frozen=True, slots=True)
class Objection:
    rows: tuple[int, ...]
    text: str


def object_to_notes(reasoning: Reasoning, notes: Sequence[Claim]) -> list[Objection]:
    """A note that is merely unproved gets no objection, since the coach does not know the secret."""
    found = []
    for note in each(union(note.bit for note in notes)):
        opposite = deny(note)
        if opposite & (reasoning.forced | reasoning.given):
            rows = numbers(reasoning.proofs[opposite].rows) if opposite & reasoning.forced else ()
            source = rows_named(rows) if rows else "the rules"
            found.append(
                Objection(rows, f"Your notes say that {state(note)}, but by {source}, {state(opposite)}.")
            )
    if not found and not len(_fitting_notes(reasoning.rules, reasoning.candidates, notes)):
        found.append(
            Objection((), "Each of your notes could be true, but no number fits them all and the rows.")
        )
    return found


def _fitting_notes(rules: Rules, codes: Codes, notes: Sequence[Claim]) -> Codes:
    for note in set(notes):
        if note.position:
            holds = (codes >> 4 * (rules.digits - note.position)) & 15 == int(note.digit)
        else:
            holds = (codes >> (MASK_SHIFT + int(note.digit))) & 1 == 1
        codes = codes.compress(holds if note.kind in ("present", "at") else ~holds)
    return codes
