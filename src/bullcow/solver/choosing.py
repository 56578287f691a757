"""Choosing a guess: from a book where there is one, otherwise by a search of fixed size."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise

import numpy as np

from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.books import book_guess
from bullcow.solver.codes import Codes, all_codes, columns, from_columns, pack, sample, unpack
from bullcow.solver.estimates import LARGEST_SAMPLE, Totals, one_move_totals, perfect_guess, two_move_totals
from bullcow.solver.filtering import fitting_some, parsed
from bullcow.solver.groups import words_for

# The budget is counted in work, so that a slow machine plays the same guesses as a fast one.
FIRST_SAMPLE = 1024  # candidates that each guess is first weighed against
FIRST_WORK = 48_000  # guesses, times the 64-bit words that the sampled candidates fill
MAX_GUESSES = 8_000
NEIGHBOUR_ROUNDS = 2  # Where not all guesses can be tried, the best ones' neighbours are, this many times.
NEIGHBOUR_SOURCES = 12  # the best guesses, whose neighbours are tried
FINALISTS = 64  # This many of the best guesses are weighed again, on a larger sample.
MAX_LOOKAHEAD_CANDIDATES = 600
LOOKAHEAD_GUESSES = 8
LOOKAHEAD_GROUPS = 100
REPLIES = 800
_KEYS = "1234567890"


def best_guess(rules: Rules, clues: Iterable[Clue] = ()) -> str:
    """A guess that keeps the expected number of guesses low; it may be one that cannot win.

    The same arguments always give the same guess. Raises `Contradiction` if no code fits the clues.
    """
    clues = parsed(rules, clues)
    return choose(rules, clues, fitting_some(rules, clues))


def choose(rules: Rules, clues: Sequence[Clue], codes: Codes) -> str:
    """`best_guess`, for a caller who already has the candidates."""
    if guess := book_guess(rules, clues):
        return guess
    if not clues:
        return _opening(rules)
    return unpack(codes[0] if len(codes) <= 2 else _search(rules, codes), rules.digits)


@cache
def _opening(rules: Rules) -> str:
    if not rules.repeats:
        return _KEYS[: rules.digits]  # All openings are alike, or nearly, and people know this one.
    # Openings differ only in how often they repeat digits, as 1122 and 1123 do.
    keys, codes = _KEYS[: min(rules.digits, rules.symbols)], all_codes(rules)
    patterns = (
        "".join(digits)
        for digits in combinations_with_replacement(keys, rules.digits)
        if all(digits.count(one) >= digits.count(other) for one, other in pairwise(keys))
    )
    guesses = pack(patterns)
    return unpack(guesses[_sampled_totals(rules, codes, guesses, LARGEST_SAMPLE).argmin()], rules.digits)


def _search(rules: Rules, codes: Codes) -> np.uint64:
    if perfect := perfect_guess(rules, codes):
        return perfect[0]
    guesses, totals = ranked_guesses(rules, codes)
    if len(codes) > FIRST_SAMPLE:
        guesses = _best_distinct(guesses, totals, FINALISTS)
        totals = _sampled_totals(rules, codes, guesses, LARGEST_SAMPLE)
    elif len(codes) <= MAX_LOOKAHEAD_CANDIDATES:
        replies = np.concatenate([sample(codes, REPLIES // 2), guesses[:REPLIES]])[:REPLIES]
        # Looking ahead costs more for each group that a guess makes, so with many groups fewer are tried.
        groups = min(len(codes) // 3, rules.digits * (rules.digits + 1) // 2)
        groups *= 2 if rules.repeats else 1  # With repeats, a group takes about twice as long.
        guesses = _best_distinct(guesses, totals, min(LOOKAHEAD_GUESSES, 1 + LOOKAHEAD_GROUPS // groups))
        totals = two_move_totals(rules, codes, guesses, replies)
    return np.uint64(guesses[totals.argmin()])


def ranked_guesses(rules: Rules, codes: Codes) -> tuple[Codes, Totals]:
    """As many guesses as the budget allows, best first, with their one-move totals."""
    max_guesses = min(MAX_GUESSES, FIRST_WORK // words_for(codes[:FIRST_SAMPLE]))
    tries_every_code = rules.count <= MAX_GUESSES
    winnable = sample(codes, max_guesses // 2)
    # Candidates come first, so that a tie goes to a guess that can win.
    guesses = np.concatenate(
        [winnable, sample(all_codes(rules), rules.count if tries_every_code else max_guesses // 2)]
    )
    totals = _sampled_totals(rules, codes, guesses, FIRST_SAMPLE)
    for _ in range(0 if tries_every_code else NEIGHBOUR_ROUNDS):
        nearby = _neighbours(rules, guesses[np.argsort(totals, kind="stable")[:NEIGHBOUR_SOURCES]])
        guesses = np.concatenate([guesses, nearby])
        totals = np.concatenate([totals, _sampled_totals(rules, codes, nearby, FIRST_SAMPLE)])
    order = np.argsort(totals, kind="stable")
    return guesses[order], totals[order]


def _sampled_totals(rules: Rules, codes: Codes, guesses: Codes, sample_size: int) -> Totals:
    some = sample(codes, sample_size)
    totals: Totals = one_move_totals(rules, [some], guesses, len(some) / len(codes))[0]
    return totals


def _best_distinct(guesses: Codes, totals: Totals, count: int) -> Codes:
    """The best guesses with different totals: those that tie are mostly one guess relabelled."""
    return guesses[np.unique(totals, return_index=True)[1][:count]]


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
    return np.setdiff1d(from_columns(changed[:, changed[0] >= int(rules.first_digits[0])]), guesses)
