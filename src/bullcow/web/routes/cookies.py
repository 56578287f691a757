"""Remembering the language that a browser's player has chosen."""

from fastapi import APIRouter, Response

from bullcow.language import choose_language
from bullcow.web.api.bodies import Body
from bullcow.web.http.identity import YEAR
from bullcow.web.http.languages import COOKIE, TranslatedRoute
from bullcow.web.page.shell import PRIVATE

router = APIRouter(route_class=TranslatedRoute, prefix="/page", tags=[PRIVATE])


class ChosenLanguage(Body):
    tag: str


@router.post("/language")
async def choose(response: Response, body: ChosenLanguage) -> None:
    """A cookie, since the server writes the page. Safari would soon drop one that a script had set."""
    response.set_cookie(COOKIE, choose_language([body.tag]).tag, max_age=YEAR, httponly=True)
