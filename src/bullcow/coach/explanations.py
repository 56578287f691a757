"""The coach's arguments. They say "right" and "in place", which fit both vocabularies.

Unlike the rest of what a player reads, they are put together from English clauses, and are not translated.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bullcow.coach.claims import Claim, at, deny, given_by, numbers, read
from bullcow.coach.constraints import Constraint
from bullcow.coach.deduction import Proof, Step
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue

ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_DIGITS_IN = at(0, "0123456789")


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def rows_named(rows: Sequence[int]) -> str:
    return f"row{'s' if len(rows) > 1 else ''} {listed(rows)}"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def state(claims: int) -> str:
    """Claims as one clause: "3 and 5 are in, and 7 is not second"."""
    found = read(claims)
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
    return listed(dict.fromkeys(claim.digit for claim in read(claims)), joiner)


class Explainer:
    def __init__(self, rules: Rules, clues: Sequence[Clue]) -> None:
        self._rules, self._clues = rules, clues
        self._silent = given_by(rules) & _DIGITS_IN  # that every digit is in needs no saying

    def lines(self, proofs: Sequence[Proof]) -> list[str]:
        """An argument, a step to a line. A line that starts with a space stands under a "suppose"."""
        told = [proof for proof in proofs if proof is proofs[-1] or not _goes_without_saying(proof)]
        return [line for proof in told for line in self._proof(proof)]

    def _proof(self, proof: Proof) -> list[str]:
        conclusion = state(proof.conclusions)
        if not proof.steps:
            return [
                f"There is no short argument for this one. Checking every number against "
                f"{rows_named(numbers(proof.rows))} shows that {conclusion}."
            ]
        if not proof.supposes:
            return [self._step(replace(proof.steps[0], conclusions=proof.conclusions))]
        *steps, last = proof.steps
        supposed = deny(proof.conclusions)
        inner = [
            f"Then {state(step.conclusions)}." if _follows_from(step, supposed) else self._step(step)
            for step in _merged(steps)
        ]
        inner.append(self._impossible(last))
        return [f"Suppose {state(supposed)}.", *(f" {line}" for line in inner), f"So {conclusion}."]

    def _step(self, step: Step) -> str:
        limit, so = step.limit, state(step.conclusions)
        premises = step.premises & ~self._silent
        if limit.topic in ("place", "digit"):
            return sentence(f"{state(premises)}, so {so}") if limit.full else _only_one_left(step)
        setting = self._setting(limit)
        if len(limit.rows) > 1:
            known = f"We know that {state(premises)}. " if premises else ""
            return f"{setting}. {known}That works only if {so}."
        if premises:
            return f"{setting}{_accounted(limit, premises)}. So {so}."
        if limit.topic == "cows":
            return f"{setting}, so each of its digits is either out or just where it stands. So {so}."
        return f"{setting}, so {so}."

    def _impossible(self, step: Step) -> str:
        limit, premises = step.limit, step.premises & ~self._silent
        if limit.topic == "place":
            place = _place(read(premises)[0])
            if limit.full:
                return f"But {_digits(premises)} cannot share the {place} place."
            return f"But then no digit is left for the {place} place."
        if limit.topic == "digit":
            if limit.full:
                both = listed(_place(claim) or "out" for claim in read(premises))
                return f"But {_digits(premises)} cannot be {both} at once."
            return f"But then {_digits(premises)}, which is in, has no place left."
        verdict = (
            f"{rows_named(limit.rows)} cannot both be right" if len(limit.rows) == 2 else "that is impossible"
        )
        if len(limit.rows) == 1:
            verdict = f"row {limit.rows[0]} is impossible"
        if limit.topic == "bulls" and not limit.full:
            ruled_out = _digits(premises, "or")
            return f"{self._setting(limit)}. But that cannot include the {ruled_out}, so {verdict}."
        return f"{self._setting(limit)}. But {state(premises)}, so {verdict}."

    def _setting(self, limit: Constraint) -> str:
        """What the rules or the rows say, without a full stop."""
        length = self._rules.digits
        if limit.topic == "length":
            return f"The number has {_counted(length, 'digit')}"
        if len(limit.rows) > 1:
            return self._sum(limit) if limit.topic == "sum" else self._difference(limit)
        clue = self._clues[limit.rows[0] - 1]
        row, score = f"Row {limit.rows[0]} ({clue.guess})", clue.score
        if limit.topic == "bulls":
            return f"{row} has {'every digit in place' if score.bulls == length else _placed(score.bulls)}"
        if limit.topic == "cows":
            return f"{row} has {_right(score.cows)} in a wrong place"
        if score.digits == length:
            return f"{row} has all the right digits"
        if limit.topic == "digits":
            return f"{row} has {_right(score.digits)}"
        others = listed(digit for digit in self._rules.alphabet if digit not in clue.guess)
        rest = f"The other {length - score.digits}" if score.digits else f"All {length}"
        return f"{row} has {_right(score.digits)}. {rest} must be among {others}"

    def _difference(self, limit: Constraint) -> str:
        (first, second), (a, b) = limit.rows, (self._clues[row - 1] for row in limit.rows)
        one, other = f"Row {first} ({a.guess})", f"row {second} ({b.guess})"
        if limit.topic == "more_digits":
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

    def _sum(self, limit: Constraint) -> str:
        clues = [self._clues[row - 1] for row in limit.rows]
        total, length = sum(clue.score.digits for clue in clues), self._rules.digits
        rows = listed(f"{row} ({clue.guess})" for row, clue in zip(limit.rows, clues, strict=True))
        twice = [digit for digit in clues[0].guess if digit in clues[1].guess]
        never = [digit for digit in self._rules.alphabet if all(digit not in clue.guess for clue in clues)]
        notes = [f"a right digit that both hold ({listed(twice, 'or')}) is counted twice"] if twice else []
        notes += [f"one that they leave out ({listed(never, 'or')}) is not counted"] if never else []
        told = ", and ".join(notes if twice else ["they share no digit", *notes])
        return (
            f"Rows {rows} have {_right(total)} between them, and the number has {length}. "
            + sentence(told)[:-1]
        )


def _goes_without_saying(proof: Proof) -> bool:
    """That a digit which is out is not second, for instance."""
    step = proof.steps[0] if proof.steps and not proof.supposes else None
    return step is not None and not step.limit.rank and read(step.premises)[0].kind == "absent"


def _follows_from(step: Step, claim: int) -> bool:
    return not step.limit.rank and step.premises == claim


def _merged(steps: Sequence[Step]) -> list[Step]:
    """Steps that merely follow, and not from each other, go on one line."""
    merged: list[Step] = []
    for step in steps:
        last = merged[-1] if merged else None
        if last and not (step.limit.rank or last.limit.rank or step.premises & last.conclusions):
            both = read(step.premises | last.premises)
            if len(both) == 1 or all(claim.kind == "absent" for claim in both):
                step = Step(
                    step.limit, step.premises | last.premises, step.conclusions | merged.pop().conclusions
                )
        merged.append(step)
    return merged


def _only_one_left(step: Step) -> str:
    (claim,) = read(step.conclusions)
    if step.limit.topic == "place":
        if step.premises.bit_count() > 6:
            return (
                f"Every digit but {claim.digit} is out or cannot be {_place(claim)}. So {state(claim.bit)}."
            )
        others = _digits(step.premises, "or")
        return f"The {_place(claim)} digit cannot be {others}, so it is {claim.digit}."
    places = listed([_place(other) for other in read(step.premises) if other.position] or ["elsewhere"], "or")
    if claim.kind == "absent":
        return f"{claim.digit} cannot be {places}, so it is out."
    return f"{claim.digit} is in, but it cannot be {places}. So it is {_place(claim)}."


def _accounted(limit: Constraint, premises: int) -> str:
    """How the known claims use up a row's count."""
    if not limit.full:
        if limit.topic == "bulls":
            return f", but not the {_digits(premises, 'or')}"
        return f", and {state(premises)}"
    named = _digits(premises) if limit.topic != "cows" else f"{_digits(premises)}, since {state(premises)}"
    return f", and {'that is the' if premises.bit_count() == 1 else 'those are'} {named}"
