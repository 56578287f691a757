"""A player's progress through the lessons. It is apart from `lessons.py` because it needs no solver."""

from dataclasses import dataclass

from bullcow.coach.lessons.names import lesson_named
from bullcow.operations.bodies import Body, described
from bullcow.operations.host import Host
from bullcow.service.lessons import Progress


@dataclass(frozen=True, kw_only=True)
class Reached(Body):
    drills: int = described(ge=0, description="How many drills the player has got right in all.")


async def progress(host: Host) -> list[Progress]:
    return await host.store(host.services.lessons.progress, await host.player())


async def reach(host: Host, name: str, body: Reached) -> list[Progress]:
    return await host.store(host.services.lessons.reach, await host.player(), lesson_named(name), body.drills)
