"""Finding arguments: the easiest next step, again and again, and a short "suppose" when there is none."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bullcow.coach.claims import ABSENCES, AFFIRMATIONS, deny, each_bit, union
from bullcow.coach.constraints import TECHNIQUES, Constraint

SUPPOSE = TECHNIQUES.index("suppose")
ACROSS = TECHNIQUES.index("one_digit_differs")  # the first technique that reads two rows at once
MAX_SUPPOSE_STEPS = 6  # steps, not counting those that merely follow, such as "3 is first, so 4 is not"
_WORTH_MOST = AFFIRMATIONS | ABSENCES  # every claim but those like "7 is not second"


@dataclass(frozen=True, slots=True)
class Step:
    """With `premises` true, `constraint` gives `conclusions`. No conclusions means that they break it."""

    constraint: Constraint
    premises: int
    conclusions: int


@dataclass(frozen=True, slots=True, eq=False)
class Derivation:
    """One step; or, for a "suppose", the steps from the opposite of the conclusion to an impossibility."""

    steps: tuple[Step, ...]
    supposes: bool
    conclusions: int
    needs: int  # the claims that it takes as known
    rows: int  # a bit for each row that it rests on, directly or through what it needs
    rank: int  # of the hardest technique that it rests on, likewise
    order: int  # higher than that of any derivation found before it


class Deduction:
    def __init__(self, constraints: Sequence[Constraint], given: int) -> None:
        self._constraints = list(constraints)
        self.known = given
        self.derivations: dict[int, Derivation] = {}  # by claim

    def prove(self, goals: int, may_suppose: bool = True) -> None:
        """Prove as many of `goals`, which must be true, as these techniques can."""
        self._take_steps()
        while may_suppose and (suppositions := sorted(self._suppositions(goals), key=_supposition_effort)):
            for derivation in suppositions:
                # One much longer than the shortest waits, since what the others prove may shorten it.
                if (
                    _supposition_effort(derivation)[0] <= _supposition_effort(suppositions[0])[0] + 1
                    and not derivation.conclusions & self.known
                ):
                    self._accept(self._derivation(derivation.steps, derivation.conclusions, supposes=True))
                    self._take_steps()

    def _take_steps(self) -> None:
        while True:
            undecided = ~(self.known | deny(self.known))
            self._constraints = [
                constraint for constraint in self._constraints if constraint.claims & undecided
            ]
            steps = (
                Step(constraint, premises, deny(constraint.claims & undecided))
                for constraint in self._constraints
                if (premises := constraint.claims & self.known).bit_count() == constraint.at_most
            )
            derivations = [self._derivation((step,), step.conclusions) for step in steps]
            if not derivations:
                return
            self._accept(min(derivations, key=_step_effort))

    def _derivation(self, steps: tuple[Step, ...], conclusions: int, supposes: bool = False) -> Derivation:
        needs = union(step.premises for step in steps) & self.known
        earlier = [self.derivations[claim] for claim in each_bit(needs) if claim in self.derivations]
        rows = union(1 << (row - 1) for step in steps for row in step.constraint.rows)
        rank = max(
            [SUPPOSE if supposes else steps[0].constraint.rank, *(derivation.rank for derivation in earlier)]
        )
        rows |= union(derivation.rows for derivation in earlier)
        return Derivation(steps, supposes, conclusions, needs, rows, rank, len(self.derivations))

    def _accept(self, derivation: Derivation) -> None:
        self.known |= derivation.conclusions
        self.derivations.update(dict.fromkeys(each_bit(derivation.conclusions), derivation))

    def _suppositions(self, goals: int) -> Iterator[Derivation]:
        for goal in each_bit(goals & ~self.known):
            steps = _refute(self._constraints, self.known | deny(goal))
            if steps and _length(steps) <= MAX_SUPPOSE_STEPS:
                yield self._derivation(steps, goal, supposes=True)


def difficulty(rank: int) -> int:
    """0: one row at a time. 1: rows against each other. 2: supposing. 3: checking every code."""
    return (rank >= ACROSS) + (rank >= SUPPOSE) + (rank > SUPPOSE)


def _step_effort(derivation: Derivation) -> tuple[int, ...]:
    return (
        difficulty(derivation.rank),
        derivation.rows.bit_count(),
        derivation.steps[0].constraint.rank,
        derivation.rank,
    )


def _supposition_effort(derivation: Derivation) -> tuple[int, ...]:
    # Of two equally long, "7 is in" or "7 is out" is worth more than "7 is not second".
    return (
        _length(derivation.steps),
        derivation.rows.bit_count(),
        len(derivation.steps),
        not derivation.conclusions & _WORTH_MOST,
    )


def _length(steps: Sequence[Step]) -> int:
    """How many steps there are, apart from those that merely follow."""
    return sum(step.constraint.rank > 0 for step in steps)


def _refute(constraints: Sequence[Constraint], known: int) -> tuple[Step, ...]:
    """The steps from `known` to a broken constraint, or none. Breadth first, to keep them few."""
    trail: list[Step] = []
    easy = [constraint for constraint in constraints if not constraint.rank]
    for _ in range(MAX_SUPPOSE_STEPS + 1):
        start = known
        # Steps that merely follow do not count towards the length, so they go first.
        # They get two passes, since one such step can lead to another.
        for group in easy, easy, constraints:
            before = known
            for constraint in group:
                premises = constraint.claims & before
                excess = premises.bit_count() - constraint.at_most
                if excess > 0:
                    return _without_unused([*trail, Step(constraint, premises, 0)])
                if not excess and (new := deny(constraint.claims & ~known) & ~known):
                    trail.append(Step(constraint, premises, new))
                    known |= new
        if known == start:
            break
    return ()


def _without_unused(trail: list[Step]) -> tuple[Step, ...]:
    """Only the steps, and the conclusions, that the last step rests on."""
    kept = [trail.pop()]
    wanted = kept[0].premises
    for step in reversed(trail):
        if used := step.conclusions & wanted:
            kept.append(Step(step.constraint, step.premises, used))
            wanted |= step.premises
    return tuple(reversed(kept))
