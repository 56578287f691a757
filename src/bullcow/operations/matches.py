"""The public routes that every mode shares."""

from dataclasses import dataclass

from fastapi import APIRouter, Request

from bullcow.core.errors import Refusal
from bullcow.core.match.view import View
from bullcow.core.message import Message
from bullcow.service.matches import GuessRequest
from bullcow.web.api.bodies import InRound, NewGuess, NewMatch
from bullcow.web.http.identity import caller, limited, player, set_cookie
from bullcow.web.http.languages import TranslatedRoute
from bullcow.web.http.limits import NEW_MATCHES, NEW_PLAYERS, OTHER
from bullcow.web.runtime.backend import backend_of

router = APIRouter(route_class=TranslatedRoute, prefix="/api/v1", tags=["Playing"])


@dataclass
class Token:
    token: str


@dataclass
class Unfinished:
    matches: list[View]


@router.post("/matches/{id}/guesses")
async def guess(request: Request, id: str, body: NewGuess) -> View:
    """Guess. The same turn and guess again succeeds and counts once; any other stale turn is a 409."""
    backend, who = backend_of(request), await player(request)
    if not backend.services.matches.is_cached(id):
        # Loaded here, since replaying a long match in the queue of guesses would hold up everyone's.
        await backend.store_queue(backend.services.matches.view, who, id)
    view = await backend.guess_queue.guess(GuessRequest(who, id, body.turn, body.guess, body.round))
    return await backend.after_computer(view, who)


@router.post("/players", status_code=201)
async def new_player(request: Request) -> Token:
    """Make an anonymous player. Send the token as `Authorization: Bearer`; browsers get it as a cookie."""
    backend = backend_of(request)
    backend.limits.spend(NEW_PLAYERS, request)
    token = await backend.players_queue(backend.services.players.register)
    set_cookie(request, token)
    return Token(token)


@router.post("/matches", status_code=201, dependencies=[limited(NEW_MATCHES)])
async def new_match(request: Request, body: NewMatch) -> View:
    """Start a match, with the caller in its first seat."""
    backend, who = backend_of(request), await player(request)
    rules, name, secret = body.rules.read(), body.name or "", body.secret
    _require_fitting_options(body)
    if body.mode == "duel":
        start = backend.services.duels.start
        return await backend.store_queue(
            start, who, rules, name=name, secret=secret, computer=body.computer, turns=body.turns
        )
    if body.mode != "solo":
        return await backend.store_queue(
            backend.services.parties.start, who, body.mode, rules, name=name, secret=secret, lobby=body.lobby
        )
    if secret is not None:
        raise Refusal("unwanted_secret", Message("In a solo game the computer sets the number."))
    return await backend.store_queue(
        backend.services.matches.start_solo, who, rules, name=name, seed=body.seed
    )


def _require_fitting_options(body: NewMatch) -> None:
    if body.computer and body.mode != "duel":
        raise Refusal("wrong_mode", Message("The computer takes a seat only in a duel."))
    if body.turns and body.mode != "duel":
        raise Refusal("wrong_mode", Message("Only a duel is played in turns."))
    if body.lobby and body.mode not in ("race", "together"):
        raise Refusal("wrong_mode", Message("Only a party has a lobby."))
    if body.seed is not None and body.mode != "solo":
        raise Refusal("wrong_mode", Message("Only a solo game takes a seed."))


@router.get("/matches", dependencies=[limited(OTHER)])
async def unfinished_matches(request: Request) -> Unfinished:
    """The caller's newest unfinished matches."""
    backend = backend_of(request)
    return Unfinished(await backend.store_queue(backend.services.matches.unfinished, await player(request)))


@router.get("/matches/{id}")
async def view_match(request: Request, id: str) -> View:
    """The match as the caller may see it. Without a seat that is the spectator's view; solo has none."""
    backend, who = backend_of(request), await caller(request)
    # A server that stopped between a guess and the computer's answer catches up here.
    return await backend.after_computer(
        await backend.store_queue(backend.services.matches.view, who, id), who
    )


@router.post("/matches/{id}/resignation")
async def give_up(request: Request, id: str, body: InRound | None = None) -> View:
    """Give up."""
    backend, who = backend_of(request), await player(request)
    view = await backend.store_queue(backend.services.matches.give_up, who, id, body.round if body else None)
    return await backend.after_computer(view, who)
