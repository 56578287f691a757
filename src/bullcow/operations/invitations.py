"""The page's own routes for playing with others."""

from functools import cache
from typing import get_args

import segno
from fastapi import APIRouter, Request
from pydantic import Field

from bullcow.core.match.modes import Level
from bullcow.core.rules import all_rules
from bullcow.solver.spreads import Mean, key_of, mean_of
from bullcow.web.api.bodies import Body
from bullcow.web.api.rooms import Link, link_to
from bullcow.web.http.languages import TranslatedRoute
from bullcow.web.page.shell import PRIVATE
from bullcow.web.runtime.backend import backend_of

router = APIRouter(route_class=TranslatedRoute, prefix="/page", tags=[PRIVATE])


class QrRequest(Body):
    url: str = Field(max_length=300, pattern=r"^[ -~]+$")


@router.post("/qr")
async def qr_code(request: Request, body: QrRequest) -> list[str]:
    """The rows of a QR code, with 1 for dark. A post, because a link may hold a ticket."""
    code = await backend_of(request).store_queue(segno.make_qr, body.url)
    return ["".join(map(str, row)) for row in code.matrix]


@router.get("/origin")
async def origin(request: Request) -> Link:
    """The start of a link that other people can open."""
    return link_to(request, "")


@router.get("/levels")
async def levels(request: Request) -> dict[str, dict[Level, Mean]]:
    """The computer's mean guesses, by "variant digits" and level."""
    return await backend_of(request).store_queue(_level_means)


@cache
def _level_means() -> dict[str, dict[Level, Mean]]:
    return {
        key_of(rules): {level: mean_of(rules, level) for level in get_args(Level)} for rules in all_rules()
    }
