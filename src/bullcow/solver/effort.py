"""How much the search tries. It is counted in work, so a slow machine plays as a fast one does."""

from functools import cache
from typing import NamedTuple

from bullcow.core.rules import Rules
from bullcow.core.scoring import order_is_enough
from bullcow.solver.bit_sets import group_scores

MAX_TRIED_WHOLE = 8192  # In a game with up to this many codes, every code is tried as a guess.


class Effort(NamedTuple):
    counted: int  # Up to this many candidates, the guess is one that makes the most groups.
    sampled: int  # This many candidates are tried as guesses, and as many other codes unless all are.
    neighbour_rounds: int  # The neighbours of the best guesses are tried this many times.
    finalists: int  # At most this many of the best guesses are played on, against every candidate.
    games: int  # The finalists times the candidates come to no more than this.
    replies: int  # the guesses that are tried on the small groups that they leave


@cache
def effort_for(rules: Rules) -> Effort:
    few = 3 * len(group_scores(rules)) // 4
    if rules.count <= MAX_TRIED_WHOLE:
        effort = Effort(
            min(few, 7), sampled=128, neighbour_rounds=0, finalists=80, games=16_000, replies=1024
        )
    elif rules.count <= 4 * MAX_TRIED_WHOLE:
        effort = Effort(few, sampled=1000, neighbour_rounds=1, finalists=12, games=6_000, replies=512)
    else:  # A sample holds so few of the codes that the good guesses are found among the neighbours.
        effort = Effort(0, sampled=1200, neighbour_rounds=3, finalists=16, games=4_000, replies=1024)
    # With bulls alone there are few scores, so a game that is played on lasts much longer.
    return effort._replace(games=2_000) if order_is_enough(rules) else effort
