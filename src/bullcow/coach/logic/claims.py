"""Claims about the secret, as bits, so that a set of them is one integer.

The bits come in slots of ten, one bit for each digit. Slot 0 says that the digit is in, and slot p that it
stands at position p, counted from 1. The slots after the last position say that it appears at least twice,
three times and so on. The opposite of a claim is the same bit, shifted up by `_DENIAL_SHIFT`.

A search for an argument asks about the same few claims again and again, so many answers here are cached.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import ALL_DIGITS, LENGTHS, Rules, all_rules
from bullcow.core.scoring import order_is_enough
from bullcow.solver.codes import Codes, digits_at, digits_held

Kind = Literal["present", "absent", "at", "not_at"]
_SLOT = len(ALL_DIGITS)
_LAST_POSITION = max(lengths[-1] for lengths in LENGTHS.values())
MAX_TIMES = max(rules.digits for rules in all_rules() if rules.repeats)
_DENIAL_SHIFT = _SLOT * (_LAST_POSITION + MAX_TIMES)
AFFIRMATIONS = (1 << _DENIAL_SHIFT) - 1  # every "present" and "at" claim
PRESENCES = (1 << _SLOT) - 1  # every claim like "7 is in"
ABSENCES = PRESENCES << _DENIAL_SHIFT
PLACEMENTS = (1 << _SLOT * (_LAST_POSITION + 1)) - 1 & ~PRESENCES  # every "at" claim
REPETITIONS = AFFIRMATIONS & ~PLACEMENTS & ~PRESENCES  # every claim like "7 appears at least twice"
CEILINGS = REPETITIONS << _DENIAL_SHIFT  # every claim like "7 appears at most once"
WORTH_MOST = AFFIRMATIONS | ABSENCES  # every claim but the ceilings, and those like "7 is not second"
_IMPLYING = PLACEMENTS | ABSENCES | REPETITIONS | CEILINGS


@dataclass(frozen=True, slots=True)
class Claim:
    kind: Kind
    digit: str
    position: int | None = None
    times: int = 1  # "present" means at least this many times, and "absent" means fewer.

    @property
    def bit(self) -> int:
        bit = at(self.position, self.digit) if self.position else held(self.times, self.digit)
        return bit if self.kind in ("present", "at") else deny(bit)


@dataclass(frozen=True, slots=True)
class Group:
    """Exactly `count` of `digits` are in."""

    digits: str
    count: int


@lru_cache(maxsize=4096)
def at(position: int, digits: str) -> int:
    """The claims that each of `digits` stands at `position`. Position 0 means anywhere."""
    return sum(1 << (_SLOT * position + int(digit)) for digit in set(digits))


def held(times: int, digits: str) -> int:
    """The claims that each of `digits` appears at least `times` times."""
    return at(_slot_of(times), digits)


@lru_cache(maxsize=256)
def digits_of(code: str) -> int:
    """A claim for each digit of `code`, where a second 7 claims two. The true ones are its right digits."""
    return union(held(code.count(digit, 0, place), digit) for place, digit in enumerate(code, 1))


def floors_under(claims: int) -> int:
    """For each claim like "7 appears at most twice", the claim that it appears at least twice."""
    return union(held(each.times - 1, each.digit) for each in claims_in(claims & CEILINGS))


@lru_cache(maxsize=256)
def possible_digits(rules: Rules, digits: str) -> int:
    """The claims that each of `digits` appears once, twice and so on, as far as the rules allow."""
    return union(held(times, digits) for times in _times(rules))


@lru_cache(maxsize=256)
def in_place(code: str) -> int:
    """The claims that each digit of `code` stands where it does in `code`."""
    return sum(at(position, digit) for position, digit in enumerate(code, 1))


def deny(claims: int) -> int:
    """The opposite of each claim."""
    return claims >> _DENIAL_SHIFT | (claims & AFFIRMATIONS) << _DENIAL_SHIFT


def undecided_by(known: int) -> int:
    """The claims that are neither known nor known to be false."""
    decided = (known | known >> _DENIAL_SHIFT) & AFFIRMATIONS
    undecided = AFFIRMATIONS ^ decided
    return undecided | undecided << _DENIAL_SHIFT


@lru_cache(maxsize=4096)
def each_bit(bits: int) -> tuple[int, ...]:
    found = []
    while bits:
        found.append(bits & -bits)
        bits &= bits - 1
    return tuple(found)


def row_numbers(rows: int) -> tuple[int, ...]:
    """The rows in a set whose lowest bit stands for row 1."""
    return tuple(row.bit_length() for row in each_bit(rows))


def claims_in(claims: int) -> list[Claim]:
    return list(map(_claim_of, each_bit(claims)))


@cache
def _claim_of(bit: int) -> Claim:
    denied, index = divmod(bit.bit_length() - 1, _DENIAL_SHIFT)
    slot, digit = divmod(index, _SLOT)
    if 0 < slot <= _LAST_POSITION:
        return Claim("not_at" if denied else "at", str(digit), slot)
    return Claim("absent" if denied else "present", str(digit), times=max(1, slot - _LAST_POSITION + 1))


def union(sets: Iterable[int]) -> int:
    whole = 0
    for bits in sets:
        whole |= bits
    return whole


def bits_of(claims: Iterable[Claim]) -> int:
    return union(claim.bit for claim in claims)


def implied_by(claims: int, rules: Rules) -> int:
    """What goes without saying: if 5 is first then it is in, and 3 is not first."""
    implying = claims & _IMPLYING
    return _implied_by_all(implying, rules.digits, rules.repeats) if implying else 0


@lru_cache(maxsize=4096)
def _implied_by_all(claims: int, length: int, repeats: bool) -> int:
    return union(_implied_by_one(claim, length, repeats) for claim in each_bit(claims))


@cache
def _implied_by_one(bit: int, length: int, repeats: bool) -> int:
    claim = _claim_of(bit)
    digit, anywhere = claim.digit, union(at(position, claim.digit) for position in range(1, length + 1))
    if claim.position:
        return at(0, digit) | deny((at(claim.position, ALL_DIGITS) | (0 if repeats else anywhere)) & ~bit)
    if claim.kind == "present":
        return union(held(times, digit) for times in range(1, claim.times))
    oftener = union(held(times, digit) for times in range(claim.times + 1, length + 1)) if repeats else 0
    return deny(oftener | (anywhere if claim.times == 1 else 0))


@cache
def given_by(rules: Rules) -> int:
    """What the rules alone settle."""
    unused = "".join(set(ALL_DIGITS) - set(rules.alphabet))
    banned = "".join(set(rules.alphabet) - set(rules.first_digits))
    never = union(at(position, unused) for position in range(1, rules.digits + 1))
    never |= possible_digits(rules, unused) | at(1, banned) | (at(0, banned) if rules.digits == 1 else 0)
    return deny(never) | (at(0, rules.alphabet) if order_is_enough(rules) else 0)


def is_true_of(claim: Claim, rules: Rules, codes: Codes) -> NDArray[np.bool_]:
    if claim.position:
        holds = digits_at(codes, rules.digits, claim.position) == int(claim.digit)
    else:
        holds = digits_held(codes, rules.digits, claim.times) >> int(claim.digit) & 1 == 1
    is_true: NDArray[np.bool_] = holds if claim.kind in ("present", "at") else ~holds
    return is_true


def shared_by(rules: Rules, codes: Codes) -> int:
    """What is true of every one of `codes`."""
    return shared_by_groups(rules, codes, np.zeros(1, np.intp))[0]


def shared_by_groups(rules: Rules, codes: Codes, starts: NDArray[np.intp]) -> list[int]:
    """`shared_by` for each group of `codes`. `starts` holds the index of each group's first code."""
    always, ever, everything = [0] * len(starts), [0] * len(starts), 0
    for slot, masks in _masks_by_slot(rules, codes):
        everything |= at(slot, ALL_DIGITS)
        for bits, combine in (always, np.bitwise_and), (ever, np.bitwise_or):
            for index, mask in enumerate(combine.reduceat(masks, starts).tolist()):
                bits[index] |= mask << _SLOT * slot
    return [true | deny(everything & ~possible) for true, possible in zip(always, ever, strict=True)]


def _masks_by_slot(rules: Rules, codes: Codes) -> Iterator[tuple[int, NDArray[np.uint16]]]:
    for times in _times(rules):
        yield _slot_of(times), digits_held(codes, rules.digits, times)
    for position in range(1, rules.digits + 1):
        yield position, np.left_shift(1, digits_at(codes, rules.digits, position), dtype=np.uint16)


def _times(rules: Rules) -> range:
    return range(1, (rules.digits if rules.repeats else 1) + 1)


def _slot_of(times: int) -> int:
    return 0 if times == 1 else _LAST_POSITION + times - 1
