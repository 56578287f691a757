"""Keeping the replies that a teacher has read. Each is kept as its link, and all else is worked out."""

from dataclasses import dataclass

from bullcow.core.errors import NotFound, Refusal
from bullcow.core.message import Message
from bullcow.core.steps import Steps
from bullcow.records.links.content import Reply, Task
from bullcow.records.links.pasted import Pasted, Unread
from bullcow.records.links.text import read_link, write_link
from bullcow.service.links.class_work import ClassWork, key_of
from bullcow.store.links import LinkKey, LinkQueries, SavedLink
from bullcow.store.matches import Store

# A homework that was set here is saved under its id, and a reply under its homework's key.
SET, DOING, RECEIVED = "set", "doing", "received"
MAX_PUPILS = 200
MAX_LINKS = 5000


@dataclass(frozen=True, slots=True)
class ListedHomework:
    key: str
    title: str
    saved_ms: int
    pupils: int


@dataclass
class ReadFor:
    """The names of the pupils whose replies to one homework were read, by what became of them."""

    key: str
    title: str
    added: list[str]
    updated: list[str]
    known: list[str]
    conflicting: list[str]


@dataclass(frozen=True, slots=True)
class RepliesRead:
    homeworks: list[ReadFor]  # the one with most replies first
    unread: list[Unread]


@dataclass(frozen=True, slots=True)
class Sender:
    """What may be shown of a reply to anyone, since it gives no number away."""

    name: str
    title: str
    homework: str  # the address of the task
    is_own: bool
    is_collected: bool  # whether the reader set this homework, or has read replies to it


class Replies:
    def __init__(self, store: Store) -> None:
        self._store = store

    def homeworks(self, player: str) -> Steps[list[ListedHomework]]:
        """The newest first."""
        saved: dict[str, list[SavedLink]] = {}
        for each in LinkQueries(self._store, player).find([SET, RECEIVED]):
            key = key_of(_task_in(each)) if each.key.role == SET else each.key.task
            saved.setdefault(key, []).append(each)
            yield
        listed = []
        for key, links in reversed(saved.items()):
            senders = {each.key.part.partition(":")[2] for each in links if each.key.role == RECEIVED}
            listed.append(ListedHomework(key, _task_in(links[0]).title, links[0].saved_ms, len(senders)))
            yield
        return listed

    def homework(self, player: str, key: str) -> Steps[ClassWork]:
        """`key` may also be the id of a homework that the player set."""
        saved = self._required(player, key)
        return (yield from _work_of(_task_in(saved[0]), saved))

    def task(self, player: str, key: str) -> Task:
        return _task_in(self._required(player, key)[0])

    def keep(self, player: str, pasted: Pasted) -> Steps[RepliesRead]:
        """Either all that is new is kept, or nothing is."""
        by_key: dict[str, dict[str, Reply]] = {}
        for link, reply in pasted.replies.items():
            by_key.setdefault(key_of(reply.task), {})[link] = reply
            yield
        new: list[tuple[LinkKey, str]] = []
        reports = []
        for key, replies in sorted(by_key.items(), key=lambda each: -len(each[1])):
            reports.append((yield from self._add(player, key, replies, new)))
        queries = LinkQueries(self._store, player)
        if new and len(queries.find([RECEIVED])) + len(new) > MAX_LINKS:
            raise Refusal(
                "too_large", Message("There is no room for more replies. Delete an old homework first.")
            )
        queries.add(new)
        return RepliesRead(reports, pasted.unread)

    def sender(self, player: str, link: str) -> Sender:
        reply = read_link(link)
        if not isinstance(reply, Reply) or reply.task.kind != "homework":
            raise Refusal("no_link", Message("There is no link from this game in that text."))
        begun = LinkQueries(self._store, player).find([DOING], reply.task.id)
        is_own = any(each.key.part == reply.id for each in begun)
        is_collected = bool(self._saved(player, key_of(reply.task)))
        return Sender(reply.name, reply.task.title, write_link(reply.task), is_own, is_collected)

    def delete(self, player: str, key: str) -> None:
        queries = LinkQueries(self._store, player)
        for role, task in {(each.key.role, each.key.task) for each in self._saved(player, key)}:
            queries.delete([role], task)
        self._store.database.empty_log()

    def _add(
        self, player: str, key: str, replies: dict[str, Reply], new: list[tuple[LinkKey, str]]
    ) -> Steps[ReadFor]:
        """Append the links that are worth keeping to `new`."""
        saved = self._saved(player, key)
        work = yield from _work_of(_task_in(saved[0]) if saved else next(iter(replies.values())).task, saved)
        changes: dict[str, tuple[Reply, set[str]]] = {}
        for link, reply in replies.items():
            change = work.add(reply, 0)
            changes.setdefault(reply.id, (reply, set()))[1].add(change)
            if change in ("added", "updated"):
                # The number keeps the order among links that are saved at one moment.
                new.append((LinkKey(key, RECEIVED, f"{len(saved) + len(new):05}:{reply.id}"), link))
            if len(work.pupils) > MAX_PUPILS:
                raise Refusal(
                    "too_large", Message("A homework can have at most {most} pupils.", most=MAX_PUPILS)
                )
            yield
        report = ReadFor(key, work.task.title, [], [], [], [])
        for reply, found in changes.values():
            name = work.pupil_of(reply).name
            if "conflicting" in found:
                report.conflicting.append(name)
            if "added" in found:
                report.added.append(name)
            elif "updated" in found:
                report.updated.append(name)
            elif "conflicting" not in found:
                report.known.append(name)
        return report

    def _required(self, player: str, key: str) -> list[SavedLink]:
        if saved := self._saved(player, key):
            return saved
        raise NotFound(
            "unknown_homework",
            Message("This homework is not kept in this browser. Paste its replies under Homework."),
        )

    def _saved(self, player: str, key: str) -> list[SavedLink]:
        """The homework's own link, if it was set here, and then the replies."""
        queries = LinkQueries(self._store, player)
        for own in queries.find([SET], key.partition("-")[0]):
            if key in (own.key.task, own_key := key_of(_task_in(own))):
                return [own, *queries.find([RECEIVED], own_key)]
        return queries.find([RECEIVED], key)


def _work_of(task: Task, saved: list[SavedLink]) -> Steps[ClassWork]:
    work = ClassWork(task, saved[0].saved_ms if saved else 0)
    for each in saved:
        if isinstance(reply := read_link(each.link), Reply):
            work.add(reply, each.saved_ms)
        yield
    return work


def _task_in(saved: SavedLink) -> Task:
    content = read_link(saved.link)
    task = content.task if isinstance(content, Reply) else content
    assert isinstance(task, Task), "only tasks and replies are saved in these roles"
    return task
