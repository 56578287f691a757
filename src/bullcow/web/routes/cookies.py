"""The routes that give a browser its cookies: who its player is, and their language."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from bullcow.language import choose_language
from bullcow.operations.bodies import Body
from bullcow.operations.limits import NEW_PLAYERS
from bullcow.operations.table import PLAYING, PRIVATE
from bullcow.web.http.languages import COOKIE
from bullcow.web.routes.identity import YEAR, set_cookie
from bullcow.web.runtime.backend import backend_of

router = APIRouter()


@dataclass
class Token:
    token: str


@dataclass(frozen=True, kw_only=True)
class ChosenLanguage(Body):
    tag: str


@router.post("/api/v1/players", status_code=201, tags=[PLAYING])
async def new_player(request: Request) -> Token:
    """Make an anonymous player. Send the token as `Authorization: Bearer`; browsers get it as a cookie."""
    backend = backend_of(request)
    backend.limits.spend(NEW_PLAYERS, request)
    token = await backend.players_queue(backend.services.players.register)
    set_cookie(request, token)
    return Token(token)


@router.post("/page/language", tags=[PRIVATE])
async def choose(response: Response, body: ChosenLanguage) -> None:
    """Remember the language in a cookie.

    The server sets it, since Safari soon drops one that a script set.
    """
    response.set_cookie(COOKIE, choose_language([body.tag]).tag, max_age=YEAR, httponly=True)
