"""Serving the page: index.html at each of its addresses, its files, and what it asks for first."""

import mimetypes
from dataclasses import dataclass
from functools import cache
from typing import get_args

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import HTMLResponse

from bullcow.core.descriptions import PRESETS, describe
from bullcow.core.match.modes import Level
from bullcow.core.message import ContextMessage
from bullcow.core.names import MAX_NAME_LENGTH
from bullcow.core.rules import LENGTHS, Rules, rules_title
from bullcow.records.history_file import SERVER_LIMITS
from bullcow.service import daily
from bullcow.web.api.bodies import RulesBody
from bullcow.web.http.identity import caller
from bullcow.web.http.languages import TranslatedRoute, current_language
from bullcow.web.page.static_files import PageFiles
from bullcow.web.page.templates import STATIC, render_html

_MEDIA_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}
PATHS = (
    "/",
    "/solve",
    "/daily",
    "/history",
    "/learn",
    "/learn/{name}",
    "/puzzle",
    "/puzzle/{link:path}",  # also a link that was cut off
    "/worksheet",
    "/review/{game}",
    "/paper",
    "/review/{id}/{round}",
    "/review/{id}/{round}/{seat}",
    "/friends",
    "/join",
    "/m/{id}",
    "/m/{id}/watch",
    "/results/{id}",
    "/devices",
)
LEVEL_TITLES = {
    "easy": ContextMessage("level", "Easy"),
    "medium": ContextMessage("level", "Medium"),
    "hard": ContextMessage("level", "Hard"),
}
PRIVATE = "The page's own (not public: these may change)"

router = APIRouter(route_class=TranslatedRoute, prefix="/page", tags=[PRIVATE])


@dataclass
class Game:
    """A rule set, with a list item for each of its lengths. Lists keep the first screen small."""

    name: str
    title: str
    repeats: bool
    lengths: list[int]
    alphabets: list[str]
    summaries: list[str]


@dataclass
class Preset:
    rules: Rules
    title: str


@dataclass
class MenuOption:
    value: str
    title: str


@dataclass
class Welcome:
    known: bool  # the caller is a player already
    games: list[Game]
    presets: list[Preset]
    default_rules: Rules
    daily_rules: Rules
    computer_levels: list[MenuOption]
    max_name_length: int
    max_history_bytes: int


@router.get("/welcome")
async def welcome(request: Request) -> Welcome:
    """Whether the caller is a player yet, and the limits and choices that the page offers."""
    return Welcome(
        known=await caller(request) is not None,
        games=[_game(name) for name in LENGTHS],
        presets=[Preset(*each) for each in PRESETS.items()],
        default_rules=RulesBody().read(),
        daily_rules=daily.RULES,
        computer_levels=[MenuOption(level, LEVEL_TITLES[level]) for level in get_args(Level)],
        max_name_length=MAX_NAME_LENGTH,
        max_history_bytes=SERVER_LIMITS.max_bytes,
    )


@cache
def _game(name: str) -> Game:
    sets = [Rules(name, digits) for digits in LENGTHS[name]]
    return Game(
        name=name,
        title=rules_title(name),
        repeats=sets[0].repeats,
        lengths=[rules.digits for rules in sets],
        alphabets=[rules.alphabet for rules in sets],
        summaries=[describe(rules) for rules in sets],
    )


def add_page(app: FastAPI) -> None:
    # The Windows registry can give a suffix any type, and browsers refuse a file whose type is wrong.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    async def page(_: Request) -> HTMLResponse:
        return HTMLResponse(render_html("index.html", current_language.get()))

    for path in PATHS:
        app.add_route(path, page)
    app.include_router(router)
    app.mount("/static", PageFiles(directory=STATIC))
