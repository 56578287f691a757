"""The public routes that make several devices one player."""

from fastapi import APIRouter, Request

from bullcow.service.devices import Linked, LinkStatus
from bullcow.web.api.bodies import Key, Revocation
from bullcow.web.api.rooms import Link, link_to
from bullcow.web.http.identity import player, token_of
from bullcow.web.http.languages import TranslatedRoute
from bullcow.web.runtime.backend import backend_of

router = APIRouter(route_class=TranslatedRoute, prefix="/api/v1", tags=["Several devices"])


@router.get("/device-link")
async def link_status(request: Request) -> LinkStatus:
    """Whether the caller has a private link, and how many devices have come by one."""
    backend = backend_of(request)
    return await backend.store_queue(backend.services.devices.status, await player(request))


@router.post("/device-link", status_code=201)
async def new_link(request: Request) -> Link:
    """A private link that makes other devices the caller. It replaces any earlier one."""
    backend = backend_of(request)
    key = await backend.store_queue(backend.services.devices.new_key, await player(request))
    # In the fragment, which browsers send to no server, and so into no log and no referrer.
    return link_to(request, f"/devices#key={key}")


@router.delete("/device-link")
async def revoke(request: Request, body: Revocation | None = None) -> LinkStatus:
    """End the link and, with `sign_out`, the other devices that came by one."""
    backend, who = backend_of(request), await player(request)
    return await backend.store_queue(
        backend.services.devices.revoke,
        who,
        sign_out=bool(body and body.sign_out),
        own_token=token_of(request),
    )


@router.post("/devices")
async def use_link(request: Request, body: Key) -> Linked:
    """Become one player with the link's maker. Every game, token and link of both stays."""
    backend, who = backend_of(request), await player(request)
    return await backend.store_queue(backend.services.devices.use, who, body.key, own_token=token_of(request))
