"""Finding arguments: the easiest next step, again and again, and a short "suppose" when there is none."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bullcow.coach.claims import deny, each, union
from bullcow.coach.constraints import TECHNIQUES, Constraint

SUPPOSE = TECHNIQUES.index("suppose")
ACROSS = TECHNIQUES.index("one_digit_differs")  # the first technique that reads two rows at once
MAX_SUPPOSE_STEPS = 6  # steps, not counting those that merely follow, such as "3 is first, so 4 is not"


@dataclass(frozen=True, slots=True)
class Step:
    """`limit`, with `premises` true, gives `conclusions`; or, if there are none, is broken."""

    limit: Constraint
    premises: int
    conclusions: int


@dataclass(frozen=True, slots=True, eq=False)
class Proof:
    """One step; or, for a "suppose", the steps from the opposite of the conclusion to an impossibility."""

    steps: tuple[Step, ...]
    supposes: bool
    conclusions: int
    needs: int  # the claims that it takes as known
    rows: int  # these two cover the proofs of what it needs too
    rank: int
    order: int


class Deduction:
    def __init__(self, limits: Sequence[Constraint], given: int) -> None:
        self._limits = list(limits)
        self.known = given
        self.proofs: dict[int, Proof] = {}  # by claim

    def prove(self, goals: int, may_suppose: bool = True) -> None:
        """Prove as many of `goals`, which must be true, as these techniques can."""
        self._take_steps()
        while may_suppose and (tries := sorted(self._suppositions(goals), key=_effort)):
            for proof in tries:
                # A longer one may be shortened by what the others give, so it waits for the next search.
                if _effort(proof)[0] <= _effort(tries[0])[0] + 1 and not proof.conclusions & self.known:
                    self._accept(self._proof(proof.steps, proof.conclusions, supposes=True))
                    self._take_steps()

    def _take_steps(self) -> None:
        while True:
            undecided = ~(self.known | deny(self.known))
            self._limits = [limit for limit in self._limits if limit.claims & undecided]
            steps = (
                Step(limit, premises, deny(limit.claims & undecided))
                for limit in self._limits
                if (premises := limit.claims & self.known).bit_count() == limit.most
            )
            proofs = [self._proof((step,), step.conclusions) for step in steps]
            if not proofs:
                return
            self._accept(min(proofs, key=_ease))

    def _proof(self, steps: tuple[Step, ...], conclusions: int, supposes: bool = False) -> Proof:
        needs = union(step.premises for step in steps) & self.known
        earlier = [self.proofs[claim] for claim in each(needs) if claim in self.proofs]
        rows = union(1 << (row - 1) for step in steps for row in step.limit.rows)
        rank = max([SUPPOSE if supposes else steps[0].limit.rank, *(proof.rank for proof in earlier)])
        rows |= union(proof.rows for proof in earlier)
        return Proof(steps, supposes, conclusions, needs, rows, rank, len(self.proofs))

    def _accept(self, proof: Proof) -> None:
        self.known |= proof.conclusions
        self.proofs.update(dict.fromkeys(each(proof.conclusions), proof))

    def _suppositions(self, goals: int) -> Iterator[Proof]:
        for goal in each(goals & ~self.known):
            steps = _refute(self._limits, self.known | deny(goal))
            if steps and _length(steps) <= MAX_SUPPOSE_STEPS:
                yield self._proof(steps, goal, supposes=True)


def tier(rank: int) -> int:
    """0: one row at a time. 1: rows against each other. 2: supposing. 3: checking every code."""
    return (rank >= ACROSS) + (rank >= SUPPOSE) + (rank > SUPPOSE)


def _ease(proof: Proof) -> tuple[int, ...]:
    return tier(proof.rank), proof.rows.bit_count(), proof.steps[0].limit.rank, proof.rank


def _effort(proof: Proof) -> tuple[int, ...]:
    # Of two equally long, "7 is in" or "7 is out" is worth more than "7 is not second".
    return _length(proof.steps), proof.rows.bit_count(), len(proof.steps), not proof.conclusions & _TELLING


_TELLING = deny(1023) | ((1 << 110) - 1)


def _length(steps: Sequence[Step]) -> int:
    return sum(step.limit.rank > 0 for step in steps)


def _refute(limits: Sequence[Constraint], known: int) -> tuple[Step, ...]:
    """The steps from `known` to a broken limit, or none. Breadth first, to keep them few."""
    trail: list[Step] = []
    easy = [limit for limit in limits if not limit.rank]
    for _ in range(MAX_SUPPOSE_STEPS + 1):
        start = known
        # What merely follows is free, so it goes first, and twice: "7 is second" gives "3 is not", and so on.
        for group in easy, easy, limits:
            before = known
            for limit in group:
                premises = limit.claims & before
                excess = premises.bit_count() - limit.most
                if excess > 0:
                    return _needed([*trail, Step(limit, premises, 0)])
                if not excess and (new := deny(limit.claims & ~known) & ~known):
                    trail.append(Step(limit, premises, new))
                    known |= new
        if known == start:
            break
    return ()


def _needed(trail: list[Step]) -> tuple[Step, ...]:
    """Only the steps, and the conclusions, that the last step rests on."""
    kept = [trail.pop()]
    wanted = kept[0].premises
    for step in reversed(trail):
        if used := step.conclusions & wanted:
            kept.append(Step(step.limit, step.premises, used))
            wanted |= step.premises
    return tuple(reversed(kept))
