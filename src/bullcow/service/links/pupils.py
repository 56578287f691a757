"""Setting homework, and doing it. Several pupils may share a device, and so a player."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from bullcow.coach.lessons.names import DRILLS_TO_PASS
from bullcow.core.errors import NotFound, Refusal
from bullcow.core.match.view import View
from bullcow.core.message import Message
from bullcow.core.names import name_key, read_name
from bullcow.records.links.content import (
    Attempt,
    Item,
    LessonItem,
    NumberItem,
    PuzzleItem,
    Reply,
    Task,
    new_id,
    played,
)
from bullcow.records.links.text import read_link, write_link
from bullcow.service.links.boards import LinkBoards, attempt_on
from bullcow.service.links.checklist import checklist
from bullcow.service.links.replies import DOING, SET
from bullcow.store.links import LinkKey, LinkQueries, SavedLink
from bullcow.store.matches import Store

Kind = TypeVar("Kind", bound=Item)


class Begun(NamedTuple):
    reply: Reply  # what the pupil has done so far
    begun_ms: int


class Pupils:
    """A pupil's work is saved as their reply, whose id names them. Their numbers stay on their boards."""

    def __init__(self, store: Store, boards: LinkBoards) -> None:
        self._store, self._boards = store, boards

    def set_homework(self, teacher: str, task: Task) -> None:
        LinkQueries(self._store, teacher).add([(LinkKey(task.id, SET), write_link(task))])

    def has_set(self, player: str, task: Task) -> bool:
        saved = LinkQueries(self._store, player).find([SET], task.id)
        return any(read_link(each.link) == task for each in saved)

    def begun(self, player: str, task: Task | None = None) -> list[Begun]:
        """The newest comes first. The whole task is compared, since a forged one may have a known id."""
        saved = LinkQueries(self._store, player).find([DOING], task.id if task else None)
        return [
            Begun(self._with_boards(player, reply), each.saved_ms)
            for each in reversed(saved)
            if task in (None, (reply := _reply_in(each)).task)
        ]

    def begin(self, player: str, task: Task, typed_name: str) -> str:
        """Return the pupil's id. A name that has begun already carries on, and gets no second try."""
        if not (name := read_name(typed_name)):
            raise Refusal("no_name", Message("Type your name, so that your teacher knows whose work it is."))
        for reply, _ in self.begun(player, task):
            if name_key(reply.name) == name_key(name):
                return reply.id
        reply = Reply(task, new_id(), name, (Attempt(),) * len(task.items))
        LinkQueries(self._store, player).add([(LinkKey(task.id, DOING, reply.id), write_link(reply))])
        return reply.id

    def reply(self, player: str, pupil: str) -> Reply:
        return self._with_boards(player, _reply_in(self._saved(player, pupil)))

    def board(self, player: str, pupil: str, index: int) -> View:
        number = item_of(_reply_in(self._saved(player, pupil)), index, NumberItem)
        return self._boards.open(player, _board_key(pupil, index), number)

    def try_answer(self, player: str, pupil: str, index: int, answer: str) -> Attempt:
        """An answer that comes again, or once the puzzle is over, is not recorded."""

        def tried(puzzle: PuzzleItem, attempt: Attempt) -> Attempt:
            number = puzzle.rules.parse(answer)
            if number in attempt.guesses or _is_over(puzzle, attempt):
                return attempt
            return replace(attempt, guesses=(*attempt.guesses, number))

        return self._change(player, pupil, index, PuzzleItem, tried)

    def see_solution(self, player: str, pupil: str, index: int) -> Attempt:
        """A look at the solution counts only before the puzzle is solved."""

        def seen(puzzle: PuzzleItem, attempt: Attempt) -> Attempt:
            return attempt if _is_over(puzzle, attempt) else replace(attempt, gave_up=True)

        return self._change(player, pupil, index, PuzzleItem, seen)

    def take_hint(self, player: str, pupil: str, index: int) -> Attempt:
        """A hint counts only before the puzzle is over."""

        def hinted(puzzle: PuzzleItem, attempt: Attempt) -> Attempt:
            return attempt if _is_over(puzzle, attempt) else replace(attempt, hinted=True)

        return self._change(player, pupil, index, PuzzleItem, hinted)

    def reach_drills(self, player: str, pupil: str, index: int, drills: int) -> Attempt:
        """`drills` is the new total and not an increment, so that a repeated request counts once."""

        def reached(_: LessonItem, attempt: Attempt) -> Attempt:
            return Attempt(drills=max(attempt.drills, min(drills, DRILLS_TO_PASS)))

        return self._change(player, pupil, index, LessonItem, reached)

    def forget_finished(self, player: str) -> set[str]:
        """Delete each pupil's homework that has nothing left to do. Return the boards that the rest needs."""
        needed: set[str] = set()
        for reply, _ in self.begun(player):
            if all(item.is_over for item in checklist(reply.task, reply.attempts)):
                LinkQueries(self._store, player).delete([DOING], reply.task.id, reply.id)
            else:
                needed |= {board.id for board in self._boards_of(player, reply).values() if board}
        return needed

    def _change(
        self,
        player: str,
        pupil: str,
        index: int,
        kind: type[Kind],
        change: Callable[[Kind, Attempt], Attempt],
    ) -> Attempt:
        """If another tab saves first, the change is made again on what it saved."""
        while True:
            saved = self._saved(player, pupil)
            reply = _reply_in(saved)
            item, attempts = item_of(reply, index, kind), list(reply.attempts)
            attempts[index] = change(item, attempts[index])
            link = write_link(replace(reply, attempts=tuple(attempts)))
            if LinkQueries(self._store, player).replace(saved, link):
                return attempts[index]

    def _saved(self, player: str, pupil: str) -> SavedLink:
        for saved in LinkQueries(self._store, player).find([DOING]):
            if saved.key.part == pupil:
                return saved
        raise NotFound("unknown_pupil", Message("This homework was not begun here. Open its link again."))

    def _with_boards(self, player: str, reply: Reply) -> Reply:
        boards = self._boards_of(player, reply)
        attempts = (
            attempt_on(boards[index]) if index in boards else saved
            for index, saved in enumerate(reply.attempts)
        )
        return replace(reply, attempts=tuple(attempts))

    def _boards_of(self, player: str, reply: Reply) -> dict[int, View | None]:
        """The board of each number, by its index. One that was never opened has none."""
        return {
            index: self._boards.find(player, _board_key(reply.id, index), item)
            for index, item in enumerate(reply.task.items)
            if isinstance(item, NumberItem)
        }


def item_of(reply: Reply, index: int, kind: type[Kind]) -> Kind:
    item = dict(enumerate(reply.task.items)).get(index)
    if not isinstance(item, kind):
        raise NotFound("unknown_item", Message("Check the link: a part of it may be missing."))
    return item


def _is_over(puzzle: PuzzleItem, attempt: Attempt) -> bool:
    return played(puzzle.rules, puzzle.secret, attempt).status != "playing"


def _board_key(pupil: str, index: int) -> str:
    return f"homework:{pupil}:{index}"


def _reply_in(saved: SavedLink) -> Reply:
    reply = read_link(saved.link)
    assert isinstance(reply, Reply)
    return reply
