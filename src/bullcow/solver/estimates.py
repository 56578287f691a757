"""How many guesses a set of candidates is likely to need, summed over its members."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.solver.codes import Codes, all_codes, sample, split, unpack
from bullcow.solver.groups import group_scores, group_sizes

Totals = NDArray[np.int64]

# Totals are whole numbers of these parts of a guess, so that sums and ties are the same on any processor.
UNIT = 1024
LARGEST_SAMPLE = 1 << 14
_MOSTLY_PERFECT = 8  # A group of up to this many candidates usually has a perfect guess.
_GAIN_OVER_OPENING = 1.12  # A well-chosen guess tells about this much more than the opening does.


def mean_guesses(rules: Rules, sizes: NDArray[np.float64]) -> NDArray[np.float64]:
    """From its size alone, the guesses that a group needs: exactly 1 for one code and 1.5 for two."""
    return np.where(sizes <= 1, 1.0, 1.5 + np.log(np.maximum(sizes, 2) / 2) / _information_per_guess(rules))


def one_move_totals(rules: Rules, sets: Sequence[Codes], guesses: Codes, share: float = 1.0) -> Totals:
    """Totals by [set, guess], judging each group by its size. A set is `share` of the candidates."""
    sizes = group_sizes(rules, sets, guesses)[:-1]  # A win needs no further guess.
    counts = np.array([len(codes) for codes in sets])
    costs = (
        _costs(rules)
        if share == 1 and counts.max() <= LARGEST_SAMPLE
        else _costs_of_sizes(rules, counts.max(), share)
    )
    totals: Totals = costs.take(sizes).sum(axis=0) + counts[:, None] * UNIT
    return totals


def perfect_guess(rules: Rules, codes: Codes) -> tuple[np.uint64, int] | None:
    """A candidate that tells all the others apart, or all but two, with its total. No guess beats it."""
    if len(codes) > len(group_scores(rules)) + 1:
        return None
    totals = one_move_totals(rules, [codes], codes)[0]
    return (
        (np.uint64(codes[totals.argmin()]), int(totals.min()))
        if totals.min() <= 2 * len(codes) * UNIT
        else None
    )


def least_totals(rules: Rules, groups: Sequence[Codes], guesses: Codes) -> Totals:
    """For each group, its one-move total with the best of `guesses`."""
    sizes = np.array([len(group) for group in groups])
    totals, is_open = np.zeros(len(groups), np.int64), np.ones(len(groups), np.bool_)
    # Most small groups have a perfect guess among their own members, and need no other tried.
    small = [index for index, group in enumerate(groups) if len(group) <= _MOSTLY_PERFECT]
    if len(small) > 2 and len(members := np.intersect1d(np.concatenate([groups[i] for i in small]), guesses)):
        totals[small] = one_move_totals(rules, [groups[i] for i in small], members).min(axis=1)
        is_open[small] = totals[small] > 2 * sizes[small] * UNIT
    if is_open.any():
        totals[is_open] = one_move_totals(rules, list(compress(groups, is_open)), guesses).min(axis=1)
    return totals


def two_move_totals(rules: Rules, codes: Codes, guesses: Codes, replies: Codes) -> Totals:
    """The total for each guess, judging each of its groups by the best of `replies` to it."""
    totals = np.full(len(guesses), len(codes) * UNIT)
    open_groups, owners = [], []
    for index, guess in enumerate(guesses):
        for score, group in split(codes, unpack(guess, rules.digits)).items():
            if len(group) > 2:
                open_groups.append(group)
                owners.append(index)
            elif score.bulls < rules.digits:
                totals[index] += (2 * len(group) - 1) * UNIT
    if open_groups:
        np.add.at(totals, owners, least_totals(rules, open_groups, replies))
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
    return np.rint(sizes * mean_guesses(rules, sizes / share) * UNIT).astype(np.int64)
