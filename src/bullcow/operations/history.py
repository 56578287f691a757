"""The page's own routes for the daily number, and the player's unfinished and past games."""

import io
import json
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from bullcow.core.match.view import View
from bullcow.records.history_file import SERVER_LIMITS
from bullcow.service import daily
from bullcow.service.history import forgetting
from bullcow.service.history.exporting import export_history
from bullcow.service.history.importing import Imported, import_file
from bullcow.service.history.overview import Overview, overview
from bullcow.service.history.trend import Trend, grade_game, trend
from bullcow.service.matches import UnfinishedGame
from bullcow.web.api.bodies import Body
from bullcow.web.http.identity import limited, player
from bullcow.web.http.languages import TranslatedRoute, current_language
from bullcow.web.http.limits import IMPORTED_KILOBYTES, NEW_MATCHES, SOLVER
from bullcow.web.page.shell import PRIVATE
from bullcow.web.runtime.backend import backend_of

router = APIRouter(route_class=TranslatedRoute, prefix="/page", tags=[PRIVATE])
PAGE_OF_GAMES = 20


class Dates(Body):
    """The browser says what day it is, since the date is the player's own."""

    date: str
    today: str


class GamesToGrade(Body):
    grade: list[str] = Field(default=[], max_length=5, description="From `ungraded` in the last answer.")


@dataclass
class Forgotten:
    message: str


@router.get("/unfinished")
async def unfinished_solo(request: Request) -> list[UnfinishedGame]:
    backend = backend_of(request)
    return await backend.store_queue(backend.services.matches.unfinished_solo, await player(request))


@router.post("/daily/standing")
async def daily_standing(request: Request, body: Dates) -> daily.Day:
    backend, dates = backend_of(request), (daily.read_date(body.date), daily.read_date(body.today))
    who = await player(request)
    return await backend.in_turns_for(who, "read", backend.services.daily.standing(who, *dates))


@router.post("/daily/game", dependencies=[limited(NEW_MATCHES)])
async def daily_game(request: Request, body: Dates) -> View:
    backend, dates = backend_of(request), (daily.read_date(body.date), daily.read_date(body.today))
    return await backend.store_queue(backend.services.daily.open, await player(request), *dates)


@router.get("/history")
async def history(request: Request, today: str, skip: int = Query(0, ge=0)) -> Overview:
    backend, who, day = backend_of(request), await player(request), daily.read_date(today)
    return await backend.in_turns_for(
        who, "read", overview(backend.services.history, who, day, skip, PAGE_OF_GAMES)
    )


@router.post("/history/trend", dependencies=[limited(SOLVER)])
async def history_trend(request: Request, body: GamesToGrade) -> Trend | None:
    """A few reviews at a time, so that the chart comes at once and others get their turn."""
    backend, who = backend_of(request), await player(request)
    for game in body.grade:
        await backend.slow_solver.lend(partial(grade_game, backend.services.history, who, game))
    return await backend.in_turns_for(who, "read", trend(backend.services.history, who))


@router.get("/history/export")
async def export(request: Request) -> Response:
    """The header `Bullcow-Warnings` holds a JSON list of sentences for the player."""
    backend, who = backend_of(request), await player(request)
    exported = await backend.in_turns_for(who, "move", export_history(backend.services.history, who))

    async def chunks() -> AsyncIterator[bytes]:
        for chunk in exported.chunks:
            yield chunk

    headers = {
        "Content-Disposition": 'attachment; filename="bullcow-history.json"',
        "Content-Length": str(sum(map(len, exported.chunks))),
        "Bullcow-Warnings": json.dumps(current_language.get().translated(exported.warnings)),
    }
    return StreamingResponse(chunks(), media_type="application/json", headers=headers)


@router.post("/history/import")
async def import_(request: Request) -> Imported:
    """The body is the exported file."""
    backend, who = backend_of(request), await player(request)
    body = await request.body()
    backend.limits.spend(IMPORTED_KILOBYTES, request, who, cost=len(body) / 1000)
    steps = import_file(backend.services.history, who, io.BytesIO(body), SERVER_LIMITS)
    return await backend.in_turns_for(who, "move", steps)


@router.delete("/history")
async def forget(request: Request) -> Forgotten:
    backend, who = backend_of(request), await player(request)
    return Forgotten(
        await backend.in_turns_for(who, "move", forgetting.forget(backend.services.history, who))
    )
