"""What only a duel has: a rematch, calling it off, its news, and two players on one device."""

from dataclasses import dataclass

from bullcow.core.match.view import View
from bullcow.operations.bodies import USUAL_RULES, InRound, NewSeat, RulesBody, Secret
from bullcow.operations.host import Host
from bullcow.operations.play.opponent import after_computer
from bullcow.service.together.listings import WatchedDuel


@dataclass(frozen=True, kw_only=True)
class Offer(Secret, InRound):
    pass


@dataclass(frozen=True, kw_only=True)
class DuelOnOneDevice(NewSeat):
    rules: RulesBody = USUAL_RULES


async def rematch(host: Host, id: str, body: Offer | None = None) -> View:
    """Offer or accept a rematch. It is the next round of the same match."""
    who, body = await host.player(), body or Offer()
    view = await host.store(host.services.duels.rematch, who, id, body.secret, body.round)
    return await after_computer(host, view)


async def call_off(host: Host, id: str) -> View:
    """End, with no result, a duel that nobody has joined or that has stood still for a day."""
    return await host.store(host.services.duels.call_off, await host.player(), id)


async def duels(host: Host) -> list[WatchedDuel]:
    return await host.store_in_steps(host.services.listings.duels(await host.player()))


async def duel_on_one_device(host: Host, body: DuelOnOneDevice) -> View:
    """Start a duel whose second seat is for the caller's guest."""
    who, rules, name = await host.player(), body.rules.read(), body.name or ""
    return await host.store(
        host.services.duels.start, who, rules, name=name, secret=body.secret, one_device=True
    )
