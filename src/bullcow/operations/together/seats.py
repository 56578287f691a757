"""Taking a seat in a duel or a party, and moving it to another device."""

from dataclasses import dataclass

from bullcow.core.match.view import View
from bullcow.operations.bodies import Body, NewSeat
from bullcow.operations.host import Host, Link
from bullcow.operations.play.opponent import after_computer


@dataclass(frozen=True, kw_only=True)
class Ticket(Body):
    ticket: str


async def join(host: Host, id: str, body: NewSeat | None = None) -> View:
    """Take a seat. A caller who has one keeps it."""
    who, body = await host.player(), body or NewSeat()
    view = await host.store(host.services.seats.join, who, id, name=body.name or "", secret=body.secret)
    return await after_computer(host, view)


async def offer_seat(host: Host, id: str) -> Link:
    """A private link that moves the caller's seat to another device: once, within an hour."""
    ticket = await host.store(host.services.seats.offer, await host.player(), id)
    # The ticket is in the fragment, which browsers send to no server, and so into no log.
    return host.link_to(f"/m/{id}#ticket={ticket}")


async def take_seat(host: Host, id: str, body: Ticket) -> View:
    """Take the seat that a ticket stands for."""
    view = await host.store(host.services.seats.take, await host.player(), id, body.ticket)
    return await after_computer(host, view)
