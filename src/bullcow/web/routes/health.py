"""The route that tells a monitor or a load balancer whether this server works."""

from fastapi import APIRouter, Request

from bullcow.web.runtime.backend import backend_of

router = APIRouter(tags=["Hosting"])


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """200 while the database takes writes, and 503 while it does not."""
    backend = backend_of(request)
    await backend.health_queue(backend.services.maintenance.check_health)
    return {"status": "ok"}
