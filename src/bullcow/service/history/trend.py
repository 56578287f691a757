"""Whether a player is improving: what the reviews of their games come to, over time.

A review takes a tenth of a second or more, so a long history is sampled, and each game is graded once.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from heapq import nsmallest
from operator import attrgetter
from statistics import fmean

from bullcow.core.errors import Unwritable
from bullcow.core.rules import Rules, from_variant
from bullcow.core.steps import Steps
from bullcow.service.history.attempts import counted_attempts, why_uncounted
from bullcow.service.history.past_games import History
from bullcow.store.learning import Grade, LearningQueries
from bullcow.store.summary import Summary

__all__ = ["Grade", "Trend", "save_grade", "trend"]

MAX_PERIODS = 10
MAX_SAMPLE = 8  # the most games that are reviewed for one period
_RECENT = 50  # The chart uses the commonest rules among this many recent games.
_MAX_GUESSES = 30  # A longer game is slow to review, and would dwarf the others.


@dataclass(frozen=True, slots=True)
class Period:
    first_ms: int
    last_ms: int
    games: int
    loss: float | None  # the mean guesses lost in a game, or None until the games are graded
    broke_a_row: float | None  # the mean number of guesses in a game that contradicted an earlier row


@dataclass(frozen=True, slots=True)
class Trend:
    rules: Rules
    periods: list[Period]  # oldest first
    is_sampled: bool
    ungraded: list[str]  # the games that still need a review, after which the trend is whole


def trend(history: History, player: str, graded: Mapping[str, Grade] | None = None) -> Steps[Trend | None]:
    """The trend of the games solved without help, or None below two. `graded` adds to the saved grades."""
    summaries = yield from history.summaries(player)
    attempts = counted_attempts(summaries)
    games = [
        each
        for each in summaries
        if each.status == "solved" and not each.hinted and each.guesses <= _MAX_GUESSES
        if each.past and not why_uncounted(each, attempts)
    ]
    yield
    if not (usual := Counter((each.rules, each.digits) for each in games[:_RECENT]).most_common(1)):
        return None
    (((name, digits), _),) = usual
    games = [each for each in reversed(games) if each.rules == name and each.digits == digits]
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
    grades = {**LearningQueries(history.store, player).grades(sampled), **(graded or {})}
    return Trend(
        from_variant(name, digits),
        [
            _period(period, [grades.get(game) for game in sample])
            for period, sample in zip(periods, samples, strict=True)
        ],
        is_sampled=len(sampled) < len(games),
        ungraded=[game for game in sampled if game not in grades],
    )


def _period(games: Sequence[Summary], grades: Sequence[Grade | None]) -> Period:
    known = [each for each in grades if each]
    loss, broke = (round(fmean(each), 2) for each in zip(*known, strict=True)) if known else (None, None)
    return Period(games[0].changed_ms, games[-1].changed_ms, len(games), loss, broke)


def save_grade(history: History, player: str, game: str, grade: Grade) -> None:
    # A saved grade only spares the next review, so a read-only database is not an error.
    with suppress(Unwritable):
        LearningQueries(history.store, player).save_grade(game, grade)
