"""The codes that fit all the rows but a few. They show which rows are needed, and which may be wrong."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.codes import Codes, all_codes, key_of, score_keys

MAX_SCORES = 300_000_000  # A search that computes this many scores takes a few seconds.
MAX_ROW_BITS = 62  # rows that fit in a signed 64-bit word, with a bit to spare


def misses(codes: Codes, clue: Clue) -> NDArray[np.bool_]:
    missed: NDArray[np.bool_] = score_keys(codes, clue.guess) != key_of(clue.score)
    return missed


def rows_broken(codes: Codes, clues: Sequence[Clue]) -> NDArray[np.int64]:
    """For each code, a bit for each row that it breaks. There must be at most `MAX_ROW_BITS` rows."""
    broken = np.zeros(len(codes), np.int64)
    for index, clue in enumerate(clues):
        broken |= misses(codes, clue).astype(np.int64) << index
    return broken


def near_misses(rules: Rules, clues: Sequence[Clue], max_broken: int) -> tuple[Codes, NDArray[np.int32]]:
    """The codes that break at most `max_broken` rows, with how many each breaks."""
    codes, work = all_codes(rules), 0
    broken = np.zeros(len(codes), np.int32)
    for clue, times in Counter(clues).items():
        if (work := work + len(codes)) > MAX_SCORES:
            raise Refusal(
                "too_many_slips", Message("Too many of these rows disagree to tell which are wrong.")
            )
        broken += misses(codes, clue) * np.int32(times)
        if not (near := broken <= max_broken).all():
            codes, broken = codes.compress(near), broken.compress(near)
    return codes, broken
