"""Serving the page: index.html at each of its addresses, and its files."""

import mimetypes
from hashlib import sha256

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles

from bullcow.web.http.languages import current_language
from bullcow.web.page.templates import STATIC, first_styles, render_html

_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
PATHS = (
    "/",
    "/solve",
    "/daily",
    "/history",
    "/learn",
    "/learn/{name}",
    "/practice",
    "/puzzle",
    "/puzzle/{link:path}",  # This also matches a link that was cut off.
    "/worksheet",
    "/homework",
    "/homework/{id}",
    "/review/{game}",
    "/paper",
    "/review/{id}/{round}",
    "/review/{id}/{round}/{seat}",
    "/review/homework/{homework}/{item}/{seat}",
    "/friends",
    "/send",
    "/join",
    "/m/{id}",
    "/m/{id}/watch",
    "/results/{id}",
    "/devices",
)


def add_page(app: FastAPI) -> None:
    # The Windows registry can give a suffix any type, and browsers refuse a file whose type is wrong.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    async def page(_: Request) -> HTMLResponse:
        return HTMLResponse(render_html("index.html", current_language.get()))

    def styles(request: Request) -> Response:
        content = first_styles()
        headers = {"ETag": f'"{sha256(content).hexdigest()[:16]}"'}
        if headers["ETag"] in request.headers.get("If-None-Match", ""):
            return Response(status_code=304, headers=headers)
        return Response(content, headers=headers, media_type="text/css")

    for path in PATHS:
        app.add_route(path, page)
    app.add_route("/static/first-screen.css", styles)
    app.mount("/static", StaticFiles(directory=STATIC))
