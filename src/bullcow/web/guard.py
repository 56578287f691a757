"""What is checked before any route, and added to every response."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bullcow.web.problems import problem

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_ALWAYS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Files are revalidated, so that an upgrade shows at once; views are never stored.
                caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"
                message["headers"] = [*message["headers"], *_ALWAYS, (b"cache-control", caching)]
                if cookie := scope.get("set_cookie"):
                    message["headers"].append((b"set-cookie", cookie.encode()))
            await send(message)

        if scope.get("method") in ("GET", "HEAD") or _same_origin(Headers(scope=scope)):
            return await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        refusal = problem(403, "other_origin", "Pages of other sites cannot play here.")
        return await refusal(scope, receive, send_with_headers)


def _same_origin(headers: Headers) -> bool:
    """Browsers name the page that a post or a socket comes from. Other clients send no Origin."""
    try:
        return "origin" not in headers or urlsplit(headers["origin"]).netloc == headers.get("host")
    except ValueError:
        return False
