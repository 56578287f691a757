"""The sizes of the groups into which each guess would divide the candidates."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bullcow.core.errors import Refusal
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score
from bullcow.solver.bit_sets import group_scores
from bullcow.solver.codes import all_codes, key_of, pack, score_keys
from bullcow.solver.filtering import CodeList, fitting, parsed
from bullcow.solver.groups import group_sizes

_FEW = 4  # So few candidates are quicker to score one at a time, and most positions have no more.
_MAX_PAIRS = 20_000_000_000  # This many pairs of a guess and a candidate take about half a minute.
_MAX_GUESSES = 1_000_000  # The table for this many guesses takes a few hundred megabytes.


@dataclass(frozen=True, slots=True, eq=False)
class Partitions:
    guesses: Sequence[str]
    scores: Sequence[Score]  # every possible score, sorted
    sizes: NDArray[np.int32]  # [guess, score]: the candidates that would give it


def partitions(rules: Rules, clues: Iterable[Clue] = (), guesses: Iterable[str] | None = None) -> Partitions:
    """How each of `guesses` divides the candidates. The default is every code, in numerical order."""
    codes = fitting(rules, parsed(rules, clues))
    if isinstance(guesses, str):
        raise TypeError(f"guesses is a list of codes, such as [{guesses!r}].")
    words = all_codes(rules) if guesses is None else pack(map(rules.parse, guesses))
    if len(words) > _MAX_GUESSES or len(words) * len(codes) > _MAX_PAIRS:
        raise Refusal(
            "beyond_reach",
            f"{len(words):,} guesses against {len(codes):,} candidates are too many. Name fewer guesses.",
        )
    scores = sorted(group_scores(rules))
    if len(codes) > _FEW and len(words):
        rows = group_scores(rules)
        sizes = group_sizes(rules, codes[None], words[None])[list(map(rows.index, scores)), 0].astype(
            np.int32
        )
    else:
        keys = np.array([[key_of(score)] for score in scores], np.uint8)
        sizes = np.zeros((len(scores), len(words)), np.int32)
        for code in CodeList(rules, codes):
            sizes += score_keys(words, code) == keys
    return Partitions(CodeList(rules, words), scores, sizes.T)
