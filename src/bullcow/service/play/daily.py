"""The day's number: one for each calendar date, the same everywhere."""

import re
from collections.abc import Container
from dataclasses import dataclass
from datetime import date
from typing import Literal

from bullcow.core.errors import Refusal
from bullcow.core.match.view import View
from bullcow.core.message import Message, PluralMessage, lines
from bullcow.core.rules import Rules
from bullcow.core.steps import Steps
from bullcow.core.text import quote
from bullcow.records.past_game import DAILY_PREFIX, PastGame
from bullcow.service.history.attempts import Attempts, counted_attempts
from bullcow.service.history.past_games import History
from bullcow.service.history.stats import streaks
from bullcow.service.play.matches import Matches
from bullcow.store.history import HistoryQueries

RULES = Rules("conventional", 4)
CALENDAR_WEEKS = 4


@dataclass(frozen=True, slots=True)
class CalendarDay:
    date: str
    status: Literal["unplayed", "unfinished", "gave_up", "practised", "solved"]
    guesses: int  # 0 until the day has a result


@dataclass(frozen=True, slots=True)
class Day:
    """A player's result and streak for one date."""

    first: PastGame | None  # the attempt that counts, once it is over
    match_id: str | None  # its match, unless it was imported
    headline: str | None  # its result in one line
    share: str | None
    counts: bool  # whether that attempt is for the streak, and not practice
    streak: int
    unfinished: list[str]  # other dates that were begun, and have no result
    calendar: list[CalendarDay]  # the last weeks, from a Monday until today


def read_date(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise Refusal("bad_date", Message("{text} is not a date. Write it as YYYY-MM-DD.", text=quote(text)))


def seed_of(day: date) -> str:
    return f"{DAILY_PREFIX}{day.isoformat()}"


class Daily:
    def __init__(self, matches: Matches, history: History) -> None:
        self._matches, self._history = matches, history

    def open(self, player: str, day: date, today: date, *, allow_future: bool = False) -> View:
        """The player's unfinished game for `day`, or a new one. A game begins with its first guess."""
        matches, seed = self._matches, seed_of(day)
        resumed = matches.resume_solo(player, RULES, seed=seed)
        counts = resumed is not None and matches.store.load(resumed.id).setup.daily is not None
        # A game in progress can have a future date, if its player has flown west since starting it.
        if resumed and counts and day > today:
            return resumed
        if day > today and not allow_future:
            raise Refusal(
                "future_date", Message("That day has not come yet. Its number is kept for the day itself.")
            )
        if resumed:
            if counts == (day == today) or (resumed.you and resumed.you.clues):
                return resumed
            # Merely having looked at a date neither costs its attempt nor keeps it open. The game is
            # deleted because, as the older one, it would take the result's place if it were played later.
            if HistoryQueries(matches.store, player).delete_matches({resumed.id: resumed.revision}):
                return matches.view(player, resumed.id)  # The game has had a move meanwhile.
        return matches.start_solo(player, RULES, seed=seed, daily=day.isoformat() if day == today else None)

    def standing(self, player: str, day: date, today: date) -> Steps[Day]:
        dailies = yield from self._history.summaries(player, seed_prefix=DAILY_PREFIX)
        dailies = [each for each in dailies if (each.rules, each.digits) == (RULES.name, RULES.digits)]
        attempts = counted_attempts(dailies)
        counted = attempts.get(_seed_key(day))
        first = self._history.game(player, counted.game) if counted else None
        begun = {each.day: each for each in dailies if each.day and each.seed_key not in attempts}
        attempt = counted or begun.get(day.isoformat())
        return Day(
            first=first,
            match_id=counted.match_id if counted else None,
            headline=_headline(first, day) if first else None,
            share=_share_text(first, day) if first else None,
            counts=attempt.daily is not None if attempt else day >= today,
            streak=streaks(attempts.values(), today)[0],
            unfinished=sorted(begun.keys() - {day.isoformat()}),
            calendar=[_calendar_day(each, attempts, begun) for each in _last_weeks(today)],
        )


def _seed_key(day: date) -> tuple[str, int, str]:
    return RULES.name, RULES.digits, seed_of(day)


def _last_weeks(today: date) -> list[date]:
    monday = today.toordinal() - today.weekday() - 7 * (CALENDAR_WEEKS - 1)
    return [date.fromordinal(day) for day in range(max(monday, 1), today.toordinal() + 1)]


def _calendar_day(day: date, attempts: Attempts, begun: Container[str]) -> CalendarDay:
    text, attempt = day.isoformat(), attempts.get(_seed_key(day))
    if attempt is None:
        return CalendarDay(text, "unfinished" if text in begun else "unplayed", 0)
    if attempt.status != "solved":
        return CalendarDay(text, "gave_up", attempt.guesses)
    return CalendarDay(text, "solved" if attempt.daily else "practised", attempt.guesses)


def _share_text(game: PastGame, day: date) -> Message:
    """The marks show counts and not positions, and differ in shape and not in colour."""
    marks = (("●" * row.bulls + "○" * row.cows).ljust(RULES.digits, "·") for row in game.clues)
    return lines(_headline(game, day), *marks)


def _headline(game: PastGame, day: date) -> Message:
    result = _result(game, day)
    return result if game.daily else Message("{result} (practice)", result=result)


def _result(game: PastGame, day: date) -> Message:
    count = len(game.clues)
    match game.status == "solved", game.hinted:
        case True, False:
            return PluralMessage(
                "bullcow {date}: solved in {count} guess",
                "bullcow {date}: solved in {count} guesses",
                count,
                date=day,
            )
        case True, True:
            return PluralMessage(
                "bullcow {date}: solved in {count} guess, with hints",
                "bullcow {date}: solved in {count} guesses, with hints",
                count,
                date=day,
            )
        case False, False:
            return PluralMessage(
                "bullcow {date}: gave up after {count} guess",
                "bullcow {date}: gave up after {count} guesses",
                count,
                date=day,
            )
        case _:
            return PluralMessage(
                "bullcow {date}: gave up after {count} guess, with hints",
                "bullcow {date}: gave up after {count} guesses, with hints",
                count,
                date=day,
            )
