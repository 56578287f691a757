"""The page, and the routes under /page that only it uses."""

import mimetypes
from dataclasses import dataclass

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from bullcow.core.rules import LENGTHS, Rules, describe
from bullcow.web.http.identity import caller
from bullcow.web.http.languages import TranslatedRoute, current_language
from bullcow.web.page.templates import STATIC, render_html

_MEDIA_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}
PATHS = (
    "/",
    "/solve",
    "/daily",
    "/history",
    "/puzzle",
    "/puzzle/{rules}/{clues}",
    "/worksheet",
    "/review/{game}",
    "/paper",
    "/review/{id}/{round}",
    "/friends",
    "/join",
    "/m/{id}",
    "/m/{id}/watch",
)
PRIVATE = "The page's own (not public: these may change)"

router = APIRouter(route_class=TranslatedRoute, prefix="/page", tags=[PRIVATE])


@dataclass
class RuleSet:
    name: str
    digits: int
    alphabet: str
    summary: str


@dataclass
class Welcome:
    known: bool
    rules: list[RuleSet]


@router.get("/welcome")
async def welcome(request: Request) -> Welcome:
    """Whether the caller is a player yet, and every rule set, so that the page need know no rules."""
    every = (Rules(name, digits) for name, lengths in LENGTHS.items() for digits in lengths)
    described = [RuleSet(rules.name, rules.digits, rules.alphabet, describe(rules)) for rules in every]
    return Welcome(await caller(request) is not None, described)


def add_page(app: FastAPI) -> None:
    # The Windows registry can give a suffix any type, and browsers refuse a file whose type is wrong.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    async def page(_: Request) -> HTMLResponse:
        return HTMLResponse(render_html("index.html", current_language.get()))

    for path in PATHS:
        app.add_route(path, page)
    app.include_router(router)
    app.mount("/static", StaticFiles(directory=STATIC))
