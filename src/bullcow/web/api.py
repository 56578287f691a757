"""The public routes for players and matches."""

from dataclasses import dataclass

from fastapi import APIRouter, Request

from bullcow.core.view import View
from bullcow.web.backend import backend_of
from bullcow.web.bodies import NewGuess, NewMatch
from bullcow.web.identity import caller, player, set_cookie

router = APIRouter(prefix="/api/v1", tags=["Playing"])


@dataclass
class Token:
    token: str


@dataclass
class Unfinished:
    matches: list[View]


@router.post("/players", status_code=201)
async def new_player(request: Request) -> Token:
    """Make an anonymous player. Send the token as `Authorization: Bearer`; browsers get it as a cookie."""
    backend = backend_of(request)
    token = await backend.run(backend.players.register)
    set_cookie(request, token)
    return Token(token)


@router.post("/matches", status_code=201)
async def new_match(request: Request, body: NewMatch) -> View:
    """Start a match, with the caller in its first seat."""
    backend, who = backend_of(request), await player(request)
    return await backend.run(backend.matches.start_solo, who, body.rules.read(), name=body.name or "")


@router.get("/matches")
async def unfinished_matches(request: Request) -> Unfinished:
    """The caller's newest unfinished matches."""
    backend = backend_of(request)
    return Unfinished(await backend.run(backend.matches.unfinished, await player(request)))


@router.get("/matches/{id}")
async def view_match(request: Request, id: str) -> View:
    """The match as the caller may see it. A solo match is its owner's alone."""
    backend = backend_of(request)
    return await backend.run(backend.matches.view, await caller(request), id)


@router.post("/matches/{id}/guesses")
async def guess(request: Request, id: str, body: NewGuess) -> View:
    """Guess. The same turn and guess again succeeds and counts once; any other stale turn is a 409."""
    backend = backend_of(request)
    return await backend.run(backend.matches.guess, await player(request), id, body.turn, body.guess)


@router.post("/matches/{id}/resignation")
async def give_up(request: Request, id: str) -> View:
    """Give up."""
    backend = backend_of(request)
    return await backend.run(backend.matches.give_up, await player(request), id)
