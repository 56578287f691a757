"""Links for other people, and their QR codes."""

from dataclasses import dataclass

import segno

from bullcow.operations.bodies import Body, described
from bullcow.operations.host import Host, Link


@dataclass(frozen=True, kw_only=True)
class QrRequest(Body):
    url: str = described(max_length=1500, pattern=r"^[ -~]+$")


async def invitation(host: Host, id: str) -> Link:
    """The link to send to others."""
    view = await host.store(host.services.matches.view, None, id)
    return host.link_to(f"/m/{view.id}")


async def origin(host: Host) -> Link:
    """The start of a link that other people can open."""
    return host.link_to("")


async def qr_code(host: Host, body: QrRequest) -> list[str]:
    """The rows of a QR code, with 1 for dark. The route is a POST, because a link may hold a ticket."""
    code = await host.store(segno.make_qr, body.url)
    return ["".join(map(str, row)) for row in code.matrix]
