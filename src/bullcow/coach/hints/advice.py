"""Help during a game, for both front ends. It sees the clues, never the secret."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bullcow.coach.hints.facts import chart
from bullcow.coach.hints.notes import Objection, object_to_notes
from bullcow.coach.logic.claims import PRESENCES, Claim, at, bits_of, deny, implied_by, shared_by
from bullcow.coach.logic.evidence import Reasoning
from bullcow.coach.steps import Finding, Step, Steps
from bullcow.coach.wording.explanations import use_steps
from bullcow.coach.wording.statements import digits_in
from bullcow.core.errors import Refusal
from bullcow.core.message import Message, PluralMessage, all_of, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, broken_rows
from bullcow.solver.choosing import choose
from bullcow.solver.codes import Codes, score_keys, unpack
from bullcow.solver.filtering import fitting_some

MAX_LISTED = 30  # candidates


@dataclass(frozen=True, slots=True)
class Advice:
    remaining: int
    guess: str
    can_win: bool
    text: str  # the guess, and why it is good


@dataclass(frozen=True, slots=True)
class Hint:
    """Show `look`, then the step's text, then its argument, then the advice, each only when asked for."""

    noted: list[Step]  # steps that the player's notes hold already. They join what has been found, unshown
    look: str  # where to look. Without a step, that nothing new is certain, or nothing at all
    step: Step | None
    advice: Advice


@dataclass(frozen=True, slots=True)
class Survey:
    remaining: int
    candidates: list[str] | None  # None if there are too many to list
    chart: list[dict[str, int]]  # for each position, how many candidates have each digit there


def next_hint(
    rules: Rules, clues: Sequence[Clue], found: Sequence[Finding] = (), notes: Sequence[Claim] = ()
) -> Hint:
    """`found` has an item for each step so far, in order, so that the new one can name those that it uses."""
    for finding in found:
        _check_finding(rules, finding)
    reasoning, noted = Reasoning(rules, clues), list[Step]()
    in_notes = bits_of(_checked(rules, notes)) & reasoning.forced
    in_notes |= implied_by(in_notes, rules)
    advice = _advice(rules, clues, reasoning.candidates, reasoning.forced | reasoning.given)
    for step in Steps(reasoning, found):
        settled = at(0, step.group.digits) & ~deny(in_notes) if step.group else bits_of(step.finding.facts)
        if settled & ~in_notes:
            return Hint(noted, _where_to_look(step), step, advice)
        noted.append(step)
    return Hint(noted, Message("Nothing new is certain.") if clues else "", None, advice)


def _where_to_look(step: Step) -> Message:
    rows = PluralMessage(
        "Look at row {rows}.", "Look at rows {rows}.", len(step.rows), rows=all_of(step.rows)
    )
    return sentences(rows if step.rows else None, use_steps(step.uses) if step.uses else None)


def advise(rules: Rules, clues: Sequence[Clue]) -> Advice:
    codes = fitting_some(rules, clues)
    return _advice(rules, clues, codes, shared_by(rules, codes))


def _advice(rules: Rules, clues: Sequence[Clue], codes: Codes, certain: int) -> Advice:
    guess = choose(rules, clues, codes)
    can_win = not any(broken_rows(clues, guess))
    if len(codes) == 1:
        return Advice(1, guess, can_win, Message("Only {guess} fits every row.", guess=guess))
    in_doubt = at(0, guess) & PRESENCES & ~(certain | deny(certain))
    untried = in_doubt & ~at(0, "".join({digit for clue in clues for digit in clue.guess}))
    worst = int(np.bincount(score_keys(codes, guess)).max())
    if tested := digits_in(untried or in_doubt):
        reason = PluralMessage(
            "It tests {digits}, and at most {count} number can be left.",
            "It tests {digits}, and at most {count} numbers can be left.",
            worst,
            digits=all_of(tested),
        )
    else:
        reason = PluralMessage(
            "It tests a new order, and at most {count} number can be left.",
            "It tests a new order, and at most {count} numbers can be left.",
            worst,
        )
    chance = (
        Message("It could also be the number.")
        if can_win
        else Message("It is a probe: it cannot win, but its score will tell you a lot.")
    )
    return Advice(
        len(codes),
        guess,
        can_win,
        sentences(Message("A good guess is {guess}.", guess=guess), reason, chance),
    )


def survey(rules: Rules, clues: Sequence[Clue]) -> Survey:
    codes = fitting_some(rules, clues)
    few = [unpack(code, rules.digits) for code in codes] if len(codes) <= MAX_LISTED else None
    return Survey(len(codes), few, chart(rules, codes))


def check_notes(rules: Rules, clues: Sequence[Clue], notes: Sequence[Claim]) -> list[Objection]:
    return object_to_notes(Reasoning(rules, clues), _checked(rules, notes))


def _check_finding(rules: Rules, finding: Finding) -> None:
    digits = finding.group.digits if finding.group else ""
    _checked(rules, [*finding.facts, *(Claim("present", digit) for digit in digits)])


def _checked(rules: Rules, claims: Sequence[Claim]) -> Sequence[Claim]:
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
