"""The day's number: one for each calendar date, the same everywhere."""

import re
from dataclasses import dataclass
from datetime import date

from bullcow.core.errors import Refusal
from bullcow.core.match.view import View
from bullcow.core.message import Message, PluralMessage, lines
from bullcow.core.rules import Rules
from bullcow.core.steps import Steps
from bullcow.core.text import quote
from bullcow.records.past_game import DAILY_PREFIX, PastGame
from bullcow.service.history.attempts import counted_attempts
from bullcow.service.history.past_games import History
from bullcow.service.history.stats import streaks
from bullcow.service.matches import Matches
from bullcow.store.history import HistoryQueries

RULES = Rules("conventional", 4)


@dataclass(frozen=True, slots=True)
class Day:
    """A player's result and streak for one date."""

    first: PastGame | None  # the attempt that counts, once it is over
    share: str | None
    streak: int
    unfinished: list[str]  # other dates that were begun, and have no result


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
        counted = attempts.get((RULES.name, RULES.digits, seed_of(day)))
        first = self._history.game(player, counted.game) if counted else None
        begun = {each.day for each in dailies if each.day and each.seed_key not in attempts}
        return Day(
            first,
            _share_text(first, day) if first else None,
            streaks(attempts.values(), today)[0],
            sorted(begun - {day.isoformat()}),
        )


def _share_text(game: PastGame, day: date) -> Message:
    """The marks show counts and not positions, and differ in shape and not in colour."""
    result = _result(game, day)
    if game.daily is None:
        result = Message("{result} (practice)", result=result)
    marks = (("●" * row.bulls + "○" * row.cows).ljust(RULES.digits, "·") for row in game.clues)
    return lines(result, *marks)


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
