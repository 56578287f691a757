"""Serving the page: index.html at each of its addresses, and its files."""

import mimetypes

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from bullcow.web.http.languages import current_language
from bullcow.web.page.templates import STATIC, render_html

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

    for path in PATHS:
        app.add_route(path, page)
    app.mount("/static", StaticFiles(directory=STATIC))
