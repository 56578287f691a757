"""Sending refusals as RFC 9457 problem objects."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response

from bullcow.core.errors import Refusal, UnknownPlayer
from bullcow.core.message import Message
from bullcow.core.text import plain
from bullcow.operations.answers import Problem, problem_of
from bullcow.web.http.languages import current_language
from bullcow.web.page.templates import render_html

MEDIA_TYPE = "application/problem+json"
PROBLEM = TypeAdapter(Problem)
_HEADERS = {429: {"Retry-After": "5"}, 503: {"Retry-After": "1"}}
_NOT_JSON = Message("The body is not valid JSON.")
_NOT_DECLARED = Message(
    "Send the body as JSON, with the header {header}.", header="Content-Type: application/json"
)
_UNROUTED = {404: Message("Not Found."), 405: Message("Method Not Allowed.")}


def problem_response(
    refusal: Refusal, status: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    problem = problem_of(refusal, current_language.get(), status)
    body = PROBLEM.dump_json(problem, exclude_none=True)
    return Response(body, problem.status, headers or _HEADERS.get(problem.status), MEDIA_TYPE)


def handle_errors(app: FastAPI, database_id: str | None) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, error: Refusal) -> Response:
        return problem_response(error)

    @app.exception_handler(UnknownPlayer)
    async def unknown_player(_: Request, error: UnknownPlayer) -> Response:
        # Tokens belong to a database, so a client can tell from the realm which of its own to send.
        return problem_response(error, headers={"WWW-Authenticate": f'Bearer realm="{database_id}"'})

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        # The input is never repeated: it may be a secret.
        first = error.errors()[0]
        if isinstance(error.body, bytes):  # FastAPI parses only a body that is declared as JSON.
            return problem_response(Refusal("invalid_request", _NOT_DECLARED))
        where = plain(".".join(map(str, first["loc"][1:])) or str(first["loc"][0]))[:80]
        reason = Message("{field}: {reason}.", field=where, reason=first["msg"])
        return problem_response(
            Refusal("invalid_request", _NOT_JSON if first["type"] == "json_invalid" else reason)
        )

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        status = error.status_code
        if status == 404 and "text/html" in request.headers.get("accept", ""):
            return HTMLResponse(render_html("missing.html", current_language.get()), 404)
        if status == 400:
            return problem_response(Refusal("invalid_request", _NOT_JSON))
        refusal = Refusal(HTTPStatus(status).name.lower(), _UNROUTED.get(status, f"{error.detail}."))
        return problem_response(refusal, status, error.headers)
