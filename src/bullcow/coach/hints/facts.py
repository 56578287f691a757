"""Every fact that the clues force, each with its whole argument; and what else the clues tell."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from bullcow.coach.logic.claims import Kind, claims_in, row_numbers
from bullcow.coach.logic.constraints import TECHNIQUES
from bullcow.coach.logic.deduction import difficulty
from bullcow.coach.logic.evidence import Reasoning
from bullcow.coach.wording.explanations import Explainer
from bullcow.coach.wording.statements import conclude, state
from bullcow.core.rules import ALL_DIGITS, Rules
from bullcow.core.scoring import Clue
from bullcow.solver.codes import Codes, digits_at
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


def facts(rules: Rules, clues: Iterable[Clue]) -> list[Fact]:
    """All that the clues force and the rules alone do not, easiest first. Raises `Contradiction`."""
    return [
        replace(fact, text=str(fact.text), argument=tuple(map(str, fact.argument)))
        for fact in translatable_facts(rules, clues)
    ]


def translatable_facts(rules: Rules, clues: Iterable[Clue]) -> list[Fact]:
    reasoning = Reasoning(rules, parsed(rules, clues))
    deduction, explainer = reasoning.prove_all(), Explainer(rules, reasoning.clues, {})
    found = []
    for bit, source in deduction.sources.items():
        (claim,), derivation = claims_in(bit), deduction.derivations[source]
        if claim.times > 1:
            continue  # a step on the way, for which `Fact` has no kind
        lines = [line.text for each in deduction.argument(bit) for line in explainer.lines(each)]
        fact = Fact(
            claim.kind,
            claim.digit,
            claim.position,
            rows=row_numbers(derivation.rows),
            technique=TECHNIQUES[derivation.rank],
            text=state(bit),
            argument=(*lines, conclude(bit)) if bit != source else tuple(lines),
        )
        found.append(fact)
    return sorted(found, key=lambda fact: (difficulty(TECHNIQUES.index(fact.technique)), len(fact.rows)))


def chart(rules: Rules, codes: Codes) -> list[dict[str, int]]:
    """For each position, how many candidates have each digit there."""
    counts = (
        np.bincount(digits_at(codes, rules.digits, position), minlength=len(ALL_DIGITS))
        for position in range(1, rules.digits + 1)
    )
    return [{digit: int(count[int(digit)]) for digit in rules.alphabet} for count in counts]
