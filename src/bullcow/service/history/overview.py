"""A history as a player sees it: its figures, and the list of its games."""

from dataclasses import dataclass
from datetime import date

from bullcow.core.steps import Steps
from bullcow.service.history.past_games import History, ListedGame, listable
from bullcow.service.history.stats import Bar, Stats, add_up, chart


@dataclass(frozen=True, slots=True)
class Overview:
    stats: Stats
    charts: list[list[Bar]]  # one chart for each of `stats.by_rules`
    games: list[ListedGame]  # newest first
    more: bool  # whether there are earlier games


def overview(
    history: History, player: str, today: date, skip: int = 0, count: int | None = None
) -> Steps[Overview]:
    """The figures, and a list of `count` games (or all) after the newest `skip`."""
    summaries = yield from history.summaries(player)
    yield
    stats, past = add_up(summaries, today), len(listable(summaries))
    yield
    end = past if count is None else skip + count
    games = yield from history.listed(player, summaries, slice(skip, end))
    return Overview(stats, list(map(chart, stats.by_rules)), games, past > end)
