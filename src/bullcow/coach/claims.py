"""Claims about the secret, as bits, so that a set of them is one integer.

Bit d says that digit d is in; bit 10p + d, that it stands at position p. `DENIAL` places higher stand
the opposites.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.core.scoring import order_is_enough
from bullcow.solver.codes import MASK_SHIFT, Codes

Kind = Literal["present", "absent", "at", "not_at"]
DENIAL = 110
_AFFIRMED = (1 << DENIAL) - 1


@dataclass(frozen=True, slots=True)
class Claim:
    kind: Kind
    digit: str
    position: int | None = None

    @property
    def bit(self) -> int:
        bit = at(self.position or 0, self.digit)
        return bit if self.kind in ("present", "at") else deny(bit)


def at(position: int, digits: str) -> int:
    """That each of `digits` stands at `position`; position 0 means anywhere."""
    return sum(1 << (10 * position + int(digit)) for digit in digits)


def in_place(code: str) -> int:
    return sum(at(position, digit) for position, digit in enumerate(code, 1))


def deny(claims: int) -> int:
    return claims >> DENIAL | (claims & _AFFIRMED) << DENIAL


def each(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


def numbers(rows: int) -> tuple[int, ...]:
    """A set of rows, from its bits."""
    return tuple(row.bit_length() for row in each(rows))


def read(claims: int) -> list[Claim]:
    found = []
    for bit in each(claims):
        denied, index = divmod(bit.bit_length() - 1, DENIAL)
        position, digit = divmod(index, 10)
        kinds: tuple[Kind, Kind] = ("at", "not_at") if position else ("present", "absent")
        found.append(Claim(kinds[denied], str(digit), position or None))
    return found


def union(sets: Iterable[int]) -> int:
    whole = 0
    for bits in sets:
        whole |= bits
    return whole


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
    """`shared_by` for each stretch of `codes`."""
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
