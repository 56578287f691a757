"""The page's own routes for the daily number and the player's history."""

from dataclasses import dataclass

from fastapi import APIRouter, Query, Request, Response

from bullcow.core.rules import Rules
from bullcow.core.view import View
from bullcow.records.archive import read_archive, write_archive
from bullcow.service import daily
from bullcow.service.history import History, reviewable
from bullcow.service.stats import Bar, Stats, add_up, chart
from bullcow.web.backend import backend_of
from bullcow.web.bodies import Body
from bullcow.web.identity import limited, player
from bullcow.web.limits import NEW_MATCHES
from bullcow.web.page import PRIVATE

router = APIRouter(prefix="/page", tags=[PRIVATE])
PAGE_OF_GAMES = 20


class Dates(Body):
    """The browser says what day it is, since the date is the player's own."""

    date: str
    today: str


@dataclass
class Listed:
    id: str
    started_ms: int
    mode: str
    rules: Rules
    status: str
    guesses: int
    hinted: bool
    daily: str | None
    result: str | None


@dataclass
class Overview:
    stats: Stats
    charts: list[list[Bar]]
    games: list[Listed]
    more: bool


@dataclass
class Imported:
    added: int
    known: int


@router.post("/daily/standing")
async def daily_standing(request: Request, body: Dates) -> daily.Day:
    backend, dates = backend_of(request), (daily.read_date(body.date), daily.read_date(body.today))
    return await backend.study(daily.standing, backend.matches, await player(request), *dates)


@router.post("/daily/game", dependencies=[limited(NEW_MATCHES)])
async def daily_game(request: Request, body: Dates) -> View:
    backend, dates = backend_of(request), (daily.read_date(body.date), daily.read_date(body.today))
    return await backend.run(daily.open_day, backend.matches, await player(request), *dates)


@router.get("/history")
async def history(request: Request, today: str, skip: int = Query(0, ge=0)) -> Overview:
    backend, who, day = backend_of(request), await player(request), daily.read_date(today)

    def overview() -> Overview:
        rows = History(backend.store).summaries(who)
        stats, past = add_up(rows, day), reviewable(rows)
        games = [
            Listed(
                r.game,
                r.started_ms,
                r.mode,
                Rules(r.rules, r.digits),
                r.status,
                r.guesses,
                r.hinted,
                r.daily,
                r.result,
            )
            for r in past[skip : skip + PAGE_OF_GAMES]
        ]
        return Overview(stats, list(map(chart, stats.by_rules)), games, len(past) > skip + PAGE_OF_GAMES)

    return await backend.study(overview)


@router.get("/history/export")
async def export(request: Request) -> Response:
    backend, who = backend_of(request), await player(request)
    text = await backend.study(lambda: write_archive(History(backend.store).everything(who)))
    disposition = 'attachment; filename="bullcow-history.json"'
    return Response(text, media_type="application/json", headers={"Content-Disposition": disposition})


@router.post("/history/import")
async def import_(request: Request) -> Imported:
    """The body is the exported file."""
    backend, who = backend_of(request), await player(request)
    games = await backend.study(read_archive, await request.body())
    added = await backend.study(History(backend.store).bring, who, games)
    return Imported(added, len(games) - added)


@router.delete("/history")
async def forget(request: Request) -> None:
    backend = backend_of(request)
    await backend.study(History(backend.store).forget, await player(request))
