"""The day's number: one for each calendar date, the same everywhere."""

import re
from dataclasses import dataclass
from datetime import date

from bullcow.core.errors import Refusal
from bullcow.core.rules import Rules
from bullcow.core.typed import plural, quote
from bullcow.core.view import View
from bullcow.records.archive import PastGame
from bullcow.service.history import History
from bullcow.service.matches import DAILY_PREFIX, Matches
from bullcow.service.stats import first_attempts, streaks

RULES = Rules("conventional", 4)


@dataclass(frozen=True, slots=True)
class Day:
    """How a date stands for a player."""

    first: PastGame | None  # the attempt that counts, once it is over
    share: str | None
    streak: int
    unfinished: list[str]  # other dates that were begun


def read_date(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise Refusal("bad_date", f"{quote(text)} is not a date. Write it as YYYY-MM-DD.")


def seed_of(day: date) -> str:
    return f"{DAILY_PREFIX}{day.isoformat()}"


def open_day(matches: Matches, player: str, day: date, today: date) -> View:
    """The player's unfinished game for `day`, or a new one. A game keeps the date that it began with."""
    seed = seed_of(day)
    resumed = matches.resume_solo(player, RULES, seed=seed)
    # Merely having looked at a date ahead of its time must not cost that day's attempt.
    if resumed and (
        day != today or (resumed.you and resumed.you.clues) or matches.store.load(resumed.id).setup.daily
    ):
        return resumed
    return matches.start_solo(player, RULES, seed=seed, daily=day.isoformat() if day == today else None)


def standing(matches: Matches, player: str, day: date, today: date) -> Day:
    history, seed = History(matches.store), seed_of(day)
    rows = [row for row in history.summaries(player) if (row.seed or "").startswith(DAILY_PREFIX)]
    rows = [row for row in rows if Rules(row.rules, row.digits) == RULES]
    attempts = first_attempts(rows)
    first = next((history.game(player, row.game) for row in attempts if row.seed == seed), None)
    others = {row.seed.removeprefix(DAILY_PREFIX) for row in rows if not row.past and row.seed != seed}
    return Day(first, share(first, day) if first else None, streaks(attempts, today)[0], sorted(others))


def share(game: PastGame, day: date) -> str:
    """Marks by count, not by position, and by shape, not by colour."""
    count = plural(len(game.clues), "guess")
    result = f"solved in {count}" if game.status == "solved" else f"gave up after {count}"
    remarks = ", with hints" * game.hinted + " (practice)" * (game.daily is None)
    marks = (("●" * row.bulls + "○" * row.cows).ljust(RULES.digits, "·") for row in game.clues)
    return "\n".join([f"bullcow {day.isoformat()}: {result}{remarks}", *marks])
