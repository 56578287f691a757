"""What the reviews of a player's games come to, over time.

A review takes a tenth of a second or more, so a long history is sampled, and each game is graded once.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from operator import attrgetter
from statistics import fmean

from bullcow.core.rules import Rules, from_variant
from bullcow.core.steps import Steps
from bullcow.service.history.grades import LOSS_AND_SLIPS, MAX_GUESSES, saved_grades
from bullcow.service.history.past_games import History
from bullcow.service.history.recent import comparable, counted_games
from bullcow.store.summary import Summary

MAX_PERIODS = 10
MAX_SAMPLE = 8  # the most games that are reviewed for one period
Grade = tuple[float, int]  # the guesses lost in a game, and its slips


@dataclass(frozen=True, slots=True)
class Period:
    first_ms: int
    last_ms: int
    games: int
    loss: float | None  # the mean guesses lost in a game, or None until the games are graded
    slips: float | None  # the mean number of slips in a game


@dataclass(frozen=True, slots=True)
class Trend:
    rules: Rules
    periods: list[Period]  # oldest first
    is_sampled: bool
    ungraded: list[str]  # the games that still need a review, after which the trend is whole


def trend(history: History, player: str, graded: Mapping[str, Grade] | None = None) -> Steps[Trend | None]:
    """The trend of the games solved without help, or None below two. `graded` adds to the saved grades."""
    counted = yield from counted_games(history, player)
    games = [each for each in reversed(comparable(counted)) if each.guesses <= MAX_GUESSES]
    if len(games) < 2:
        return None
    count = min(MAX_PERIODS, len(games))
    periods = [
        games[len(games) * index // count : len(games) * (index + 1) // count] for index in range(count)
    ]
    # An id is a hash, so this sample is fair, and mostly stays the same as the periods shift.
    samples = [
        [each.game for each in nsmallest(MAX_SAMPLE, period, attrgetter("game"))] for period in periods
    ]
    sampled = [game for sample in samples for game in sample]
    grades = {**saved_grades(history, player, LOSS_AND_SLIPS, sampled), **(graded or {})}
    return Trend(
        from_variant(games[0].rules, games[0].digits),
        [
            _period(period, [grades.get(game) for game in sample])
            for period, sample in zip(periods, samples, strict=True)
        ],
        is_sampled=len(sampled) < len(games),
        ungraded=[game for game in sampled if game not in grades],
    )


def _period(games: Sequence[Summary], grades: Sequence[Grade | None]) -> Period:
    known = [each for each in grades if each]
    loss, slips = (round(fmean(each), 2) for each in zip(*known, strict=True)) if known else (None, None)
    return Period(games[0].changed_ms, games[-1].changed_ms, len(games), loss, slips)
