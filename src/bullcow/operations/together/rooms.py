"""Parties: finding a room, and what its host does."""

from dataclasses import dataclass

from bullcow.core.errors import NotFound, Refusal
from bullcow.core.match.view import View
from bullcow.core.message import Message
from bullcow.operations.bodies import Body, InRound, RulesBody, Secret, described
from bullcow.operations.host import Host
from bullcow.operations.limits import WRONG_CODES
from bullcow.service.together.listings import ListedRoom
from bullcow.service.together.room_codes import read_code


@dataclass(frozen=True, kw_only=True)
class NewRound(Secret):
    setter: int | None = described(None, description="The setter's seat; left out, the computer sets.")
    rules: RulesBody | None = described(None, description="Left out, those of the round before.")


@dataclass(frozen=True, kw_only=True)
class Arrangement(Body):
    locked: bool | None = None
    ranking_hidden: bool | None = None


@dataclass(frozen=True, kw_only=True)
class SeatChange(Body):
    name: str | None = None
    removed: bool | None = described(None, description="False lets a removed player back in.")


async def find_room(host: Host, code: str) -> View:
    """The party with this room code."""
    who, code = await host.caller(), read_code(code)  # Text that cannot be a code is refused at no cost.
    # The try is counted first, so that parallel tries all count, and one past the limit learns nothing.
    await host.spend(WRONG_CODES)
    is_wrong = False
    try:
        return await host.store(host.services.parties.find, who, code)
    except NotFound:
        is_wrong = True
        raise
    finally:
        if not is_wrong:
            await host.spend(WRONG_CODES, -1)


async def rooms(host: Host) -> list[ListedRoom]:
    return await host.store_in_steps(host.services.listings.rooms(await host.player()))


async def set_secret(host: Host, id: str, body: Secret | None = None) -> View:
    """As a party's setter, set the number that the round is waiting for."""
    who, body = await host.player(), body or Secret()
    return await host.store(host.services.parties.set_secret, who, id, body.secret)


async def arrange(host: Host, id: str, body: Arrangement) -> View:
    """As host, lock the room or hide the ranking."""
    set_options, who = host.services.parties.set_options, await host.player()
    return await host.store(set_options, who, id, locked=body.locked, ranking_hidden=body.ranking_hidden)


async def rename(host: Host, id: str, seat: int, body: SeatChange) -> View:
    """As host, rename a player, or let a removed one back in."""
    if body.name is None and body.removed is None:
        raise Refusal("invalid_request", Message("{field}: {reason}.", field="name", reason="Field required"))
    change_seat, who = host.services.parties.change_seat, await host.player()
    return await host.store(change_seat, who, id, seat, name=body.name, removed=body.removed)


async def remove(host: Host, id: str, seat: int) -> View:
    """As host, remove a player."""
    return await host.store(host.services.parties.remove, await host.player(), id, seat)


async def start_round(host: Host, id: str) -> View:
    """As host, open the round that waits in the lobby."""
    return await host.store(host.services.parties.start_round, await host.player(), id)


async def end_round(host: Host, id: str, body: InRound | None = None) -> View:
    """As host, end the round and show its number."""
    who, body = await host.player(), body or InRound()
    return await host.store(host.services.parties.end_round, who, id, body.round)


async def next_round(host: Host, id: str, body: NewRound | None = None) -> View:
    """As host, start the next round with the same people."""
    who, body = await host.player(), body or NewRound()
    rules = body.rules.read() if body.rules else None
    return await host.store(host.services.parties.next_round, who, id, body.setter, body.secret, rules)
