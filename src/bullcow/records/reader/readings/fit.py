"""How badly some rows fit any one secret. The reading that needs the fewest slips is the likeliest."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, possible_scores, score_codes
from bullcow.solver.near_misses import near_misses

SLIP = 2
_IMPOSSIBLE_SCORE = 4
_ORDER_ABOVE_DIGITS = 5  # Hardly anyone writes an Order above its Digits, even by mistake.
_MAX_SLIPS = 4
_LARGE_GAME = 200_000  # With more codes than this, each row takes milliseconds, so fewer rows are tried.


class Played(NamedTuple):
    clues: Sequence[Clue]
    secret: str | None


def misfit(rules: Rules, boards: Sequence[Played]) -> int:
    """The cost of the slips in the first few boards, which are enough to tell readings apart."""
    tried = boards[: 2 if rules.count > _LARGE_GAME else 8]
    return sum(_cost(rules, clues[-100:], secret) for clues, secret in tried)


def _cost(rules: Rules, clues: Sequence[Clue], secret: str | None) -> int:
    possible = set(possible_scores(rules))
    distinct = list(dict.fromkeys(clues))[: 8 if rules.count > _LARGE_GAME else 20]
    sound = tuple(clue for clue in distinct if clue.score in possible)
    unsound = (clue.score for clue in distinct if clue.score not in possible)
    cost = sum(_ORDER_ABOVE_DIGITS if each.cows < 0 else _IMPOSSIBLE_SCORE for each in unsound)
    if secret is None and clues[-1].score.bulls == rules.digits and clues[-1].score in possible:
        secret = clues[-1].guess
    if secret is not None:
        return cost + SLIP * sum(score_codes(secret, clue.guess) != clue.score for clue in sound)
    return cost + SLIP * _fewest_slips(rules, sound)


@lru_cache(maxsize=64)
def _fewest_slips(rules: Rules, clues: tuple[Clue, ...]) -> int:
    most = 1 if rules.count > _LARGE_GAME else _MAX_SLIPS - 1
    _, broken = near_misses(rules, clues, most)
    return int(broken.min()) if len(broken) else most + 1
