"""The page's own routes for hints, reviews and paper games."""

from base64 import b64decode
from dataclasses import dataclass

from fastapi import APIRouter, Request
from pydantic import Field

from bullcow.coach import advice
from bullcow.coach.advice import BrokenRow, Hint, Survey
from bullcow.coach.claims import Claim, Kind
from bullcow.coach.notes import Objection
from bullcow.coach.paper import PaperReport, report
from bullcow.coach.review_report import Review, review_report
from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.records.notations import NOTATIONS
from bullcow.records.reader.choices import PAGE_MENUS
from bullcow.records.reader.text import MAX_BYTES
from bullcow.service.history.reviews import clues_to_review
from bullcow.web.api.bodies import Body
from bullcow.web.http.identity import player
from bullcow.web.http.languages import TranslatedRoute
from bullcow.web.page.shell import PRIVATE, MenuOption
from bullcow.web.runtime.backend import backend_of

router = APIRouter(route_class=TranslatedRoute, prefix="/page", tags=[PRIVATE])


class Note(Body):
    kind: Kind
    digit: str
    position: int | None = None


class Notes(Body):
    notes: list[Note] = Field(default=[], max_length=1000)

    def read(self) -> list[Claim]:
        return [Claim(note.kind, note.digit, note.position) for note in self.notes]


class GuessBody(Body):
    guess: str


class Paper(Body):
    data: str = Field(description="The file's bytes in base64, since its encoding is for the reader to find.")
    rules: str | None = None
    digits: int | None = None
    notation: str | None = None

    def read(self) -> bytes:
        try:
            return b64decode(self.data, validate=True)
        except ValueError:
            raise Refusal("invalid_request", Message("data: this is not base64.")) from None


@dataclass
class PaperOptions:
    notations: list[MenuOption]
    max_bytes: int


async def _take_hint(request: Request, id: str) -> tuple[Rules, list[Clue]]:
    """Mark the game as played with help, or refuse. Gives its rules and the caller's own clues."""
    backend = backend_of(request)
    view = await backend.store_queue(backend.services.matches.take_hint, await player(request), id)
    return view.rules, [row.clue for row in view.you.clues] if view.you else []


@router.post("/matches/{id}/hint")
async def hint(request: Request, id: str, body: Notes) -> Hint:
    """The easiest fact that is not among `notes`, and a good guess."""
    rules, clues = await _take_hint(request, id)
    return await backend_of(request).quick_solver(advice.next_hint, rules, clues, body.read())


@router.post("/matches/{id}/survey")
async def survey(request: Request, id: str) -> Survey:
    rules, clues = await _take_hint(request, id)
    return await backend_of(request).quick_solver(advice.survey, rules, clues)


@router.post("/matches/{id}/notes-check")
async def check_notes(request: Request, id: str, body: Notes) -> list[Objection]:
    rules, clues = await _take_hint(request, id)
    return await backend_of(request).quick_solver(advice.check_notes, rules, clues, body.read())


@router.post("/matches/{id}/guess-check")
async def check_guess(request: Request, id: str, body: GuessBody) -> BrokenRow | None:
    rules, clues = await _take_hint(request, id)
    return await backend_of(request).quick_solver(advice.check_guess, rules, clues, body.guess)


@router.get("/matches/{id}/review/{round}")
async def review(request: Request, id: str, round: int) -> Review:
    backend = backend_of(request)
    game = await backend.store_queue(backend.services.history.in_match, await player(request), id, round)
    return await backend.slow_solver(review_report, game.rules, clues_to_review(game))


@router.get("/history/{game}/review")
async def review_past(request: Request, game: str) -> Review:
    backend = backend_of(request)
    past = await backend.store_queue(backend.services.history.game, await player(request), game)
    return await backend.slow_solver(review_report, past.rules, clues_to_review(past))


@router.get("/paper")
async def paper_options() -> PaperOptions:
    return PaperOptions([MenuOption(*notation) for notation in NOTATIONS.items()], MAX_BYTES)


@router.post("/paper")
async def paper(request: Request, body: Paper) -> PaperReport:
    return await backend_of(request).slow_solver(
        report, body.read(), body.rules, body.digits, body.notation, PAGE_MENUS
    )
