"""Every fact that the clues force, each with its whole argument."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bullcow.coach.logic.claims import Kind, claims_in, row_numbers
from bullcow.coach.logic.constraints import TECHNIQUES
from bullcow.coach.logic.deduction import difficulty
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.wording.explanations import Explainer
from bullcow.coach.wording.statements import conclude, state
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.filtering import parsed


@dataclass(frozen=True, slots=True)
class Fact:
    kind: Kind
    digit: str
    position: int | None
    rows: tuple[int, ...]  # These rows alone prove the fact.
    technique: str  # the hardest technique in its argument
    text: str
    argument: tuple[str, ...]


def facts(rules: Rules, clues: Iterable[Clue]) -> list[Fact]:
    """All that the clues force and the rules alone do not, easiest first. Raises `Contradiction`."""
    return [
        replace(fact, text=str(fact.text), argument=tuple(map(str, fact.argument)))
        for fact in translatable_facts(rules, clues)
    ]


def translatable_facts(rules: Rules, clues: Iterable[Clue]) -> list[Fact]:
    evidence = Evidence(rules, parsed(rules, clues))
    deduction, explainer = evidence.prove_all(), Explainer(rules, evidence.clues, {})
    found = []
    for bit, source in deduction.sources.items():
        (claim,), derivation = claims_in(bit), deduction.derivations[source]
        if claim.times > 1:
            continue  # `Fact` has no kind for how often a digit appears.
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
