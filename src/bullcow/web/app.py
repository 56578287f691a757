"""The FastAPI application, with its middleware and routes."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from bullcow.web.http.guard import Guard
from bullcow.web.http.problems import MEDIA_TYPE, PROBLEM, handle_errors
from bullcow.web.routes import cookies, health, live, operations
from bullcow.web.routes.page import add_page
from bullcow.web.runtime.backend import Backend
from bullcow.web.runtime.background import background_work


class App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """FastAPI's description, with our tokens and our errors in place of its own."""
        if self.openapi_schema is None:
            schema = get_openapi(title=self.title, version=self.version, routes=self.routes)
            shapes = schema["components"]["schemas"]
            del shapes["HTTPValidationError"], shapes["ValidationError"]
            shapes["Problem"] = PROBLEM.json_schema()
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
    # FastAPI's documentation pages are off because they load scripts from other hosts.
    app = App(
        title="bullcow",
        version="1",
        lifespan=lambda _: background_work(backend),
        docs_url=None,
        redoc_url=None,
    )
    app.state.backend = backend
    app.add_middleware(Guard, public_url=backend.addresses.public)
    handle_errors(app, backend.database_id)
    for router in operations.router, cookies.router, live.router, health.router:
        # `include_router` would build every route a second time, while the first request waits.
        app.router.routes += router.routes
    add_page(app)
    return app
