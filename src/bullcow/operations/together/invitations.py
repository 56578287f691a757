"""Links for other people, and their QR codes."""

from dataclasses import dataclass
from typing import Any

import segno

from bullcow.operations.bodies import Body, described
from bullcow.operations.host import Host, Link
from bullcow.records.links.text import PATH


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
    # A token has only capitals and digits, which take 5.5 bits each if they are a segment of their own.
    address, path, token = body.url.partition(PATH)
    segments: Any = [address + path, token] if token else body.url  # segno's own types leave lists out.
    code = await host.store(segno.make_qr, segments)
    return ["".join(map(str, row)) for row in code.matrix]
