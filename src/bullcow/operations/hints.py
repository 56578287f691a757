"""The page's own routes for hints and reviews."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from fastapi import APIRouter, Request
from pydantic import Field

from bullcow.coach import advice
from bullcow.coach.advice import Hint, Survey
from bullcow.coach.breaking import BrokenRow
from bullcow.coach.claims import Claim, Group, Kind
from bullcow.coach.notes import Objection
from bullcow.coach.review_report import Review, review_report
from bullcow.coach.steps import Finding
from bullcow.core.game import Status
from bullcow.core.match.modes import Mode
from bullcow.records.past_game import PastGame, day_of
from bullcow.service.help import clues_of
from bullcow.service.history.reviews import clues_to_review
from bullcow.web.api.bodies import Body
from bullcow.web.http.identity import player
from bullcow.web.http.languages import TranslatedRoute
from bullcow.web.page.shell import PRIVATE
from bullcow.web.runtime.backend import Backend, backend_of

Answer = TypeVar("Answer")

router = APIRouter(route_class=TranslatedRoute, prefix="/page", tags=[PRIVATE])


class Note(Body):
    kind: Kind
    digit: str
    position: int | None = None

    def read(self) -> Claim:
        return Claim(self.kind, self.digit, self.position)


class Notes(Body):
    notes: list[Note] = Field(default=[], max_length=1000)

    def read(self) -> list[Claim]:
        return [note.read() for note in self.notes]


class Count(Note):
    times: int = 1

    def read(self) -> Claim:
        return Claim(self.kind, self.digit, self.position, self.times)


class FoundGroup(Body):
    digits: str = Field(min_length=1, max_length=10)
    count: int = Field(ge=0, le=10)


class FoundStep(Body):
    facts: list[Note] = Field(default=[], max_length=120)
    counts: list[Count] = Field(default=[], max_length=120)
    group: FoundGroup | None = None

    def read(self) -> Finding:
        group = Group(self.group.digits, self.group.count) if self.group else None
        return Finding(tuple(fact.read() for fact in (*self.facts, *self.counts)), group)


class HintRequest(Notes):
    found: list[FoundStep] = Field(default=[], max_length=300, description="The earlier hints, in order.")


class GuessBody(Body):
    guess: str
    strict: bool = Field(default=False, description="Strict play is asking, not the player.")


@dataclass
class GameReview:
    review: Review
    secret: str | None
    started_ms: int
    status: Status
    hinted: bool
    mode: Mode
    day: str | None  # of a daily number
    match_id: str | None  # where it was played, if that was here
    name: str | None  # whose board it is, if not the caller's


async def _ask_coach(request: Request, id: str, question: Callable[..., Answer], *more: object) -> Answer:
    """`question` gets the game's rules, the caller's own clues, and `more`."""
    backend, who = backend_of(request), await player(request)
    view = await backend.store_queue(backend.services.help.position, who, id)
    answer = await backend.quick_solver(question, view.rules, clues_of(view), *more)
    await backend.store_queue(backend.services.matches.take_hint, who, id, view.round)
    return answer


@router.post("/matches/{id}/hint")
async def hint(request: Request, id: str, body: HintRequest) -> Hint:
    """The next step that is neither found nor among `notes`, and a good guess."""
    return await _ask_coach(request, id, advice.next_hint, [step.read() for step in body.found], body.read())


@router.post("/matches/{id}/survey")
async def survey(request: Request, id: str) -> Survey:
    return await _ask_coach(request, id, advice.survey)


@router.post("/matches/{id}/notes-check")
async def check_notes(request: Request, id: str, body: Notes) -> list[Objection]:
    return await _ask_coach(request, id, advice.check_notes, body.read())


@router.post("/matches/{id}/guess-check")
async def check_guess(request: Request, id: str, body: GuessBody) -> BrokenRow | None:
    backend = backend_of(request)
    check = backend.services.help.check_strictly if body.strict else backend.services.help.check_guess
    return await backend.store_queue(check, await player(request), id, body.guess)


@router.get("/matches/{id}/review/{round}")
async def review(request: Request, id: str, round: int) -> GameReview:
    backend = backend_of(request)
    game = await backend.store_queue(backend.services.history.in_match, await player(request), id, round)
    return await _review(backend, game, id)


@router.get("/matches/{id}/review/{round}/{seat}")
async def review_for_host(request: Request, id: str, round: int, seat: int) -> GameReview:
    backend = backend_of(request)
    game, name = await backend.store_queue(
        backend.services.parties.board, await player(request), id, round, seat
    )
    return await _review(backend, game, id, name)


@router.get("/history/{game}/review")
async def review_past(request: Request, game: str) -> GameReview:
    backend, who = backend_of(request), await player(request)
    past = await backend.store_queue(backend.services.history.game, who, game)
    return await _review(
        backend, past, await backend.store_queue(backend.services.history.match_of, who, game)
    )


async def _review(
    backend: Backend, game: PastGame, match_id: str | None, name: str | None = None
) -> GameReview:
    review = await backend.slow_solver(review_report, game.rules, clues_to_review(game))
    day = day_of(game.seed, game.daily)
    return GameReview(
        review, game.secret, game.started_ms, game.status, game.hinted, game.mode, day, match_id, name
    )
