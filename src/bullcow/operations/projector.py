"""The page's own routes for rooms and duels: the lists, the projector, and a duel on one device."""

from fastapi import APIRouter, Request
from pydantic import Field

from bullcow.coach.walkthrough import Slide, walkthrough
from bullcow.core.match.view import View
from bullcow.service.listings import ListedRoom, WatchedDuel
from bullcow.web.api.bodies import Body, NewSeat, RulesBody
from bullcow.web.http.identity import caller, limited, player
from bullcow.web.http.languages import TranslatedRoute
from bullcow.web.http.limits import NEW_MATCHES, SOLVER
from bullcow.web.page.shell import PRIVATE
from bullcow.web.runtime.backend import backend_of

router = APIRouter(route_class=TranslatedRoute, prefix="/page", tags=[PRIVATE])


class DuelOnOneDevice(NewSeat):
    rules: RulesBody = RulesBody()


class ShownBoard(Body):
    round: int
    seat: int
    is_named: bool = False
    slide: int = Field(default=0, ge=0, le=1000)


@router.get("/rooms")
async def rooms(request: Request) -> list[ListedRoom]:
    backend = backend_of(request)
    return await backend.run_in_turns(backend.services.listings.rooms(await player(request)))


@router.get("/duels")
async def duels(request: Request) -> list[WatchedDuel]:
    backend = backend_of(request)
    return await backend.run_in_turns(backend.services.listings.duels(await player(request)))


@router.post("/duels", status_code=201, dependencies=[limited(NEW_MATCHES)])
async def duel_on_one_device(request: Request, body: DuelOnOneDevice) -> View:
    """Its second seat is for the caller's guest."""
    backend, who, rules = backend_of(request), await player(request), body.rules.read()
    start = backend.services.duels.start
    return await backend.store_queue(
        start, who, rules, name=body.name or "", secret=body.secret, one_device=True
    )


@router.put("/matches/{id}/projection")
async def project(request: Request, id: str, body: ShownBoard) -> View:
    backend, who = backend_of(request), await player(request)
    return await backend.store_queue(backend.services.parties.project, who, id, **body.model_dump())


@router.delete("/matches/{id}/projection")
async def stop_projecting(request: Request, id: str) -> View:
    backend = backend_of(request)
    return await backend.store_queue(backend.services.parties.stop_projecting, await player(request), id)


@router.get("/matches/{id}/projection", dependencies=[limited(SOLVER)])
async def slides(request: Request, id: str) -> list[Slide]:
    """For the board that the host has put on the projector, which anyone in the room may see."""
    backend = backend_of(request)
    view = await backend.store_queue(backend.services.matches.view, await caller(request), id)
    if not (shown := view.room and view.room.projection):
        return []
    return await backend.slow_solver(walkthrough, shown.rules, [row.clue for row in shown.clues])
