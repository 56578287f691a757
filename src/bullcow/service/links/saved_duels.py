"""Where each of a player's duels by link stands, worked out from the messages that were saved."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bullcow.core.errors import Refusal
from bullcow.records.links.content import DuelMessage, NumberItem
from bullcow.records.links.duel import Side, is_open, open_round, other, position, sender
from bullcow.records.links.text import read_link, write_link
from bullcow.store.links import LinkKey, LinkQueries
from bullcow.store.matches import Store

Turn = Literal["yours", "theirs", "over"]

_SENT, _RECEIVED = _ROLES = "duel_sent", "duel_received"


@dataclass(frozen=True, slots=True)
class Duel:
    """The player against one other person, or a challenge by itself."""

    message: DuelMessage  # the newest
    side: Side  # the player's
    saved_ms: int

    @property
    def is_sender(self) -> bool:
        return sender(self.message) == self.side

    @property
    def is_own_challenge(self) -> bool:
        return self.is_sender and self.message.rival_id is None

    @property
    def turn(self) -> Turn:
        if not is_open(self.message):
            return "over"
        return "theirs" if self.is_sender else "yours"

    def board(self, index: int = -1) -> tuple[str, NumberItem]:
        """The key and the number of one of the message's boards. A starter has one against each rival."""
        message = self.message
        round = open_round(message) if index == -1 else message.round
        against = message.rival_id if self.side == "starter" else ""
        return f"duel:{message.id}:{round}:{against}", NumberItem(message.rules, message.boards[index].secret)

    @property
    def own_board(self) -> tuple[str, NumberItem]:
        """The player's board in the message's round."""
        return self.board(self.side == "starter")


class _Saved(NamedTuple):
    message: DuelMessage
    key: LinkKey
    saved_ms: int

    @property
    def is_sent(self) -> bool:
        return self.key.role == _SENT


class SavedDuels:
    def __init__(self, store: Store, player: str) -> None:
        self._links = LinkQueries(store, player)

    def add(self, message: DuelMessage, *, is_sent: bool) -> None:
        """The first message for each position holds, so nobody chooses a number twice."""
        # A first reply draws its rival's id, so two that race must not be told apart by that.
        against = "" if is_sent and sender(message) == "rival" else message.rival_id or ""
        part = ":".join(map(str, (against, *position(message))))
        key = LinkKey(message.id, _SENT if is_sent else _RECEIVED, part)
        self._links.add([(key, write_link(message))])

    def find(self, id: str | None = None) -> list[Duel]:
        """The duels, the latest first."""
        by_id: dict[str, list[_Saved]] = defaultdict(list)
        for each in self._saved(id):
            by_id[each.message.id].append(each)
        duels = [duel for saved in by_id.values() for duel in _duels_from(saved)]
        return sorted(duels, key=lambda duel: duel.saved_ms, reverse=True)

    def holding(self, message: DuelMessage) -> Duel | None:
        """The duel that this message belongs to. For whoever has answered a challenge, that is their own."""
        duels = self.find(message.id)
        same = [duel for duel in duels if duel.message.rival_id == message.rival_id]
        answered = [duel for duel in duels if duel.side == "rival" and message.rival_id is None]
        return next(iter(same + answered), None)

    def up_to_date(self, message: DuelMessage) -> Duel | None:
        """The duel that this message belongs to, if it has reached the message already."""
        duel = self.holding(message)
        return duel if duel and position(duel.message) >= position(message) else None

    def has_sent(self, message: DuelMessage) -> bool:
        """Whether the player sent this duel's challenge, or any later message of it."""
        sent = (each.message for each in self._saved(message.id) if each.is_sent)
        return any(each.rival_id in (None, message.rival_id) for each in sent)

    def delete(self, duel: Duel) -> None:
        for each in self._saved(duel.message.id):
            if each.message.rival_id == duel.message.rival_id:
                self._links.delete([each.key.role], each.key.task, each.key.part)

    def delete_challenge(self, id: str) -> None:
        self._links.delete(_ROLES, id)

    def _saved(self, id: str | None) -> Iterator[_Saved]:
        for each in self._links.find(_ROLES, id):
            with suppress(Refusal):  # A link that a newer release saved must not hide the others.
                if isinstance(message := read_link(each.link), DuelMessage):
                    yield _Saved(message, each.key, each.saved_ms)


def _duels_from(saved: Sequence[_Saved]) -> list[Duel]:
    """The duels that began with one challenge."""
    by_rival: dict[str | None, list[_Saved]] = defaultdict(list)
    for each in saved:
        by_rival[each.message.rival_id].append(each)
    challenges = by_rival.pop(None, [])
    duels = [_duel_of(messages, challenges) for messages in by_rival.values()]
    sides = {duel.side for duel in duels}
    if challenges and "rival" not in sides:
        alone = _duel_of(challenges, [])
        duels.append(Duel(alone.message, "starter", alone.saved_ms) if sides else alone)
    return duels


def _duel_of(messages: Sequence[_Saved], challenges: Sequence[_Saved]) -> Duel:
    """Whoever has sent nothing from here is taken for the person to whom the newest message was sent."""
    newest = max(messages, key=lambda each: (position(each.message), each.is_sent))
    sent = [sender(each.message) for each in (*messages, *challenges) if each.is_sent]
    return Duel(newest.message, sent[0] if sent else other(sender(newest.message)), newest.saved_ms)
