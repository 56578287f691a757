"""How many guesses a set of candidates is likely to need, summed over its members."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.solver.codes import Codes, all_codes, sample, split, unpack
from bullcow.solver.groups import group_sizes

Totals = NDArray[np.signedinteger]

# Totals are whole numbers of these parts of a guess, so that sums and ties are the same on any processor.
UNIT = 1024
LARGEST_SAMPLE = 1 << 14
_GAIN_OVER_OPENING = 1.12  # A well-chosen guess tells about this much more than the opening does.


def mean_guesses(rules: Rules, sizes: NDArray[np.float64]) -> NDArray[np.float64]:
    """From its size alone, the guesses that a group needs: exactly 1 for one code and 1.5 for two."""
    return np.where(sizes <= 1, 1.0, 1.5 + np.log(np.maximum(sizes, 2) / 2) / _information_per_guess(rules))


def one_move_totals(rules: Rules, codes: Codes, guesses: Codes, sample_size: int = LARGEST_SAMPLE) -> Totals:
    """The further guesses that a sample of the candidates needs after each guess, judging groups by size."""
    some = sample(codes, sample_size)
    totals: Totals = totals_of_sets(rules, some[None], guesses[None], len(some) / len(codes))[0]
    return totals


def totals_of_sets(rules: Rules, sets: Codes, guesses: Codes, share: float = 1.0) -> Totals:
    """The same by [set, guess], with the arguments of `group_sizes`. A set is `share` of its candidates."""
    costs = _costs(rules) if share == 1 else _costs_of_sizes(rules, sets.shape[1], share)
    sizes = group_sizes(rules, sets, guesses)[:-1]  # A win needs no further guess.
    totals: Totals = costs.take(sizes).sum(axis=0, dtype=np.int32)
    return totals


@cache
def _information_per_guess(rules: Rules) -> float:
    """The information in one guess, in nats."""
    codes = sample(all_codes(rules), LARGEST_SAMPLE)
    opening = (
        (rules.alphabet * rules.digits)[: rules.digits] if rules.repeats else unpack(codes[0], rules.digits)
    )
    sizes = np.array([len(group) for group in split(codes, opening).values()])
    shares = sizes / len(codes)
    return round(_GAIN_OVER_OPENING * float(-(shares * np.log(shares)).sum()), 3)


@lru_cache(maxsize=8)
def _costs(rules: Rules) -> Totals:
    return _costs_of_sizes(rules, LARGEST_SAMPLE, 1.0)


def _costs_of_sizes(rules: Rules, largest: int, share: float) -> Totals:
    sizes = np.arange(largest + 1, dtype=np.float64)
    return np.rint(sizes * mean_guesses(rules, sizes / share) * UNIT).astype(np.int32)
