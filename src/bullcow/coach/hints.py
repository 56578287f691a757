"""The facts that the clues force, each with its argument, and the next one to give as a hint."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from bullcow.coach.claims import Claim, Kind, claims_in, row_numbers, union
from bullcow.coach.constraints import TECHNIQUES
from bullcow.coach.deduction import Derivation
from bullcow.coach.explanations import Explainer, sentence, state
from bullcow.coach.reasoning import Reasoning
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score, score
from bullcow.solver.codes import Codes
from bullcow.solver.filtering import parsed


@dataclass(frozen=True, slots=True)
class Fact:
    kind: Kind
    digit: str
    position: int | None
    rows: tuple[int, ...]  # these alone prove it
    technique: str  # the hardest in its argument
    text: str
    argument: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Explanation:
    """A fact, the rows that prove it, and the argument."""

    rows: tuple[int, ...]
    fact: str
    argument: tuple[str, ...]
    claims: tuple[Claim, ...]  # to be passed back as known, so that they are not given twice


def facts(rules: Rules, clues: Iterable[Clue]) -> list[Fact]:
    """All that the clues force and the rules alone do not, easiest first. Raises `Contradiction`."""
    reasoning, found = Reasoning(rules, parsed(rules, clues)), []
    for derivation in reasoning.easiest_first():
        for claim in claims_in(derivation.conclusions):
            explained, technique = explain(reasoning, claim.bit), TECHNIQUES[derivation.rank]
            found.append(
                Fact(
                    claim.kind,
                    claim.digit,
                    claim.position,
                    explained.rows,
                    technique,
                    explained.fact,
                    explained.argument,
                )
            )
    return found


def next_explanation(reasoning: Reasoning, known: Iterable[Claim]) -> Explanation | None:
    """The easiest fact that neither is among `known` nor merely follows from them."""
    seen = _with_consequences(reasoning, union(claim.bit for claim in known) & reasoning.forced)
    for derivation in reasoning.easiest_first():
        if (new := derivation.conclusions & ~seen) and not _merely_follows(derivation):
            return explain(reasoning, new, seen)
    return None


def explain(reasoning: Reasoning, claims: int, known: int = 0) -> Explanation:
    argument = reasoning.argument(claims, known)
    lines = Explainer(reasoning.rules, reasoning.clues).lines(argument)
    rows = row_numbers(union(derivation.rows for derivation in argument))
    return Explanation(rows, sentence(state(claims)), tuple(lines), tuple(claims_in(claims)))


def solution(reasoning: Reasoning) -> Explanation:
    """The argument for every digit's place, where only one candidate is left."""
    places = union(claim.bit for claim in claims_in(reasoning.forced) if claim.kind == "at")
    return explain(reasoning, places)


def _merely_follows(derivation: Derivation) -> bool:
    return bool(derivation.steps) and not (derivation.supposes or derivation.steps[0].constraint.rank)


def _with_consequences(reasoning: Reasoning, claims: int) -> int:
    """Someone who knows that 5 is first need not be explained that it is in, or that 3 is not first."""
    claims |= reasoning.given
    positions = range(1, reasoning.rules.digits + 1)
    for claim in claims_in(claims):
        if claim.kind in ("at", "absent"):
            claims |= union(Claim("not_at", claim.digit, p).bit for p in positions if p != claim.position)
        if claim.kind == "at":
            others = (digit for digit in "0123456789" if digit != claim.digit)
            claims |= Claim("present", claim.digit).bit
            claims |= union(Claim("not_at", digit, claim.position).bit for digit in others)
    return claims


def first_broken_row(clues: Sequence[Clue], guess: str) -> tuple[int, Score] | None:
    """The first row that `guess` breaks, with the score that the row would have if it were the secret."""
    scores = ((row, clue, score(guess, clue.guess)) for row, clue in enumerate(clues, 1))
    return next(((row, would) for row, clue, would in scores if would != clue.score), None)


def chart(rules: Rules, codes: Codes) -> list[dict[str, int]]:
    """For each position, how many candidates have each digit there."""
    counts = (
        np.bincount(((codes >> 4 * shift) & 15).view(np.int64), minlength=10)
        for shift in reversed(range(rules.digits))
    )
    return [{digit: int(count[int(digit)]) for digit in rules.alphabet} for count in counts]
