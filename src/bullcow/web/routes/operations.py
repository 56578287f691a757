"""Serving the table of operations over HTTP. FastAPI reads each request, and describes each route."""

import inspect
import json
from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from bullcow.operations.answers import Download
from bullcow.operations.table import GROUPS, Operation
from bullcow.web.http.deadlines import extend_deadline
from bullcow.web.routes.host import ServerHost


def _route_operations() -> APIRouter:
    router = APIRouter()
    for tag, operations in GROUPS.items():
        for operation in operations:
            _add_route(router, operation, tag)
    return router


def _add_route(router: APIRouter, operation: Operation, tag: str) -> None:
    signature = inspect.signature(operation.function)
    _, *parameters = (each for each in signature.parameters.values() if each.name != "file")

    # This is a dependency, so that a malformed request counts too.
    async def spend(request: Request) -> None:
        for limit in operation.limits:
            await ServerHost(request).spend(limit)

    async def endpoint(request: Request, **arguments: object) -> object:
        extend_deadline(operation.seconds)
        if "file" in signature.parameters:
            arguments["file"] = await request.body()
        answer = await operation(ServerHost(request, operation.solver), **arguments)
        return _as_attachment(answer) if isinstance(answer, Download) else answer

    request = inspect.Parameter("request", inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=Request)
    vars(endpoint)["__signature__"] = signature.replace(parameters=[request, *parameters])
    method, path = operation.route.split()
    options: dict[str, Any] = {"response_model": None} if signature.return_annotation is Download else {}
    if path.endswith(".csv"):
        options |= {"response_class": Response, "responses": {200: {"content": {"text/csv": {}}}}}
    router.add_api_route(
        path,
        endpoint,
        methods=[method],
        name=operation.function.__name__,
        description=inspect.getdoc(operation.function),
        tags=[tag],
        status_code=operation.status,
        dependencies=[Depends(spend)] if operation.limits else [],
        **options,
    )


def _as_attachment(file: Download) -> Response:
    async def chunks() -> AsyncIterator[bytes]:
        for chunk in file.chunks:
            yield chunk

    headers = {
        "Content-Disposition": f'attachment; filename="{file.name}"',
        "Content-Length": str(sum(map(len, file.chunks))),
    }
    if file.warnings is not None:
        headers["Bullcow-Warnings"] = json.dumps(file.warnings)
    return StreamingResponse(chunks(), media_type=file.media_type, headers=headers)


router = _route_operations()
