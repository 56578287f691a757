"""What is checked before any route, and added to every response."""

import asyncio
import re
from collections import Counter
from itertools import accumulate
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from bullcow.core.message import Message, Number
from bullcow.records import history_file
from bullcow.records.reader import text
from bullcow.web.http.deadlines import answer_in_time
from bullcow.web.http.languages import current_language, language_of
from bullcow.web.http.problems import problem
from bullcow.web.page.templates import startup_script_hash

MAX_BYTES = 64_000
MAX_NESTING = 16
_FILES = {
    "/page/paper": text.MAX_BYTES * 3 // 2,
    "/page/paper/table": text.MAX_BYTES,
    "/page/history/import": history_file.MAX_BYTES,
}
_MAX_FILE_BYTES = 60_000_000  # held at one time for each of those routes, over all requests
_BODY_SECONDS = 120
_STRING = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*"?', re.DOTALL)
_POLICY = (
    f"default-src 'none'; script-src 'self' '{startup_script_hash()}'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_ALWAYS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self.app, self._public_url = app, public_url
        self._file_bytes = Counter[str]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)

        current_language.set(language_of(scope))

        async def send_with_headers(message: AsgiMessage) -> None:
            if message["type"] == "http.response.start":
                # Files are revalidated, so that an upgrade shows at once; views are never stored.
                caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"
                message["headers"] = [*message["headers"], *_ALWAYS, (b"cache-control", caching)]
                if cookie := scope.get("set_cookie"):
                    message["headers"].append((b"set-cookie", cookie.encode()))
            await send(message)

        if scope.get("method") in ("GET", "HEAD"):
            return await answer_in_time(self.app, scope, b"", receive, send_with_headers)
        headers = Headers(scope=scope)
        ours = self._same_origin(headers, scope["scheme"])
        if scope["type"] == "websocket":
            return await (self.app(scope, receive, send) if ours else send({"type": "websocket.close"}))
        refusal = (
            problem(403, "other_origin", Message("Pages of other sites cannot play here."))
            if not ours
            else None
        )
        refusal = refusal or await self._pass_on(scope, headers, receive, send_with_headers)
        return await refusal(scope, receive, send_with_headers) if refusal else None

    async def _pass_on(self, scope: Scope, headers: Headers, receive: Receive, send: Send) -> Response | None:
        """Read the body within its limits and hand it to the app, or say why not."""
        path = scope["path"]
        most, is_file = _FILES.get(path, MAX_BYTES), path in _FILES
        if int(headers.get("content-length", 0)) > most:
            return _too_large(most)
        body, held = bytearray(), 0
        try:
            async with asyncio.timeout(_BODY_SECONDS) as clock:
                while (message := await receive())["type"] == "http.request":
                    body += message["body"]
                    if is_file:
                        self._file_bytes[path] += len(message["body"])
                        held = len(body)
                    if len(body) > most:
                        return _too_large(most)
                    if self._file_bytes[path] > _MAX_FILE_BYTES:
                        return problem(
                            429, "too_busy", Message("Too many files are coming in. Try again in a moment.")
                        )
                    if not message.get("more_body"):
                        break
                else:
                    return None  # the client has gone
                clock.reschedule(None)
                if not is_file and _nests_too_deep(body):
                    return problem(
                        422,
                        "invalid_request",
                        Message("The body nests deeper than {levels} levels.", levels=MAX_NESTING),
                    )
                whole = bytes(body)
                body.clear()  # a file should not be in memory twice
                await answer_in_time(self.app, scope, whole, receive, send)
        except TimeoutError:
            return problem(408, "too_slow", Message("The request took too long to arrive."))
        finally:
            if held:
                self._file_bytes[path] -= held
        return None

    def _same_origin(self, headers: Headers, scheme: str) -> bool:
        """Browsers name the page that a post or a socket comes from. Other clients send no Origin."""
        origin = headers.get("origin")
        if origin is None or origin == self._public_url:
            return True
        try:
            parts = urlsplit(origin)
        except ValueError:
            return False
        # An HTTPS page may reach us through a proxy as HTTP, but never the other way round.
        return parts.netloc == headers.get("host") and (parts.scheme == "https" or scheme in ("http", "ws"))


def _too_large(most: int) -> Response:
    return problem(
        413,
        "too_large",
        Message(
            "The request is too large: the limit here is {kilobytes} KB.", kilobytes=Number(most // 1000)
        ),
    )


def _nests_too_deep(body: bytearray) -> bool:
    if body.count(b"[") + body.count(b"{") <= MAX_NESTING:
        return False
    brackets = re.findall(rb"[][{}]", _STRING.sub(b"", body))
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0) > MAX_NESTING
