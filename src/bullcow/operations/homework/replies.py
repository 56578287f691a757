"""Reading and keeping pupils' replies to homework."""

from dataclasses import dataclass

from bullcow.operations.bodies import Body
from bullcow.operations.host import Host, Link
from bullcow.operations.limits import REPLY_KILOBYTES
from bullcow.records.links.pasted import read_pasted
from bullcow.records.links.text import write_link
from bullcow.service.links.replies import ListedHomework, RepliesRead, Sender


@dataclass(frozen=True, kw_only=True)
class PastedText(Body):
    text: str


async def homeworks(host: Host) -> list[ListedHomework]:
    return await host.store_in_steps(host.services.replies.homeworks(await host.player()))


async def read(host: Host, body: PastedText) -> RepliesRead:
    who = await host.player()
    pasted = await host.store_in_steps(read_pasted(body.text), "replies")
    await host.spend(REPLY_KILOBYTES, sum(map(len, pasted.replies)) / 1000)
    return await host.store_in_steps(host.services.replies.keep(who, pasted), "replies")


async def sender(host: Host, body: PastedText) -> Sender:
    return await host.store(host.services.replies.sender, await host.player(), body.text)


async def link(host: Host, homework: str) -> Link:
    """The homework's own link, to send again."""
    task = await host.store(host.services.replies.task, await host.player(), homework)
    return host.link_to(write_link(task))


async def delete(host: Host, homework: str) -> list[ListedHomework]:
    """Delete a homework with its replies, and list those that are left."""
    await host.store(host.services.replies.delete, await host.player(), homework)
    return await homeworks(host)
