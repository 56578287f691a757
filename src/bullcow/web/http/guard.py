"""The checks that come before any route, and the headers that go on every response."""

import asyncio
from collections import Counter
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from bullcow.core.errors import NotAllowed, Refusal, TooMany
from bullcow.core.message import Message, Number
from bullcow.operations.limits import USUAL_BYTES
from bullcow.operations.table import OPERATIONS
from bullcow.web.http.deadlines import answer_in_time
from bullcow.web.http.languages import current_language, language_of
from bullcow.web.http.problems import problem_response
from bullcow.web.page.templates import POLICY

_FILES = {route: each.max_bytes for route, each in OPERATIONS.items() if each.max_bytes > USUAL_BYTES}
_MAX_FILE_BYTES = 60_000_000  # the most bytes held at one time for each of those routes, over all requests
_BODY_SECONDS = 120
_ALWAYS = [
    (b"content-security-policy", f"{POLICY}; frame-ancestors 'none'".encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self.app, self._public_url = app, public_url
        self._file_bytes = Counter[str]()
        self._compressing = GZipMiddleware(app, minimum_size=200, compresslevel=6)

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
            app = self._compressing if _is_same_for_all(scope["path"]) else self.app
            return await answer_in_time(app, scope, b"", receive, send_with_headers)
        headers = Headers(scope=scope)
        ours = self._same_origin(headers, scope["scheme"])
        if scope["type"] == "websocket":
            return await (self.app(scope, receive, send) if ours else send({"type": "websocket.close"}))
        try:
            if not ours:
                raise NotAllowed("other_origin", Message("Pages of other sites cannot play here."))
            await self._pass_on(scope, headers, receive, send_with_headers)
        except Refusal as refusal:
            status = 408 if refusal.code == "too_slow" else None
            await problem_response(refusal, status)(scope, receive, send_with_headers)

    async def _pass_on(self, scope: Scope, headers: Headers, receive: Receive, send: Send) -> None:
        """Read the body within its limits and hand it to the app."""
        route = f"{scope['method']} {scope['path']}"
        most, is_file = _FILES.get(route, USUAL_BYTES), route in _FILES
        if int(headers.get("content-length", 0)) > most:
            raise _too_large(most)
        body, held = bytearray(), 0
        try:
            async with asyncio.timeout(_BODY_SECONDS) as clock:
                while (message := await receive())["type"] == "http.request":
                    body += message["body"]
                    if is_file:
                        self._file_bytes[route] += len(message["body"])
                        held = len(body)
                    if len(body) > most:
                        raise _too_large(most)
                    if self._file_bytes[route] > _MAX_FILE_BYTES:
                        raise TooMany(
                            "too_busy", Message("Too many files are coming in. Try again in a moment.")
                        )
                    if not message.get("more_body"):
                        break
                else:
                    return  # The client has gone.
                clock.reschedule(None)
                whole = bytes(body)
                body.clear()  # A file should not be in memory twice.
                await answer_in_time(self.app, scope, whole, receive, send)
        except TimeoutError:
            raise Refusal("too_slow", Message("The request took too long to arrive.")) from None
        finally:
            if held:
                self._file_bytes[route] -= held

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


def _is_same_for_all(path: str) -> bool:
    """Only such answers are compressed, since the size of a compressed view could leak its secret."""
    return path == "/page/welcome" or not path.startswith(("/api/", "/page/"))


def _too_large(most: int) -> Refusal:
    return Refusal(
        "too_large",
        Message(
            "The request is too large: the limit here is {kilobytes} KB.", kilobytes=Number(most // 1000)
        ),
    )
