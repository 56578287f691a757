"""The day's number: one for each calendar date, the same everywhere."""

import re
from dataclasses import dataclass
from datetime import date

from bullcow.core.errors import Refusal
from bullcow.core.match.view import View
from bullcow.core.rules import Rules
from bullcow.core.steps import Steps
from bullcow.core.text import plural, quote
from bullcow.records.past_game import DAILY_PREFIX, PastGame
from bullcow.service.history.reading import History
from bullcow.service.history.stats import streaks
from bullcow.service.matches import Matches
from bullcow.store.summary import counted_attempts

RULES = Rules("conventional", 4)


@dataclass(frozen=True, slots=True)
class Day:
    """How a date stands for a player."""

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
    raise Refusal("bad_date", f"{quote(text)} is not a date. Write it as YYYY-MM-DD.")


def seed_of(day: date) -> str:
    return f"{DAILY_PREFIX}{day.isoformat()}"


def open_day(matches: Matches, player: str, day: date, today: date, *, allow_future: bool = False) -> View:
    """The player's unfinished game for `day`, or a new one. A game keeps the date that it began with."""
    seed = seed_of(day)
    resumed = matches.resume_solo(player, RULES, seed=seed)
    # It can be in the future all the same, for someone who has flown west since.
    if resumed and matches.store.load(resumed.id).setup.daily:
        return resumed
    if day > today and not allow_future:
        raise Refusal("future_date", "That day has not come yet. Its number is kept for the day itself.")
    # Merely having looked at a date ahead of its time must not cost that day's attempt.
    if resumed and (day != today or (resumed.you and resumed.you.clues)):
        return resumed
    return matches.start_solo(player, RULES, seed=seed, daily=day.isoformat() if day == today else None)


def standing(matches: Matches, player: str, day: date, today: date) -> Steps[Day]:
    history = History(matches.store)
    dailies = yield from history.summaries(player, seed_prefix=DAILY_PREFIX)
    dailies = [each for each in dailies if (each.rules, each.digits) == (RULES.name, RULES.digits)]
    attempts = counted_attempts(dailies)
    counted = attempts.get((RULES.name, RULES.digits, seed_of(day)))
    first = history.game(player, counted.game) if counted else None
    begun = {each.day for each in dailies if each.day and each.seed_key not in attempts}
    return Day(
        first,
        share(first, day) if first else None,
        streaks(attempts.values(), today)[0],
        sorted(begun - {day.isoformat()}),
    )


def share(game: PastGame, day: date) -> str:
    """Marks by count, not by position, and by shape, not by colour."""
    count = plural(len(game.clues), "guess")
    result = f"solved in {count}" if game.status == "solved" else f"gave up after {count}"
    remarks = ", with hints" * game.hinted + " (practice)" * (game.daily is None)
    marks = (("●" * row.bulls + "○" * row.cows).ljust(RULES.digits, "·") for row in game.clues)
    return "\n".join([f"bullcow {day.isoformat()}: {result}{remarks}", *marks])
