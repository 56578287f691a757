"""The arrays that the compiled search works on."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.solver.books import fixed_digits, place_orders
from bullcow.solver.codes import all_codes, pack, score_keys, unpack
from bullcow.solver.exact.lanes import LANES, WIN

Array = NDArray[Any]

# Inside the search a digit is its index here, so that the first code of all is 1234.
DIGITS = "1234567890"
MAX_DEPTH = 32
_CACHE_SLOTS = 1 << 21


class Space(NamedTuple):
    """A code is its index in `numbered(rules)`, and a set of candidates is an array of those."""

    table: Array  # [secret, guess]: the score's number
    digits: Array  # [code, place]
    masks: Array  # [code]: its digits, a bit each
    keys: Array  # [code, 2]: random words, whose sums are the hash of a set
    floors: Array  # [branches, size]: the total of the fullest possible tree
    entropy_costs: Array  # [size]: size * log(size), in whole numbers
    cache: Array  # [slot]: a set's hash, then what is known of it
    gains: Array  # [guess]: scratch
    sizes: Array  # [score, lane]: scratch
    queues: Array  # [depth, guess]: the guesses to try
    groups: Array  # [depth, member]: a set, sorted by score
    parts: Array  # [depth, group]: its size, start and bound, whether that is exact, and scratch
    symmetries: Array  # [depth, symmetry]: ten new names for the digits, then an order of the places
    progress: Array  # [depth]: guesses tried, guesses to try, members settled, members in hand
    stop: Array  # set from outside to end the search
    fixed: int  # mask of the digits that cannot be renamed


@lru_cache(maxsize=2)
def numbered(rules: Rules) -> dict[str, int]:
    codes = (unpack(word, rules.digits) for word in all_codes(rules))
    ordered = sorted(codes, key=lambda code: [DIGITS.index(digit) for digit in code])
    return {code: index for index, code in enumerate(ordered)}


def new_space(rules: Rules) -> Space:
    table, digits, masks, keys, floors, entropy_costs = _constants(rules)
    orders = list(place_orders(rules))
    symmetries = np.zeros((MAX_DEPTH + 1, len(orders), len(DIGITS) + rules.digits), np.uint8)
    symmetries[0] = [(*range(len(DIGITS)), *order) for order in orders]
    return Space(
        table,
        digits,
        masks,
        keys,
        floors,
        entropy_costs,
        cache=np.zeros((_CACHE_SLOTS, 4), np.int64),
        gains=np.zeros(table.shape[1], np.int16),
        sizes=np.zeros((WIN + 1, LANES), np.int16),
        queues=np.zeros((MAX_DEPTH, rules.count), np.int64),
        groups=np.zeros((MAX_DEPTH, rules.count), np.uint16),
        parts=np.zeros((MAX_DEPTH, WIN + 1, 5), np.int64),
        symmetries=symmetries,
        progress=np.zeros((MAX_DEPTH, 4), np.int64),
        stop=np.zeros(1, np.int64),
        fixed=sum(1 << DIGITS.index(digit) for digit in fixed_digits(rules)),
    )


@lru_cache(maxsize=2)  # 26 MB each at most
def _constants(rules: Rules) -> tuple[Array, ...]:
    codes = numbered(rules)
    digits = np.array([[DIGITS.index(digit) for digit in code] for code in codes], np.uint8)
    masks = (1 << digits.astype(np.int64)).sum(axis=1)
    keys = np.random.default_rng(0).integers(-(2**63), 2**63, (len(codes), 2))
    sizes = np.arange(len(codes) + 1)
    floors = np.zeros((WIN + 1, len(sizes)), np.int64)
    for branches in range(1, WIN + 1):
        found, level = 0, 1
        while found < len(codes):
            floors[branches] += np.maximum(sizes - found, 0)
            found, level = found + level, level * branches
    entropy_costs = np.rint(256 * sizes * np.log(np.maximum(sizes, 1))).astype(np.int64)
    return _table(list(codes)), digits, masks, keys, floors, entropy_costs


def _table(codes: list[str]) -> Array:
    # Repeated guesses fill the last block, and no block straddles two cache lines.
    guesses = np.resize(pack(codes), -(-len(codes) // LANES) * LANES)
    size = len(codes) * len(guesses)
    spare = np.empty(size + LANES, np.uint8)
    table = spare[-spare.ctypes.data % LANES :][:size].reshape(len(codes), -1)
    seen = np.zeros(256, np.bool_)
    for row, code in zip(table, codes, strict=True):
        row[:] = score_keys(guesses, code)
        seen[row] = True
    numbers = (np.cumsum(seen) - 1).astype(np.uint8)
    numbers[table[0, 0]] = WIN
    for row in table:
        row[:] = numbers.take(row)
    return table
