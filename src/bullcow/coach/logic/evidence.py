"""What one set of clues forces, and what there is to argue from."""

from collections.abc import Sequence

import numpy as np

from bullcow.coach.logic.claims import CEILINGS, each_bit, given_by, shared_by, shared_by_groups, union
from bullcow.coach.logic.constraints import constraints_of
from bullcow.coach.logic.deduction import ENUMERATION, Deduction, Derivation
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.codes import Codes
from bullcow.solver.filtering import Contradiction, narrowing
from bullcow.solver.near_misses import MAX_ROW_BITS, near_misses, rows_broken

_MAX_ROWS = 20  # The coach argues from this many rows, or from more if more have narrowed the candidates.


class Evidence:
    """The candidates, forced claims and constraints of some clues. Raises `Contradiction` if none fits."""

    def __init__(self, rules: Rules, clues: Sequence[Clue], *, compares_rows: bool = True) -> None:
        self.rules, self.clues = rules, clues
        self.candidates, self._rows = _narrow(rules, clues)
        self.given = given_by(rules)
        self.forced = shared_by(rules, self.candidates) & ~self.given
        self.constraints = constraints_of(rules, self._rows, compares_rows=compares_rows)

    def prove_all(self) -> Deduction:
        """A deduction of every forced claim but some ceilings, by argument or else by checking every code."""
        deduction = Deduction(self.rules, self.constraints)
        deduction.prove(self.forced)
        for derivation in self.by_enumeration(self.forced & ~CEILINGS & ~deduction.known):
            if derivation.conclusions & ~deduction.known:
                deduction.accept(derivation)
        return deduction

    def by_enumeration(self, claims: int) -> list[Derivation]:
        """Derivations of forced `claims` by checking every code. Those with the fewest rows come first."""
        needed = _rows_needed(self.rules, self._rows, claims) if claims else {}
        found = (Derivation((), claim, 0, rows, ENUMERATION) for claim, rows in needed.items())
        return sorted(found, key=lambda derivation: derivation.rows.bit_count())


def _narrow(rules: Rules, clues: Sequence[Clue]) -> tuple[Codes, dict[int, Clue]]:
    """The candidates, and the rows to argue from, by number."""
    sizes = []
    for row, codes in enumerate(narrowing(rules, clues)):
        if not len(codes):
            raise Contradiction(row)
        sizes.append(len(codes))
    informative = [row for row in range(1, len(sizes)) if sizes[row] < sizes[row - 1]]
    # A row that ruled out nothing new can still give the easier argument.
    spare = [row for row in range(1, len(sizes)) if sizes[row] == sizes[row - 1]]
    rows = sorted(informative + spare[: max(0, _MAX_ROWS - len(informative))])
    return codes, {row: clues[row - 1] for row in rows}


def _rows_needed(rules: Rules, rows: dict[int, Clue], claims: int) -> dict[int, int]:
    """For each claim, rows that prove it: all of them, less each one that can be dropped in turn."""
    every = union(1 << (row - 1) for row in rows)
    if len(rows) > MAX_ROW_BITS:
        return dict.fromkeys(each_bit(claims), every)
    # In a large game, trying to drop more would mean keeping millions of codes in play.
    droppable = len(rows) if rules.count < 50_000 else 2 if rules.count < 1_000_000 else 1
    codes, _ = near_misses(rules, list(rows.values()), droppable)
    broken = rows_broken(codes, list(rows.values()))
    order = np.argsort(broken, kind="stable")
    patterns, starts = np.unique(broken[order], return_index=True)
    groups = list(zip(patterns.tolist(), shared_by_groups(rules, codes[order], starts), strict=True))
    needed = {}
    for claim in each_bit(claims):
        counterexamples = [pattern for pattern, shared in groups if not shared & claim]
        dropped, kept = 0, every
        for index, row in enumerate(rows):
            fewer = dropped | 1 << index
            if fewer.bit_count() <= droppable and all(pattern & ~fewer for pattern in counterexamples):
                dropped, kept = fewer, kept & ~(1 << (row - 1))
        needed[claim] = kept
    return needed
