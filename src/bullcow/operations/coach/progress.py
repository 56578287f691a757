"""A player's progress in lessons and practice. It is apart from their modules because it needs no solver."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.lessons.names import lesson_named
from bullcow.coach.practice.schedule import ROUND
from bullcow.operations.bodies import Body, described
from bullcow.operations.host import Host
from bullcow.service.lessons import Progress
from bullcow.service.practice import PracticeStanding


@dataclass(frozen=True, kw_only=True)
class Reached(Body):
    drills: int = described(ge=0, description="How many drills the player has got right in all.")


@dataclass(frozen=True, kw_only=True)
class RoundResults(Body):
    round: str = described(max_length=100)
    results: Sequence[bool] = described(max_length=ROUND, description="Whether each answer so far was right.")


async def progress(host: Host) -> list[Progress]:
    return await host.store(host.services.lessons.progress, await host.player())


async def reach(host: Host, name: str, body: Reached) -> list[Progress]:
    return await host.store(host.services.lessons.reach, await host.player(), lesson_named(name), body.drills)


async def restart(host: Host, name: str) -> list[Progress]:
    return await host.store(host.services.lessons.restart, await host.player(), lesson_named(name))


async def save_results(host: Host, body: RoundResults) -> PracticeStanding:
    return await host.store(host.services.practice.answer, await host.player(), body.round, body.results)
