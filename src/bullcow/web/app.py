"""The web application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from bullcow.core.match import Match
from bullcow.web import api, coach, friends, history, live, puzzles, rooms, solve
from bullcow.web.backend import Backend
from bullcow.web.guard import Guard
from bullcow.web.page import add_page
from bullcow.web.problems import MEDIA_TYPE, Problem, handle_errors


class App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """FastAPI's description, with our tokens and our errors in place of its own."""
        if self.openapi_schema is None:
            schema = get_openapi(title=self.title, version=self.version, routes=self.routes)
            shapes = schema["components"]["schemas"]
            del shapes["HTTPValidationError"], shapes["ValidationError"]
            shapes["Problem"] = Problem.model_json_schema()
            schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
            schema["security"] = [{"token": []}, {}]
            content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
            for path in schema["paths"].values():
                for operation in path.values():
                    operation["responses"].pop("422", None)
                    operation["responses"]["default"] = {"description": "Refused", "content": content}
            self.openapi_schema = schema
        return self.openapi_schema


def create_app(backend: Backend) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        def publish(match: Match) -> None:
            loop.call_soon_threadsafe(backend.hub.publish, match)

        loop = asyncio.get_running_loop()
        backend.store.listeners.append(publish)
        yield
        backend.store.listeners.remove(publish)

    # FastAPI's documentation pages are off because they load scripts from other hosts.
    app = App(title="bullcow", version="1", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.backend = backend
    app.add_middleware(Guard)
    handle_errors(app)
    app.include_router(api.router)
    app.include_router(rooms.router)
    app.include_router(live.router)
    app.include_router(history.router)
    app.include_router(puzzles.router)
    app.include_router(coach.router)
    app.include_router(friends.router)
    app.include_router(solve.router)
    add_page(app)

    @app.get("/healthz", tags=["Hosting"])
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    return app
