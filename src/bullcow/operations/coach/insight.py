"""What a player's recent games show."""

import time

from bullcow.coach.reviews.weakness import Slip, habits_by_row, slips_in, weakest_habit
from bullcow.operations.host import Host
from bullcow.service.history.grades import HABITS_BY_ROW, save_grades
from bullcow.service.history.recent import Recent, recent_games

__all__ = ["Slip", "recent_slips", "weakest_habit"]

_JUDGING_SECONDS = 2  # After this long, the other games wait for the next call.


async def recent_slips(host: Host) -> list[Slip]:
    """The slips of the latest games, newest game first."""
    return _slips(await _judged(host, _JUDGING_SECONDS))


async def _judged(host: Host, seconds: float) -> Recent:
    """The recent games, after about that long has gone on judging those that need it."""
    history, who = host.services.history, await host.player()
    recent = await host.store_in_steps(recent_games(history, who), "read")
    deadline, judged = time.monotonic() + seconds, {}
    # Each game is a job of its own, so that other people's reviews get in between.
    for game in recent.unjudged:
        if time.monotonic() >= deadline:
            break
        judged[game.id] = await host.solve(habits_by_row, game.rules, game.clues)
    await host.store(save_grades, history, who, HABITS_BY_ROW, judged)
    recent.habits.update(judged)
    return recent


def _slips(recent: Recent) -> list[Slip]:
    return [slip for game in recent.latest for slip in slips_in(*game, recent.habits.get(game.id, ()))]
