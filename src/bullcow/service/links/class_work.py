"""One homework with the replies to it, as its teacher has them."""

from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Literal

from bullcow.core.errors import NotFound
from bullcow.core.game import Game
from bullcow.core.match.seats import default_name
from bullcow.core.message import Message
from bullcow.core.names import name_key, unused_name
from bullcow.records.links.content import Attempt, NumberItem, Reply, Task, played
from bullcow.records.links.packing import pack

# A "known" reply adds nothing, and a "conflicting" one has other guesses than the pupil's earlier one.
Change = Literal["added", "updated", "known", "conflicting"]


def key_of(task: Task) -> str:
    """Anyone can write a link with a known id, so the items are part of what tells homeworks apart."""
    return f"{task.id}-{sha256(pack(Task(task.kind, task.id, task.items))).hexdigest()[:12]}"


@dataclass(frozen=True, slots=True)
class Pupil:
    seat: int  # Pupils are numbered from 1, in the order in which their first replies were read.
    name: str  # It differs from every classmate's.
    reply: Reply
    read_ms: int

    def games(self) -> dict[int, Game]:
        """The numbers to find, by the item's number."""
        return {
            number: played(item.rules, item.secret, self.reply.attempts[number - 1])
            for number, item in enumerate(self.reply.task.items, 1)
            if isinstance(item, NumberItem)
        }


@dataclass
class ClassWork:
    task: Task
    saved_ms: int
    _pupils: dict[str, Pupil] = field(default_factory=dict)  # by the id of their replies

    @property
    def pupils(self) -> list[Pupil]:
        return list(self._pupils.values())

    def pupil_of(self, reply: Reply) -> Pupil:
        return self._pupils[reply.id]

    def add(self, reply: Reply, read_ms: int) -> Change:
        pupil = self._pupils.get(reply.id)
        if pupil is None:
            seat = len(self._pupils) + 1
            self._pupils[reply.id] = Pupil(seat, self._free_name(reply, seat), reply, read_ms)
            return "added"
        attempts = tuple(filter(None, map(_fuller, pupil.reply.attempts, reply.attempts)))
        if len(attempts) < len(reply.attempts):
            return "conflicting"
        if attempts == pupil.reply.attempts:
            return "known"
        name = pupil.name if reply.name == pupil.reply.name else self._free_name(reply, pupil.seat)
        self._pupils[reply.id] = Pupil(pupil.seat, name, replace(reply, attempts=attempts), read_ms)
        return "updated"

    def board(self, item: int, seat: int) -> tuple[Pupil, Game]:
        for pupil in self.pupils:
            if pupil.seat == seat and (game := pupil.games().get(item)):
                return pupil, game
        raise NotFound("unknown_board", Message("Check the link: a part of it may be missing."))

    def _free_name(self, reply: Reply, seat: int) -> str:
        taken = {name_key(pupil.name) for pupil in self.pupils if pupil.seat != seat}
        return unused_name(reply.name or default_name(seat), taken)


def _fuller(first: Attempt, second: Attempt) -> Attempt | None:
    """The attempt that carries on from the other, or None if neither does."""
    earlier, later = sorted((first, second), key=lambda each: (len(each.guesses), each.gave_up))
    begins_alike = later.guesses[: len(earlier.guesses)] == earlier.guesses
    if not begins_alike or (earlier.gave_up and later.guesses != earlier.guesses):
        return None
    return replace(later, hinted=first.hinted or second.hinted, drills=max(first.drills, second.drills))
