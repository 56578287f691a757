"""What a player's recent games show. This loads no NumPy until a game has to be judged."""

import time
from math import inf

from bullcow.coach.reviews.weakness import Slip, find_slips, weakest_habit
from bullcow.operations.host import Host
from bullcow.service.history.grades import SLIPS, save_grades
from bullcow.service.history.insight import Insight, insight_into
from bullcow.service.history.recent import Recent, recent_games

__all__ = ["Slip", "insight", "judge_more", "recent_slips", "weakest_habit", "whole_insight"]

_JUDGING_SECONDS = 2  # After this long, the other games wait for the next call.


async def insight(host: Host) -> Insight:
    """What the games that have been judged show. This needs no solver, so a page can wait for it."""
    return insight_into(await _judged(host, 0))


async def judge_more(host: Host) -> Insight:
    """Judge some of the games that need it. Ask again while `unjudged` falls."""
    return insight_into(await _judged(host, _JUDGING_SECONDS))


async def whole_insight(host: Host) -> Insight:
    return insight_into(await _judged(host, inf))


async def recent_slips(host: Host) -> list[Slip]:
    """The slips of the latest games, newest game first."""
    return (await _judged(host, _JUDGING_SECONDS)).slips


async def _judged(host: Host, seconds: float) -> Recent:
    """The recent games, after about that long has gone on judging those that need it."""
    history, who = host.services.history, await host.player()
    recent = await host.store_in_steps(recent_games(history, who), "read")
    deadline, judged = time.monotonic() + seconds, {}
    # Each game is a job of its own, so that other people's reviews get in between.
    for game in recent.unjudged:
        if time.monotonic() >= deadline:
            break
        judged[game.id] = await host.solve(find_slips, game.rules, game.clues)
    if judged:
        await host.store(save_grades, history, who, SLIPS, judged)
        recent.judged.update(judged)
    return recent
