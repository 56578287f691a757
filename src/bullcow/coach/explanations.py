"""The coach's arguments. They say "right" and "in place", which fit both vocabularies.

Unlike the rest of what a player reads, they are put together from English clauses, and are not translated.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bullcow.coach.claims import PRESENCES, Claim, claims_in, deny, given_by, row_numbers
from bullcow.coach.constraints import Constraint
from bullcow.coach.deduction import Derivation, Step
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue

ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def rows_named(rows: Sequence[int]) -> str:
    return f"row{'s' if len(rows) > 1 else ''} {listed(rows)}"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def state(claims: int) -> str:
    """Claims as one clause: "3 and 5 are in, and 7 is not second"."""
    found = claims_in(claims)
    parts = []
    for kind, word in ("present", "in"), ("absent", "out"):
        if digits := [claim.digit for claim in found if claim.kind == kind]:
            parts.append(f"{listed(digits)} {'are' if len(digits) > 1 else 'is'} {word}")
    parts += [f"{claim.digit} is {_place(claim)}" for claim in found if claim.kind == "at"]
    denied = [claim for claim in found if claim.kind == "not_at"]
    if len(denied) > 1 and len({claim.position for claim in denied}) == 1:
        parts.append(f"the {_place(denied[0])} digit is not {listed((c.digit for c in denied), 'or')}")
    else:
        for digit in dict.fromkeys(claim.digit for claim in denied):
            parts.append(f"{digit} is not {listed((_place(c) for c in denied if c.digit == digit), 'or')}")
    crowded = len(parts) > 1 and any(" and " in part or " or " in part for part in parts)
    return f"{', '.join(parts[:-1])}, and {parts[-1]}" if crowded else listed(parts)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def _place(claim: Claim) -> str:
    return ORDINALS[claim.position or 0]


def _right(count: int) -> str:
    return _counted(count, "right digit") if count else "no right digit"


def _placed(count: int) -> str:
    return f"{_counted(count, 'digit') if count else 'no digit'} in place"


def _digits(claims: int, joiner: str = "and") -> str:
    return listed(dict.fromkeys(claim.digit for claim in claims_in(claims)), joiner)


class Explainer:
    def __init__(self, rules: Rules, clues: Sequence[Clue]) -> None:
        self._rules, self._clues = rules, clues
        self._obvious = given_by(rules) & PRESENCES  # where every code holds every digit, that goes unsaid

    def lines(self, derivations: Sequence[Derivation]) -> list[str]:
        """An argument, a step to a line. A line that starts with a space stands under a "suppose"."""
        told = [
            derivation
            for derivation in derivations
            if derivation is derivations[-1] or not _goes_without_saying(derivation)
        ]
        return [line for derivation in told for line in self._derivation(derivation)]

    def _derivation(self, derivation: Derivation) -> list[str]:
        conclusion = state(derivation.conclusions)
        if not derivation.steps:
            return [
                f"There is no short argument for this one. Checking every number against "
                f"{rows_named(row_numbers(derivation.rows))} shows that {conclusion}."
            ]
        if not derivation.supposes:
            return [self._step(replace(derivation.steps[0], conclusions=derivation.conclusions))]
        *steps, last = derivation.steps
        supposed = deny(derivation.conclusions)
        inner = [
            f"Then {state(step.conclusions)}." if _follows_from(step, supposed) else self._step(step)
            for step in _merged(steps)
        ]
        inner.append(self._impossible(last))
        return [f"Suppose {state(supposed)}.", *(f" {line}" for line in inner), f"So {conclusion}."]

    def _step(self, step: Step) -> str:
        constraint, so = step.constraint, state(step.conclusions)
        premises = step.premises & ~self._obvious
        if constraint.topic in ("place", "digit"):
            return sentence(f"{state(premises)}, so {so}") if constraint.caps_right else _only_one_left(step)
        described = self._describe(constraint)
        if len(constraint.rows) > 1:
            known = f"We know that {state(premises)}. " if premises else ""
            return f"{described}. {known}That works only if {so}."
        if premises:
            return f"{described}{_count_used_up(constraint, premises)}. So {so}."
        if constraint.topic == "cows":
            return f"{described}, so each of its digits is either out or just where it stands. So {so}."
        return f"{described}, so {so}."

    def _impossible(self, step: Step) -> str:
        constraint, premises = step.constraint, step.premises & ~self._obvious
        if constraint.topic == "place":
            place = _place(claims_in(premises)[0])
            if constraint.caps_right:
                return f"But {_digits(premises)} cannot share the {place} place."
            return f"But then no digit is left for the {place} place."
        if constraint.topic == "digit":
            if constraint.caps_right:
                both = listed(_place(claim) or "out" for claim in claims_in(premises))
                return f"But {_digits(premises)} cannot be {both} at once."
            return f"But then {_digits(premises)}, which is in, has no place left."
        verdict = (
            f"{rows_named(constraint.rows)} cannot both be right"
            if len(constraint.rows) == 2
            else "that is impossible"
        )
        if len(constraint.rows) == 1:
            verdict = f"row {constraint.rows[0]} is impossible"
        if constraint.topic == "bulls" and not constraint.caps_right:
            ruled_out = _digits(premises, "or")
            return f"{self._describe(constraint)}. But that cannot include the {ruled_out}, so {verdict}."
        return f"{self._describe(constraint)}. But {state(premises)}, so {verdict}."

    def _describe(self, constraint: Constraint) -> str:
        """What the rules or the rows say, without a full stop."""
        length = self._rules.digits
        if constraint.topic == "length":
            return f"The number has {_counted(length, 'digit')}"
        if len(constraint.rows) > 1:
            return self._sum(constraint) if constraint.topic == "sum" else self._difference(constraint)
        clue = self._clues[constraint.rows[0] - 1]
        row, score = f"Row {constraint.rows[0]} ({clue.guess})", clue.score
        if constraint.topic == "bulls":
            return f"{row} has {'every digit in place' if score.bulls == length else _placed(score.bulls)}"
        if constraint.topic == "cows":
            return f"{row} has {_right(score.cows)} in a wrong place"
        if score.digits == length:
            return f"{row} has all the right digits"
        if constraint.topic == "digits":
            return f"{row} has {_right(score.digits)}"
        others = listed(digit for digit in self._rules.alphabet if digit not in clue.guess)
        rest = f"The other {length - score.digits}" if score.digits else f"All {length}"
        return f"{row} has {_right(score.digits)}. {rest} must be among {others}"

    def _difference(self, constraint: Constraint) -> str:
        (first, second), (a, b) = constraint.rows, (self._clues[row - 1] for row in constraint.rows)
        one, other = f"Row {first} ({a.guess})", f"row {second} ({b.guess})"
        if constraint.topic == "more_digits":
            old, new = (listed(d for d in x.guess if d not in y.guess) for x, y in ((a, b), (b, a)))
            return (
                f"{one} has {_right(a.score.digits)}, and {other} has {b.score.digits or 'none'}. "
                f"They have the same digits, except for {old} in row {first} and {new} in row {second}"
            )
        moved = [ORDINALS[n] for n, (x, y) in enumerate(zip(a.guess, b.guess, strict=True), 1) if x != y]
        lead = a.score.bulls - b.score.bulls
        there = (
            f"row {first if lead > 0 else second} must get {abs(lead)} more"
            if lead
            else "they must do equally well"
        )
        return (
            f"{one} has {_placed(a.score.bulls)}, and {other} has {b.score.bulls or 'none'}. "
            f"They differ only in the {listed(moved)} place{'s' if len(moved) > 1 else ''}, so there {there}"
        )

    def _sum(self, constraint: Constraint) -> str:
        clues = [self._clues[row - 1] for row in constraint.rows]
        total, length = sum(clue.score.digits for clue in clues), self._rules.digits
        rows = listed(f"{row} ({clue.guess})" for row, clue in zip(constraint.rows, clues, strict=True))
        twice = [digit for digit in clues[0].guess if digit in clues[1].guess]
        never = [digit for digit in self._rules.alphabet if all(digit not in clue.guess for clue in clues)]
        notes = [f"a right digit that both hold ({listed(twice, 'or')}) is counted twice"] if twice else []
        notes += [f"one that they leave out ({listed(never, 'or')}) is not counted"] if never else []
        told = ", and ".join(notes if twice else ["they share no digit", *notes])
        return (
            f"Rows {rows} have {_right(total)} between them, and the number has {length}. "
            + sentence(told)[:-1]
        )


def _goes_without_saying(derivation: Derivation) -> bool:
    """That a digit which is out is not second, for instance."""
    step = derivation.steps[0] if derivation.steps and not derivation.supposes else None
    return step is not None and not step.constraint.rank and claims_in(step.premises)[0].kind == "absent"


def _follows_from(step: Step, claim: int) -> bool:
    return not step.constraint.rank and step.premises == claim


def _merged(steps: Sequence[Step]) -> list[Step]:
    """Steps that merely follow, and not from each other, go on one line."""
    merged: list[Step] = []
    for step in steps:
        last = merged[-1] if merged else None
        if last and not (step.constraint.rank or last.constraint.rank or step.premises & last.conclusions):
            both = claims_in(step.premises | last.premises)
            if len(both) == 1 or all(claim.kind == "absent" for claim in both):
                step = Step(
                    step.constraint,
                    step.premises | last.premises,
                    step.conclusions | merged.pop().conclusions,
                )
        merged.append(step)
    return merged


def _only_one_left(step: Step) -> str:
    (claim,) = claims_in(step.conclusions)
    if step.constraint.topic == "place":
        if step.premises.bit_count() > 6:
            return (
                f"Every digit but {claim.digit} is out or cannot be {_place(claim)}. So {state(claim.bit)}."
            )
        others = _digits(step.premises, "or")
        return f"The {_place(claim)} digit cannot be {others}, so it is {claim.digit}."
    places = listed(
        [_place(other) for other in claims_in(step.premises) if other.position] or ["elsewhere"], "or"
    )
    if claim.kind == "absent":
        return f"{claim.digit} cannot be {places}, so it is out."
    return f"{claim.digit} is in, but it cannot be {places}. So it is {_place(claim)}."


def _count_used_up(constraint: Constraint, premises: int) -> str:
    """How the known claims use up a row's count."""
    if not constraint.caps_right:
        if constraint.topic == "bulls":
            return f", but not the {_digits(premises, 'or')}"
        return f", and {state(premises)}"
    named = (
        _digits(premises) if constraint.topic != "cows" else f"{_digits(premises)}, since {state(premises)}"
    )
    return f", and {'that is the' if premises.bit_count() == 1 else 'those are'} {named}"
