"""Finding good guesses among many, by the groups that they make."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np

from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.alike import unlike_guesses
from bullcow.solver.bit_sets import BitSets, bit_sets
from bullcow.solver.codes import Codes, all_codes, columns, from_columns, sample
from bullcow.solver.effort import MAX_TRIED_WHOLE, effort_for
from bullcow.solver.estimates import Totals, one_move_totals
from bullcow.solver.groups import guesses_by_score, most_groups

SAMPLE = 1024  # candidates that each guess is weighed against
_NEIGHBOUR_SOURCES = 12  # the best guesses, whose neighbours are tried
_MAX_TIED = 128


def most_dividing(rules: Rules, codes: Codes) -> Codes:
    """A few candidates, and then some of the guesses that make the most groups of them."""
    guesses, sets = _sample_as_bit_sets(rules)
    best = most_groups(np.bitwise_or.reduce(guesses_by_score(rules, codes, sets), keepdims=True))[1]
    is_best = np.unpackbits(best.view(np.uint8), count=len(guesses)).view(np.bool_)
    return np.concatenate([codes, sample(guesses.compress(is_best), _MAX_TIED)])


def ranked_guesses(rules: Rules, clues: Sequence[Clue], codes: Codes) -> tuple[Codes, Totals]:
    """As many guesses as the effort allows, best first, with their one-move totals."""
    effort = effort_for(rules)
    if rules.count <= MAX_TRIED_WHOLE:
        others = unlike_guesses(rules, (clue.guess for clue in clues), codes)
    else:
        others = _sample(rules, effort.sampled)
    # Candidates come first, so that a tie goes to a guess that can win.
    guesses = np.concatenate([sample(codes, effort.sampled), others])
    guesses, totals = _best_first(guesses, one_move_totals(rules, codes, guesses, SAMPLE))
    for _ in range(effort.neighbour_rounds):
        nearby = _neighbours(rules, guesses[:_NEIGHBOUR_SOURCES])
        more = one_move_totals(rules, codes, nearby, SAMPLE)
        guesses, totals = _best_first(np.concatenate([guesses, nearby]), np.concatenate([totals, more]))
    return guesses, totals


def best_distinct(guesses: Codes, totals: Totals, count: int) -> Codes:
    """The first ranked guesses with different totals: those that tie are mostly one guess relabelled."""
    return guesses.compress(totals.searchsorted(totals) == np.arange(len(totals)))[:count]


def _best_first(guesses: Codes, totals: Totals) -> tuple[Codes, Totals]:
    # With its index in the low bits each number is unique, so the quickest sort also keeps ties in order.
    order = np.sort(totals.astype(np.int64) << 32 | np.arange(len(totals))) & 0xFFFFFFFF
    return guesses[order], totals[order]


@lru_cache(maxsize=12)
def _sample(rules: Rules, size: int) -> Codes:
    return sample(all_codes(rules), size)


@lru_cache(maxsize=6)
def _sample_as_bit_sets(rules: Rules) -> tuple[Codes, BitSets]:
    guesses = _sample(rules, MAX_TRIED_WHOLE)
    return guesses, bit_sets(rules, guesses)


def _neighbours(rules: Rules, guesses: Codes) -> Codes:
    """The legal codes that are one of `guesses` with two digits exchanged or, with repeats, one replaced."""
    pairs = np.array(list(combinations(map(int, rules.alphabet), 2)), np.uint8)
    one, other = pairs[:, :1], pairs[:, 1:]
    digits = columns(guesses, rules.digits)[:, None, :]
    changed = np.where(digits == one, other, np.where(digits == other, one, digits)).reshape(rules.digits, -1)
    if rules.repeats:
        alphabet = np.array([[int(digit)] for digit in rules.alphabet], np.uint8)
        is_place = np.eye(rules.digits, dtype=np.bool_)[:, :, None, None]
        replaced = np.where(is_place, alphabet, digits[:, None]).reshape(rules.digits, -1)
        changed = np.concatenate([changed, replaced], axis=1)
    return from_columns(changed[:, changed[0] >= int(rules.first_digits[0])])
