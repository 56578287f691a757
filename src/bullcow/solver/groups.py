"""The groups into which guesses divide candidates: their sizes, or much more quickly only their number."""

import numpy as np
from numpy.typing import NDArray

from bullcow.core.rules import Rules
from bullcow.solver.bit_sets import Bits, BitSets, binary_sum, bit_sets, by_score, group_scores, rows_picked
from bullcow.solver.codes import Codes

_WORDS_AT_ONCE = 8_000  # This keeps the thirty or so arrays in use within the second-level cache.


def group_sizes(rules: Rules, sets: Codes, guesses: Codes) -> NDArray[np.unsignedinteger]:
    """Sizes by [score, set, guess]. Each row of `sets` meets that row of `guesses`.

    A 0 in `sets` stands for no code. If there are several sets, their rows must fill whole words.
    """
    rows, occupied = bit_sets(rules, sets.ravel())
    count, words = len(sets), len(occupied) // len(sets)
    by_word = np.ascontiguousarray(rows.reshape(-1, words).T)
    occupied = occupied.reshape(count, words).T[:, :, None]
    picks = rows_picked(rules, guesses.ravel()).reshape(-1, *guesses.shape)
    if count > 1:
        picks = picks * count + np.arange(count)[:, None]
    sizes = np.empty((len(group_scores(rules)), *guesses.shape), np.min_scalar_type(64 * words))
    step = max(1, _WORDS_AT_ONCE // occupied.size)
    for first in range(0, guesses.shape[1], step):
        some = slice(first, first + step)
        picked = [by_word.take(row, axis=1) for row in picks[:, :, some]]
        counts = np.empty((len(sizes), *picked[0].shape), np.uint8)
        for row, group in zip(counts, by_score(rules, picked, occupied), strict=True):
            np.bitwise_count(group, out=row)
        np.add.reduce(counts, axis=1, out=sizes[:, :, some])
    return sizes


def guesses_by_score(rules: Rules, codes: Codes, guesses: BitSets) -> Bits:
    """By [candidate, score, word]: the guesses that get that score if that candidate is the secret."""
    picks, step = rows_picked(rules, codes), max(1, _WORDS_AT_ONCE // len(guesses.occupied))
    table = np.empty((len(codes), len(group_scores(rules)), len(guesses.occupied)), np.uint64)
    for first in range(0, len(codes), step):
        picked = list(guesses.rows.take(picks[:, first : first + step], axis=0))
        for score, group in enumerate(by_score(rules, picked, guesses.occupied)):
            table[first : first + step, score] = group
    return table


def most_groups(occurring: Bits) -> tuple[NDArray[np.int64], Bits]:
    """For each set, the most groups that a guess makes, and the guesses that do. A win counts as two groups.

    `occurring` holds, by [set, score, word], the guesses that get that score from any member of that set.
    """
    terms = list(np.ascontiguousarray(occurring.swapaxes(0, 1)))
    most, best = np.zeros(len(occurring), np.int64), ~np.zeros_like(terms[0])
    for place in reversed(binary_sum([*terms, terms[-1]])):
        better = best & place
        has_any = better.any(axis=1)
        most += most + has_any
        np.copyto(best, better, where=has_any[:, None])
    return most, best
