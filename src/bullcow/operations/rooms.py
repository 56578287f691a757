"""The public routes for playing with other people."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from bullcow.core.errors import NotFound
from bullcow.core.match.results import Results
from bullcow.core.match.view import View
from bullcow.records.results_csv import Separator, write_results
from bullcow.service.room_codes import read_code
from bullcow.web.api.bodies import Arrangement, InRound, NewRound, NewSeat, Offer, SeatChange, Secret, Ticket
from bullcow.web.http.identity import caller, player
from bullcow.web.http.languages import TranslatedRoute, current_language
from bullcow.web.http.limits import WRONG_CODES
from bullcow.web.runtime.backend import backend_of

router = APIRouter(route_class=TranslatedRoute, prefix="/api/v1", tags=["With other people"])


@dataclass
class Link:
    url: str
    warning: str | None  # why it will not work on other devices, and what to do


def link_to(request: Request, path: str) -> Link:
    base, warning = backend_of(request).addresses.for_invitation(request)
    return Link(base + path, warning)


@router.get("/rooms/{code}")
async def find_room(request: Request, code: str) -> View:
    """The party with this room code."""
    backend, who = backend_of(request), await caller(request)
    code = read_code(code)  # what cannot be a code tells a guesser nothing, so it is free
    # Paid first, so that tries made at once all count, and a try past the limit tells nothing.
    backend.limits.spend(WRONG_CODES, request, who)
    wrong = False
    try:
        return await backend.store_queue(backend.services.parties.find, who, code)
    except NotFound:
        wrong = True
        raise
    finally:
        if not wrong:
            backend.limits.refund(WRONG_CODES, request, who)


@router.get("/matches/{id}/invitation")
async def invitation(request: Request, id: str) -> Link:
    """The link to send to others."""
    backend = backend_of(request)
    view = await backend.store_queue(backend.services.matches.view, None, id)
    return link_to(request, f"/m/{view.id}")


@router.post("/matches/{id}/seats")
async def join(request: Request, id: str, body: NewSeat | None = None) -> View:
    """Take a seat. A caller who has one keeps it."""
    backend, who, body = backend_of(request), await player(request), body or NewSeat()
    view = await backend.store_queue(
        backend.services.seats.join, who, id, name=body.name or "", secret=body.secret
    )
    return await backend.after_computer(view, who)


@router.post("/matches/{id}/tickets", status_code=201)
async def offer_seat(request: Request, id: str) -> Link:
    """A private link that moves the caller's seat to another device: once, within an hour."""
    backend = backend_of(request)
    ticket = await backend.store_queue(backend.services.seats.offer, await player(request), id)
    # In the fragment, which browsers send to no server and so into no log.
    return link_to(request, f"/m/{id}#ticket={ticket}")


@router.post("/matches/{id}/transfer")
async def take_seat(request: Request, id: str, body: Ticket) -> View:
    """Take the seat that a ticket stands for."""
    backend, who = backend_of(request), await player(request)
    return await backend.after_computer(
        await backend.store_queue(backend.services.seats.take, who, id, body.ticket), who
    )


@router.post("/matches/{id}/rematch")
async def rematch(request: Request, id: str, body: Offer | None = None) -> View:
    """Offer or accept a rematch. It is the next round of the same match."""
    backend, who, body = backend_of(request), await player(request), body or Offer()
    return await backend.after_computer(
        await backend.store_queue(backend.services.duels.rematch, who, id, body.secret, body.round), who
    )


@router.post("/matches/{id}/call-off")
async def call_off(request: Request, id: str) -> View:
    """End, with no result, a duel that nobody has joined or that has stood still for a day."""
    backend = backend_of(request)
    return await backend.store_queue(backend.services.duels.call_off, await player(request), id)


@router.post("/matches/{id}/secret")
async def set_secret(request: Request, id: str, body: Secret | None = None) -> View:
    """As a party's setter, set the number that the round is waiting for."""
    backend, who = backend_of(request), await player(request)
    return await backend.store_queue(
        backend.services.parties.set_secret, who, id, body.secret if body else None
    )


@router.patch("/matches/{id}")
async def arrange(request: Request, id: str, body: Arrangement) -> View:
    """As host, lock the room or hide the ranking."""
    backend, who = backend_of(request), await player(request)
    set_options = backend.services.parties.set_options
    return await backend.store_queue(
        set_options, who, id, locked=body.locked, ranking_hidden=body.ranking_hidden
    )


@router.patch("/matches/{id}/seats/{seat}")
async def rename(request: Request, id: str, seat: int, body: SeatChange) -> View:
    """As host, rename a player, or let a removed one back in."""
    backend, who = backend_of(request), await player(request)
    return await backend.store_queue(backend.services.parties.change_seat, who, id, seat, **body.model_dump())


@router.delete("/matches/{id}/seats/{seat}")
async def remove(request: Request, id: str, seat: int) -> View:
    """As host, remove a player."""
    backend = backend_of(request)
    return await backend.store_queue(backend.services.parties.remove, await player(request), id, seat)


@router.post("/matches/{id}/start")
async def start_round(request: Request, id: str) -> View:
    """As host, open the round that waits in the lobby."""
    backend = backend_of(request)
    return await backend.store_queue(backend.services.parties.start_round, await player(request), id)


@router.post("/matches/{id}/reveal")
async def end_round(request: Request, id: str, body: InRound | None = None) -> View:
    """As host, end the round and show its number."""
    backend, who = backend_of(request), await player(request)
    return await backend.store_queue(
        backend.services.parties.end_round, who, id, body.round if body else None
    )


@router.post("/matches/{id}/rounds")
async def next_round(request: Request, id: str, body: NewRound | None = None) -> View:
    """As host, start the next round with the same people."""
    backend, who, body = backend_of(request), await player(request), body or NewRound()
    rules = body.rules.read() if body.rules else None
    return await backend.store_queue(
        backend.services.parties.next_round, who, id, body.setter, body.secret, rules
    )


@router.get("/matches/{id}/results")
async def results(request: Request, id: str) -> Results:
    """As host, every ended round, and each player's totals."""
    backend = backend_of(request)
    return await backend.run_in_turns(backend.services.parties.results(await player(request), id))


@router.get(
    "/matches/{id}/results.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
async def results_as_csv(request: Request, id: str, separator: Separator = "comma") -> Response:
    """As host, the same for a spreadsheet: a line for each player and round."""
    found = current_language.get().translated(await results(request, id))
    headers = {"Content-Disposition": 'attachment; filename="bullcow-results.csv"'}
    content = await backend_of(request).store_queue(write_results, found, separator)
    return Response(content, media_type="text/csv; charset=utf-8", headers=headers)
