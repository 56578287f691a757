"""Telling what a link is, so that the page can choose how to show it."""

from dataclasses import dataclass
from typing import Literal

from bullcow.operations.bodies import Body
from bullcow.operations.host import Host
from bullcow.records.links.content import Content, DuelMessage, Task
from bullcow.records.links.text import read_link, write_link

LinkKind = Literal["duel", "number", "homework", "handed_in"]


@dataclass(frozen=True, kw_only=True)
class LinkText(Body):
    """A link comes in a body, since a host may log addresses."""

    link: str


@dataclass
class KnownLink:
    kind: LinkKind
    address: str  # "/open/" and the token, without what stood around them


async def identify(host: Host, body: LinkText) -> KnownLink:
    content = read_link(body.link)
    return KnownLink(_kind_of(content), write_link(content))


def _kind_of(content: Content) -> LinkKind:
    if isinstance(content, DuelMessage):
        return "duel"
    if isinstance(content, Task):
        return content.kind
    return "handed_in" if content.task.kind == "homework" else "number"
