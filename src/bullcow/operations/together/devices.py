"""Making several devices one player."""

from dataclasses import dataclass

from bullcow.operations.bodies import Body, described
from bullcow.operations.host import Host, Link
from bullcow.service.devices import Linked, LinkStatus


@dataclass(frozen=True, kw_only=True)
class Key(Body):
    key: str = described(description="What follows `#key=` in a private link.")


@dataclass(frozen=True, kw_only=True)
class Revocation(Body):
    sign_out: bool = False


async def link_status(host: Host) -> LinkStatus:
    """Whether the caller has a private link, and how many devices have come by one."""
    return await host.store(host.services.devices.status, await host.player())


async def new_link(host: Host) -> Link:
    """A private link that makes other devices the caller. It replaces any earlier one."""
    key = await host.store(host.services.devices.new_key, await host.player())
    # The key is in the fragment, which browsers send to no server, and so into no log and no referrer.
    return host.link_to(f"/devices#key={key}")


async def revoke(host: Host, body: Revocation | None = None) -> LinkStatus:
    """End the link and, with `sign_out`, the other devices that came by one."""
    who, sign_out = await host.player(), bool(body and body.sign_out)
    return await host.store(host.services.devices.revoke, who, sign_out=sign_out, own_token=host.token)


async def use_link(host: Host, body: Key) -> Linked:
    """Become one player with the link's maker. Every game, token and link of both stays."""
    return await host.store(host.services.devices.use, await host.player(), body.key, own_token=host.token)
