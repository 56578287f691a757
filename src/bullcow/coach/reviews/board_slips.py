"""Which guesses were slips, on all the boards of a class."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from cachetools import LRUCache, cached

from bullcow.coach.reviews.judgement import kinds_of
from bullcow.core.match.results import Board
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue


def slips_on(boards: Iterable[Board]) -> list[frozenset[int]]:
    """For each board, the indexes of its slips."""
    return [_slips(*board) for board in boards]


# Results are asked for after every round, and a try that ran out of time goes on from where it stopped.
@cached(
    LRUCache(200_000, getsizeof=lambda slips: 4 + len(slips)),
    key=lambda rules, clues: sha256(repr((rules, clues)).encode()).digest(),
)
def _slips(rules: Rules, clues: Sequence[Clue]) -> frozenset[int]:
    return frozenset(index for index, kind in enumerate(kinds_of(rules, clues)) if kind == "slip")
