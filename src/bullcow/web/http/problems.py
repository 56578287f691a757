"""Errors as RFC 9457 problem objects."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response

from bullcow.core.errors import (
    IllegalMove,
    NotAllowed,
    NotFound,
    Refusal,
    RepeatedGuess,
    TooMany,
    TryAgain,
    UnknownPlayer,
    Unreadable,
    Unwritable,
)
from bullcow.core.message import Message
from bullcow.core.text import plain
from bullcow.web.http.languages import current_language
from bullcow.web.page.templates import render_html

MEDIA_TYPE = "application/problem+json"
_STATUS: dict[type[Refusal], int] = {
    UnknownPlayer: 401,
    NotAllowed: 403,
    NotFound: 404,
    IllegalMove: 409,
    TooMany: 429,
    TryAgain: 503,
    Unwritable: 503,
    Unreadable: 503,
}
_HEADERS = {429: {"Retry-After": "5"}, 503: {"Retry-After": "1"}}


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    code: str = Field(description="Stable, for programs.")
    detail: str = Field(description="Fit to show a player.")
    row: int | None = Field(None, description="For `repeated_guess`: where the guess already stands.")


def problem(
    status: int, code: str, detail: str, row: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    detail = current_language.get().text(detail)
    body = Problem(title=HTTPStatus(status).phrase, status=status, code=code, detail=detail, row=row)
    headers = headers or _HEADERS.get(status)
    return Response(body.model_dump_json(exclude_none=True), status, headers, MEDIA_TYPE)


def status_of(refusal: Refusal) -> int:
    if refusal.code == "too_large":
        return 413
    return next((status for kind, status in _STATUS.items() if isinstance(refusal, kind)), 422)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, error: Refusal) -> Response:
        if isinstance(error, UnknownPlayer):
            # Tokens belong to a database, so a client can tell from the realm which of its own to send.
            challenge = {"WWW-Authenticate": f'Bearer realm="{request.app.state.backend.database_id}"'}
            return problem(status_of(error), error.code, error.translatable, headers=challenge)
        row = error.row if isinstance(error, RepeatedGuess) else None
        return problem(status_of(error), error.code, error.translatable, row)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        # The input is never repeated: it may be a secret.
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return problem(422, "invalid_request", Message("The body is not valid JSON."))
        where = plain(".".join(map(str, first["loc"][1:])) or str(first["loc"][0]))[:80]
        return problem(
            422, "invalid_request", Message("{field}: {reason}.", field=where, reason=first["msg"])
        )

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
            return HTMLResponse(render_html("missing.html", current_language.get()), 404)
        if error.status_code == 400:
            return problem(422, "invalid_request", Message("The body is not valid JSON."))
        code = HTTPStatus(error.status_code).name.lower()
        return problem(error.status_code, code, _unrouted_detail(error), headers=error.headers)


def _unrouted_detail(error: HTTPException) -> str:
    known = {404: Message("Not Found."), 405: Message("Method Not Allowed.")}
    return known.get(error.status_code, f"{error.detail}.")
