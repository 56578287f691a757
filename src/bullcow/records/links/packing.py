"""A link's content as bytes. Its fields are the digits of one large number, each in a base of its own."""

from collections.abc import Sequence
from typing import TypeVar

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.names import read_name
from bullcow.core.rules import Rules, code_at, index_of
from bullcow.core.scoring import Vocabulary
from bullcow.records.links.content import (
    ID_BITS,
    MAX_ITEMS,
    Attempt,
    Content,
    DuelBoard,
    DuelMessage,
    Item,
    LessonItem,
    NumberItem,
    PuzzleItem,
    Reply,
    Task,
    TaskKind,
    played,
)

Choice = TypeVar("Choice")

# A link holds positions in these lists. So add only at the end, up to `_CHOICES` entries.
_CHOICES = 32
_CONTENTS = (Task, Reply, DuelMessage)
_ITEMS = (NumberItem, PuzzleItem, LessonItem)
_TASK_KINDS: tuple[TaskKind, ...] = ("homework", "number")
_VOCABULARIES: tuple[Vocabulary | None, ...] = (None, "bulls-cows", "digits-order")
_RULE_SETS = ("conventional", "deranged", "classic", "baseball", "repeats")
LESSONS = (
    "scores",
    "out",
    "checking",
    "counting",
    "groups",
    "comparing",
    "derangements",
    "suppose",
    "choosing",
)

_SMALL = 16  # the base of a length, of a number of symbols, and of each part of a count
_MAX_GUESSES = 1000
_MAX_PUZZLE_ROWS = 20
_MAX_TEXT_BYTES = 200
_MAX_ROUNDS = 100_000
_MAX_DRILLS = 100


class Newer(Exception):
    """The link is whole, but names something that this release does not know."""


def too_long() -> Refusal:
    return Refusal("link_too_long", Message("There are too many guesses here to fit in a link."))


def pack(content: Content) -> bytes:
    writer = _Writer()
    writer.content(content)
    return writer.number.to_bytes((writer.number.bit_length() + 7) // 8, "little")


def unpack(packed: bytes) -> Content:
    """Raises `Newer`, or `ValueError` for bytes that `pack` makes of nothing that can happen."""
    reader = _Reader(int.from_bytes(packed, "little"))
    content = reader.content()
    _require(reader.number == 0)
    return content


class _Writer:
    def __init__(self) -> None:
        self.number, self._place = 0, 1

    def content(self, content: Content) -> None:
        self._choice(type(content), _CONTENTS)
        match content:
            case Task():
                self._task(content)
            case Reply():
                self._reply(content)
            case DuelMessage():
                self._duel(content)

    def _task(self, task: Task) -> None:
        self._choice(task.kind, _TASK_KINDS)
        self._id(task.id)
        self._text(task.title)
        self._text(task.language)
        self._choice(task.vocabulary, _VOCABULARIES)
        self._count(len(task.items))
        for item in task.items:
            self._item(item)

    def _item(self, item: Item) -> None:
        self._choice(type(item), _ITEMS)
        if isinstance(item, LessonItem):
            self._choice(item.name, LESSONS)
            return
        self._rules(item.rules)
        self._code(item.rules, item.secret)
        if isinstance(item, PuzzleItem):
            self._codes(item.rules, item.rows)

    def _reply(self, reply: Reply) -> None:
        self._task(reply.task)
        self._id(reply.id)
        self._text(reply.name)
        for item, attempt in zip(reply.task.items, reply.attempts, strict=True):
            if isinstance(item, LessonItem):
                self._count(attempt.drills)
            else:
                self._attempt(item.rules, attempt)

    def _duel(self, duel: DuelMessage) -> None:
        self._id(duel.id)
        self._rules(duel.rules)
        self._text(duel.starter)
        for count in (duel.round, *duel.wins, len(duel.boards)):
            self._count(count)
        self._digit(duel.boards[-1].attempt is not None, 2)
        for board in duel.boards:
            self._code(duel.rules, board.secret)
            if board.attempt:
                self._attempt(duel.rules, board.attempt)
        self._digit(duel.rival_id is not None, 2)
        if duel.rival_id is not None:
            self._id(duel.rival_id)
            self._text(duel.rival)

    def _attempt(self, rules: Rules, attempt: Attempt) -> None:
        if len(attempt.guesses) > _MAX_GUESSES:
            raise too_long()
        self._codes(rules, attempt.guesses)
        self._digit(attempt.gave_up, 2)
        self._digit(attempt.hinted, 2)

    def _rules(self, rules: Rules) -> None:
        self._choice(rules.name, _RULE_SETS)
        self._digit(rules.digits, _SMALL)
        self._digit(rules.symbols, _SMALL)

    def _codes(self, rules: Rules, codes: Sequence[str]) -> None:
        self._count(len(codes))
        for code in codes:
            self._code(rules, code)

    def _code(self, rules: Rules, code: str) -> None:
        self._digit(index_of(rules, code), rules.count)

    def _text(self, text: str) -> None:
        encoded = text.encode()
        self._count(len(encoded))
        self._digit(int.from_bytes(encoded), 256 ** len(encoded))

    def _id(self, id: str) -> None:
        self._digit(int(id, 16), 2**ID_BITS)

    def _choice(self, choice: Choice, choices: Sequence[Choice]) -> None:
        self._digit(choices.index(choice), _CHOICES)

    def _count(self, count: int) -> None:
        more, part = divmod(count, _SMALL)
        self._digit(part, _SMALL)
        self._digit(more > 0, 2)
        if more:
            self._count(more)

    def _digit(self, digit: int, base: int) -> None:
        self.number += digit * self._place
        self._place *= base


class _Reader:
    """Each method reads what the writer's method of the same name wrote, and checks that it can happen."""

    def __init__(self, number: int) -> None:
        self.number = number

    def content(self) -> Content:
        kind = self._choice(_CONTENTS)
        return self._task() if kind is Task else self._reply() if kind is Reply else self._duel()

    def _task(self) -> Task:
        kind, id, title, language = self._choice(_TASK_KINDS), self._id(), self._text(), self._text()
        vocabulary = self._choice(_VOCABULARIES)
        items = tuple(self._item() for _ in range(self._count(MAX_ITEMS)))
        _require(bool(items) if kind == "homework" else [type(item) for item in items] == [NumberItem])
        return Task(kind, id, items, title, language, vocabulary)

    def _item(self) -> Item:
        kind = self._choice(_ITEMS)
        if kind is LessonItem:
            return LessonItem(self._choice(LESSONS))
        rules = self._rules()
        secret = self._code(rules)
        if kind is NumberItem:
            return NumberItem(rules, secret)
        return PuzzleItem(rules, secret, self._codes(rules, _MAX_PUZZLE_ROWS))

    def _reply(self) -> Reply:
        task, id, name = self._task(), self._id(), self._text()
        attempts = tuple(
            Attempt(drills=self._count(_MAX_DRILLS))
            if isinstance(item, LessonItem)
            else self._attempt(item.rules, item.secret)
            for item in task.items
        )
        return Reply(task, id, name, attempts)

    def _duel(self) -> DuelMessage:
        id, rules, starter = self._id(), self._rules(), self._text()
        round, wins = self._count(_MAX_ROUNDS), (self._count(_MAX_ROUNDS), self._count(_MAX_ROUNDS))
        count = self._count(3)
        finished = count - 1 + self._digit(2)
        boards = tuple(self._duel_board(rules, is_finished=index < finished) for index in range(count))
        rival_id, rival = (self._id(), self._text()) if self._digit(2) else (None, "")
        # A message is a challenge, a reply, a result, or a result with a rematch.
        _require((count, finished) in ((1, 0), (2, 1), (2, 2), (3, 2)))
        _require((rival_id is None) == (count == 1) and sum(wins) < round and (count > 1 or round == 1))
        return DuelMessage(id, rules, starter, boards, rival, rival_id, round, wins)

    def _duel_board(self, rules: Rules, *, is_finished: bool) -> DuelBoard:
        secret = self._code(rules)
        if not is_finished:
            return DuelBoard(secret)
        attempt = self._attempt(rules, secret)
        _require(played(rules, secret, attempt).status != "playing")
        return DuelBoard(secret, attempt)

    def _attempt(self, rules: Rules, secret: str) -> Attempt:
        attempt = Attempt(self._codes(rules, _MAX_GUESSES), bool(self._digit(2)), bool(self._digit(2)))
        played(rules, secret, attempt)
        return attempt

    def _rules(self) -> Rules:
        return Rules(self._choice(_RULE_SETS), self._digit(_SMALL), self._digit(_SMALL))

    def _codes(self, rules: Rules, most: int) -> tuple[str, ...]:
        return tuple(self._code(rules) for _ in range(self._count(most)))

    def _code(self, rules: Rules) -> str:
        return code_at(rules, self._digit(rules.count))

    def _text(self) -> str:
        length = self._count(_MAX_TEXT_BYTES)
        return read_name(self._digit(256**length).to_bytes(length).decode())

    def _id(self) -> str:
        return f"{self._digit(2**ID_BITS):010x}"

    def _choice(self, choices: Sequence[Choice]) -> Choice:
        index = self._digit(_CHOICES)
        if index >= len(choices):
            raise Newer
        return choices[index]

    def _count(self, most: int) -> int:
        count, place = self._digit(_SMALL), _SMALL
        while self._digit(2):
            count += self._digit(_SMALL) * place
            place *= _SMALL
        _require(count <= most)
        return count

    def _digit(self, base: int) -> int:
        self.number, digit = divmod(self.number, base)
        return digit


def _require(is_possible: bool) -> None:
    if not is_possible:
        raise ValueError("No game leads to this content.")
