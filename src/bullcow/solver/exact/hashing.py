"""A hash of a set of candidates that is usually the same however its digits and places are labelled.

Such sets need the same total, so they can share a place in the cache. The digits and places are sorted by how
the set uses them, and the set is hashed as it reads in that order. Any order is a true relabelling, so one
that breaks a tie badly costs only a missed match.
"""

import numpy as np

from bullcow.solver.exact.compiling import compiled, inner
from bullcow.solver.exact.space import DIGITS, Array

_DIGIT_COUNT = len(DIGITS)
# The multipliers are odd, with well-mixed bits. As plain ints, each would have `_mix` compiled again.
_ONE, _TWO, _THREE = np.array([0x2545F4914F6CDD1D, 0x5851F42D4C957F2D, 0x369DEA0F31A53F85], np.int64)
_PINNED = 1 << 62  # This sorts above every other key.


@compiled()
def hash_of(digits: Array, members: Array, fixed: int, scratch: Array) -> tuple[int, int]:
    """A 128-bit hash of the set. If any digits are `fixed`, they and the first place keep their labels."""
    length = digits.shape[1]
    uses, weights = scratch[:length], scratch[length : 2 * length]
    digit_keys, place_keys, names, shifts = scratch[-4], scratch[-3], scratch[-2], scratch[-1]
    for place in range(length):
        for digit in range(_DIGIT_COUNT):
            uses[place, digit] = weights[place, digit] = 0
    for member in members:
        for place in range(length):
            uses[place, digits[member, place]] += 1
    # Each count is scrambled together with its digit's other counts, whatever their order.
    for digit in range(_DIGIT_COUNT):
        key = fixed >> digit & 1
        for place in range(length):
            key += _mix(uses[place, digit], _TWO if fixed and not place else _THREE)
        for place in range(length):
            uses[place, digit] = _mix((key << 16) + uses[place, digit], _ONE)
    # Counts alone leave many ties, so each member is weighed by the counts of all its digits.
    for member in members:
        weight = 0
        for place in range(length):
            weight += uses[place, digits[member, place]]
        weight = _mix(weight, _TWO) & 0xFFFFFF
        for place in range(length):
            weights[place, digits[member, place]] += weight
    # A key ends in its own index, so that no two are equal and the ranks are a permutation.
    for place in range(length):
        key = 0
        for digit in range(_DIGIT_COUNT):
            key += weights[place, digit] * (weights[place, digit] + uses[place, digit])
        place_keys[place] = (key << 3 | place) & (_PINNED - 1)
    if fixed:
        place_keys[0] = _PINNED
    for place in range(length):
        shifts[place] = 4 * _rank(place_keys, length, place)
    for digit in range(_DIGIT_COUNT):
        key = 0
        for place in range(length):
            key += weights[place, digit] << shifts[place]
        digit_keys[digit] = _PINNED + digit if fixed >> digit & 1 else (key << 4 | digit) & (_PINNED - 1)
    for digit in range(_DIGIT_COUNT):
        names[digit] = _rank(digit_keys, _DIGIT_COUNT, digit)
    one, two = 0, 0
    for member in members:
        code = _THREE
        for place in range(length):
            code += names[digits[member, place]] << shifts[place]
        code = _mix(_mix(_mix(code, _ONE), _TWO), _THREE)
        one += code
        two += _mix(code, _ONE)
    return one, two


@inner
def _rank(keys: Array, length: int, index: int) -> int:
    rank = 0
    for other in range(length):
        rank += keys[other] < keys[index]
    return rank


@inner
def _mix(word: int, multiplier: int) -> int:
    word *= multiplier
    return word ^ (word >> 32 & 0xFFFFFFFF)
