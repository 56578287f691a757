"""Opening homework, doing its numbers and lessons, and handing it in."""

from dataclasses import dataclass

from bullcow.coach.lessons.names import DRILLS_TO_PASS, TITLES, lesson_named
from bullcow.core.errors import Refusal
from bullcow.core.match.view import View
from bullcow.core.message import Message
from bullcow.core.scoring import Vocabulary
from bullcow.operations.bodies import Body, described
from bullcow.operations.host import Host, Link
from bullcow.operations.links.opening import LinkText
from bullcow.records.links.content import LessonItem, Reply, Task
from bullcow.records.links.text import read_link, write_link
from bullcow.service.lessons import Progress
from bullcow.service.links.checklist import ListedItem, checklist
from bullcow.service.links.pupils import Begun, item_of


@dataclass(frozen=True, kw_only=True)
class NewPupil(LinkText):
    name: str


@dataclass(frozen=True, kw_only=True)
class Pupil(Body):
    pupil: str = described(description="The id of the pupil's reply.")


@dataclass(frozen=True, kw_only=True)
class PupilsItem(Pupil):
    index: int = described(ge=0)


@dataclass(frozen=True, kw_only=True)
class PupilsDrills(PupilsItem):
    drills: int = described(0, ge=0, description="How many drills the pupil has got right in this homework.")


@dataclass
class PupilsWork:
    pupil: str
    name: str
    title: str
    address: str  # the homework's
    begun_ms: int
    items: list[ListedItem]


@dataclass
class OpenedHomework:
    id: str
    title: str
    language: str
    vocabulary: Vocabulary | None
    link: Link
    is_yours: bool  # whether the caller set it
    items: list[ListedItem]
    pupils: list[PupilsWork]  # those who have begun it as this player


async def open_link(host: Host, body: LinkText) -> OpenedHomework:
    player, task, pupils = await host.player(), _homework_in(body.link), host.services.pupils
    return OpenedHomework(
        task.id,
        task.title,
        task.language,
        task.vocabulary,
        host.link_to(write_link(task)),
        await host.store(pupils.has_set, player, task),
        checklist(task),
        list(map(_work, await host.store(pupils.begun, player, task))),
    )


async def begun(host: Host) -> list[PupilsWork]:
    """All the homework that pupils have begun as this player, the newest first."""
    return list(map(_work, await host.store(host.services.pupils.begun, await host.player())))


async def begin(host: Host, body: NewPupil) -> str:
    """The pupil's id."""
    player = await host.player()
    return await host.store(host.services.pupils.begin, player, _homework_in(body.link), body.name)


async def board(host: Host, body: PupilsItem) -> View:
    return await host.store(host.services.pupils.board, await host.player(), body.pupil, body.index)


async def drills(host: Host, body: PupilsDrills) -> Progress:
    """The lesson's progress in this homework. The drills count under Learn too, but not the other way."""
    player, services = await host.player(), host.services
    name = lesson_named(item_of(await reply_of(host, body), body.index, LessonItem).name)
    attempt = await host.store(services.pupils.reach_drills, player, body.pupil, body.index, body.drills)
    if attempt.drills:
        await host.store(services.lessons.reach, player, name, attempt.drills)
    return Progress(name, TITLES[name], attempt.drills, DRILLS_TO_PASS)


async def hand_in(host: Host, body: Pupil) -> Link:
    return host.link_to(write_link(await reply_of(host, body)))


async def reply_of(host: Host, body: Pupil) -> Reply:
    return await host.store(host.services.pupils.reply, await host.player(), body.pupil)


def _work(begun: Begun) -> PupilsWork:
    reply, task = begun.reply, begun.reply.task
    items = checklist(task, reply.attempts)
    return PupilsWork(reply.id, reply.name, task.title, write_link(task), begun.begun_ms, items)


def _homework_in(link: str) -> Task:
    task = read_link(link)
    if not isinstance(task, Task) or task.kind != "homework":
        raise Refusal("not_homework", Message("This link holds no homework to do."))
    return task
