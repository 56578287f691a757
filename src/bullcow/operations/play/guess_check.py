"""Checking a guess against the rows. It stands apart from the hints because it needs no solver."""

from dataclasses import dataclass

from bullcow.coach.guess_check import BrokenRow
from bullcow.operations.bodies import Body, described
from bullcow.operations.host import Host


@dataclass(frozen=True, kw_only=True)
class GuessBody(Body):
    guess: str
    strict: bool = described(False, description="Strict play is asking, not the player.")


async def check_guess(host: Host, id: str, body: GuessBody) -> BrokenRow | None:
    check = host.services.help.check_strictly if body.strict else host.services.help.check_guess
    return await host.store(check, await host.player(), id, body.guess)
