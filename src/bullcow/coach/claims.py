"""Claims about the secret, as bits, so that a set of them is one integer.

Bit d says that digit d is in, and bit 10p + d that it stands at position p, counted from 1. The opposite
of a claim is the same bit, shifted up by `_DENIAL_SHIFT`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.core.scoring import order_is_enough
from bullcow.solver.codes import MASK_SHIFT, Codes

Kind = Literal["present", "absent", "at", "not_at"]
_DENIAL_SHIFT = 110  # ten digits, each either anywhere or at one of ten positions
AFFIRMATIONS = (1 << _DENIAL_SHIFT) - 1  # every "present" and "at" claim
PRESENCES = (1 << 10) - 1  # every "present" claim
ABSENCES = PRESENCES << _DENIAL_SHIFT
PLACEMENTS = AFFIRMATIONS & ~PRESENCES  # every "at" claim
WORTH_MOST = AFFIRMATIONS | ABSENCES  # every claim but those like "7 is not second"


@dataclass(frozen=True, slots=True)
class Claim:
    kind: Kind
    digit: str
    position: int | None = None

    @property
    def bit(self) -> int:
        bit = at(self.position or 0, self.digit)
        return bit if self.kind in ("present", "at") else deny(bit)


@dataclass(frozen=True, slots=True)
class Group:
    """Exactly `count` of `digits` are in."""

    digits: str
    count: int


def at(position: int, digits: str) -> int:
    """That each of `digits` stands at `position`; position 0 means anywhere."""
    return sum(1 << (10 * position + int(digit)) for digit in set(digits))


def in_place(code: str) -> int:
    """That each digit of `code` stands where it does in `code`."""
    return sum(at(position, digit) for position, digit in enumerate(code, 1))


def deny(claims: int) -> int:
    """The opposite of each claim."""
    return claims >> _DENIAL_SHIFT | (claims & AFFIRMATIONS) << _DENIAL_SHIFT


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


def row_numbers(rows: int) -> tuple[int, ...]:
    """The rows in a set whose lowest bit stands for row 1."""
    return tuple(row.bit_length() for row in each_bit(rows))


def claims_in(claims: int) -> list[Claim]:
    found = []
    for bit in each_bit(claims):
        denied, index = divmod(bit.bit_length() - 1, _DENIAL_SHIFT)
        position, digit = divmod(index, 10)
        kinds: tuple[Kind, Kind] = ("at", "not_at") if position else ("present", "absent")
        found.append(Claim(kinds[denied], str(digit), position or None))
    return found


def union(sets: Iterable[int]) -> int:
    whole = 0
    for bits in sets:
        whole |= bits
    return whole


def bits_of(claims: Iterable[Claim]) -> int:
    return union(claim.bit for claim in claims)


def implied_by(claims: int, length: int) -> int:
    """What goes without saying: if 5 is first then it is in, it is not second, and 3 is not first."""
    return union(_implied_by_one(claim, length) for claim in each_bit(claims & (PLACEMENTS | ABSENCES)))


@cache
def _implied_by_one(bit: int, length: int) -> int:
    (claim,) = claims_in(bit)
    anywhere = union(at(position, claim.digit) for position in range(1, length + 1))
    if claim.position is None:
        return deny(anywhere)
    return at(0, claim.digit) | deny((anywhere | at(claim.position, "0123456789")) & ~bit)


@cache
def given_by(rules: Rules) -> int:
    """What the rules alone settle."""
    unused = "".join(set("0123456789") - set(rules.alphabet))
    banned = "".join(set(rules.alphabet) - set(rules.first_digits))
    never = union(at(position, unused) for position in range(rules.digits + 1)) | at(1, banned)
    never |= at(0, banned) if rules.digits == 1 else 0
    return deny(never) | (at(0, rules.alphabet) if order_is_enough(rules) else 0)


def shared_by(rules: Rules, codes: Codes) -> int:
    """What is true of every one of `codes`."""
    return shared_by_groups(rules, codes, np.zeros(1, np.intp))[0]


def shared_by_groups(rules: Rules, codes: Codes, starts: NDArray[np.intp]) -> list[int]:
    """`shared_by` for each group of `codes`. `starts` holds the index of each group's first code."""
    always, ever = [0] * len(starts), [0] * len(starts)
    for position in range(rules.digits + 1):
        if position:
            digits = (codes >> 4 * (rules.digits - position)).astype(np.uint16) & 15
            masks = np.left_shift(1, digits, dtype=np.uint16)
        else:
            masks = (codes >> MASK_SHIFT).astype(np.uint16)
        for bits, combine in (always, np.bitwise_and), (ever, np.bitwise_or):
            for index, mask in enumerate(combine.reduceat(masks, starts).tolist()):
                bits[index] |= mask << 10 * position
    everything = (1 << 10 * (rules.digits + 1)) - 1
    return [true | deny(everything & ~possible) for true, possible in zip(always, ever, strict=True)]
