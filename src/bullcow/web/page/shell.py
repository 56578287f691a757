"""Serving the page: index.html at each of its addresses, its files, and what it asks for first."""

import mimetypes
from dataclasses import dataclass
from functools import cache
from typing import get_args

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from bullcow.coach.puzzle_levels import LEVELS, puzzle_levels
from bullcow.core.match.modes import Level
from bullcow.core.message import ContextMessage
from bullcow.core.names import MAX_NAME_LENGTH
from bullcow.core.rules import LENGTHS, Rules, describe, rules_title, title_with_length
from bullcow.records.history_file import SERVER_LIMITS
from bullcow.records.notations import NOTATIONS
from bullcow.records.reader import text as paper_text
from bullcow.service import daily
from bullcow.web.api.bodies import RulesBody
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
_LEVEL_TITLES = {
    "easy": ContextMessage("level", "Easy"),
    "medium": ContextMessage("level", "Medium"),
    "hard": ContextMessage("level", "Hard"),
}
PRIVATE = "The page's own (not public: these may change)"

router = APIRouter(route_class=TranslatedRoute, prefix="/page", tags=[PRIVATE])


@dataclass
class RuleSet:
    name: str
    digits: int
    alphabet: str
    title: str
    title_with_length: str
    summary: str
    has_puzzles: bool


@dataclass
class MenuOption:
    value: str
    title: str


@dataclass
class Welcome:
    known: bool  # the caller is a player already
    rules: list[RuleSet]
    default_rules: Rules
    daily_rules: Rules
    computer_levels: list[MenuOption]
    puzzle_levels: list[MenuOption]  # the easiest first
    notations: list[MenuOption]
    max_name_length: int
    max_paper_bytes: int
    max_history_bytes: int


@router.get("/welcome")
async def welcome(request: Request) -> Welcome:
    """Whether the caller is a player yet, and the limits and choices that the page offers."""
    return Welcome(
        known=await caller(request) is not None,
        rules=[_rule_set(Rules(name, digits)) for name, lengths in LENGTHS.items() for digits in lengths],
        default_rules=RulesBody().read(),
        daily_rules=daily.RULES,
        computer_levels=[MenuOption(level, _LEVEL_TITLES[level]) for level in get_args(Level)],
        puzzle_levels=[MenuOption(level, _LEVEL_TITLES[level]) for level in LEVELS],
        notations=[MenuOption(*notation) for notation in NOTATIONS.items()],
        max_name_length=MAX_NAME_LENGTH,
        max_paper_bytes=paper_text.MAX_BYTES,
        max_history_bytes=SERVER_LIMITS.max_bytes,
    )


@cache
def _rule_set(rules: Rules) -> RuleSet:
    return RuleSet(
        name=rules.name,
        digits=rules.digits,
        alphabet=rules.alphabet,
        title=rules_title(rules.name),
        title_with_length=title_with_length(rules),
        summary=describe(rules),
        has_puzzles=bool(puzzle_levels(rules)),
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
    app.mount("/static", StaticFiles(directory=STATIC))
