"""Everything that the clues force, each with the rows that prove it and the argument."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bullcow.coach.claims import each, given_by, shared_by, shared_by_groups, union
from bullcow.coach.constraints import TECHNIQUES, limits
from bullcow.coach.deduction import Deduction, Proof, tier
from bullcow.coach.near_misses import near_misses, rows_broken
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.codes import Codes
from bullcow.solver.filtering import Contradiction, narrowing

ENUMERATION = TECHNIQUES.index("enumeration")
_MAX_ROWS = 20  # argued from, unless more than that were needed to narrow the candidates


class Reasoning:
    """Raises `Contradiction` if no code fits the clues."""

    def __init__(self, rules: Rules, clues: Sequence[Clue]) -> None:
        self.rules, self.clues = rules, clues
        self.candidates, rows = _narrow(rules, clues)
        self.given = given_by(rules)
        self.forced = shared_by(rules, self.candidates) & ~self.given
        deduction = Deduction(limits(rules, rows), self.given)
        deduction.prove(self.forced)
        self.proofs = deduction.proofs
        if rest := self.forced & ~deduction.known:
            for claim, needed in _rows_needed(rules, rows, rest).items():
                self.proofs[claim] = Proof((), False, claim, 0, needed, ENUMERATION, len(self.proofs))

    def easiest_first(self) -> list[Proof]:
        """No proof comes before one that it needs."""
        unique = dict.fromkeys(self.proofs.values())
        return sorted(unique, key=lambda proof: (tier(proof.rank), proof.rows.bit_count(), proof.order))

    def argument(self, claims: int, known: int = 0) -> list[Proof]:
        """The proofs that lead from `known` to `claims`, each cut down to what the later ones need."""
        wanted, chain = claims, []
        for proof in sorted(set(self.proofs.values()), key=lambda proof: -proof.order):
            if used := proof.conclusions & wanted & ~known:
                chain.append(replace(proof, conclusions=used))
                wanted |= proof.needs
        return chain[::-1]


def _narrow(rules: Rules, clues: Sequence[Clue]) -> tuple[Codes, dict[int, Clue]]:
    """The candidates, and the rows to argue from, by number."""
    sizes = []
    for row, codes in enumerate(narrowing(rules, clues)):
        if not len(codes):
            raise Contradiction(row)
        sizes.append(len(codes))
    telling = [row for row in range(1, len(sizes)) if sizes[row] < sizes[row - 1]]
    # A row that ruled out nothing new can still give the easier argument.
    spare = [row for row in range(1, len(sizes)) if sizes[row] == sizes[row - 1]]
    rows = sorted(telling + spare[: max(0, _MAX_ROWS - len(telling))])
    return codes, {row: clues[row - 1] for row in rows}


def _rows_needed(rules: Rules, rows: dict[int, Clue], claims: int) -> dict[int, int]:
    """For each claim, rows that prove it: all of them, less those that it turns out to do without."""
    every = union(1 << (row - 1) for row in rows)
    if len(rows) > 62:
        return dict.fromkeys(each(claims), every)
    # In a large game, trying to drop more would mean keeping millions of codes in play.
    droppable = len(rows) if rules.count < 50_000 else 2 if rules.count < 1_000_000 else 1
    codes, _ = near_misses(rules, list(rows.values()), droppable)
    broken = rows_broken(codes, list(rows.values()))
    order = np.argsort(broken, kind="stable")
    patterns, starts = np.unique(broken[order], return_index=True)
    groups = list(zip(patterns.tolist(), shared_by_groups(rules, codes[order], starts), strict=True))
    needed = {}
    for claim in each(claims):
        against = [pattern for pattern, shared in groups if not shared & claim]
        dropped, kept = 0, every
        for index, row in enumerate(rows):
            fewer = dropped | 1 << index
            if fewer.bit_count() <= droppable and all(pattern & ~fewer for pattern in against):
                dropped, kept = fewer, kept & ~(1 << (row - 1))
        needed[claim] = kept
    return needed
