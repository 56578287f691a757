"""The next hint: where to look, the step to take, and a guess to play."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.hints.notes import checked_claims
from bullcow.coach.hints.suggestion import Suggestion, suggest
from bullcow.coach.logic.claims import Claim, at, bits_of, deny, implied_by
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.steps import Finding, Step, StepFinder
from bullcow.core.message import Message, PluralMessage, all_of, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue


@dataclass(frozen=True, slots=True)
class Hint:
    """A front end shows `look`, the step's text, its argument and the advice, each only when asked."""

    # The player's notes hold these steps already, so they count as found without being shown.
    noted: list[Step]
    # This says where to look, or else that nothing new is certain. It is empty before the first guess, unless
    # there is a step.
    look: str
    step: Step | None
    advice: Suggestion


def next_hint(
    rules: Rules, clues: Sequence[Clue], found: Sequence[Finding] = (), notes: Sequence[Claim] = ()
) -> Hint:
    """`found` has an item for each step so far, in order, so that the new one can name those that it uses."""
    for finding in found:
        check_finding(rules, finding)
    evidence, noted = Evidence(rules, clues), list[Step]()
    in_notes = true_notes(rules, notes, evidence.forced)
    advice = suggest(evidence, in_notes | bits_of(fact for finding in found for fact in finding.facts))
    for step in StepFinder(evidence, found):
        if not is_noted(step, in_notes):
            return Hint(noted, where_to_look(step), step, advice)
        noted.append(step)
    return Hint(noted, Message("Nothing new is certain.") if clues else "", None, advice)


def true_notes(rules: Rules, notes: Sequence[Claim], forced: int) -> int:
    """The notes that are among `forced`, with what goes without saying."""
    true = bits_of(checked_claims(rules, notes)) & forced
    return true | implied_by(true, rules)


def is_noted(step: Step, in_notes: int) -> bool:
    settled = at(0, step.group.digits) & ~deny(in_notes) if step.group else bits_of(step.finding.facts)
    return not settled & ~in_notes


def where_to_look(step: Step) -> Message:
    rows = PluralMessage(
        "Look at row {rows}.", "Look at rows {rows}.", len(step.rows), rows=all_of(step.rows)
    )
    uses = PluralMessage("Use step {steps}.", "Use steps {steps}.", len(step.uses), steps=all_of(step.uses))
    return sentences(rows if step.rows else None, uses if step.uses else None)


def check_finding(rules: Rules, finding: Finding) -> None:
    digits = finding.group.digits if finding.group else ""
    checked_claims(rules, [*finding.facts, *(Claim("present", digit) for digit in digits)])
