"""One player on several devices: the private link, and what comes along when a device uses it."""

import io
import secrets
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bullcow.core.errors import NotFound, Unreadable
from bullcow.core.match.moves import ChangePlayer
from bullcow.core.match.seats import guest_of
from bullcow.core.match.state import Match
from bullcow.core.message import Message
from bullcow.core.steps import Steps
from bullcow.records.history_file import SERVER_LIMITS
from bullcow.service.history.exporting import export_history
from bullcow.service.history.forgetting import forget
from bullcow.service.history.importing import import_file
from bullcow.service.history.reading import History
from bullcow.service.players import Players, hashed
from bullcow.store.devices import DeviceQueries
from bullcow.store.history import HistoryQueries


@dataclass(frozen=True, slots=True)
class LinkStatus:
    made_ms: int | None  # when the link that works now was made
    devices: int  # that have come by a link


@dataclass(frozen=True, slots=True)
class Linked:
    token: str | None  # the device's from now on. None if it was this player already
    games: int  # past games that it brought
    seats_left: int  # in matches where the player has a seat already


class Devices:
    def __init__(self, players: Players, history: History) -> None:
        self._players, self._history, self._store = players, history, history.store
        self._queries = DeviceQueries(history.store.database)

    def status(self, player: str) -> LinkStatus:
        made_at, devices = self._queries.status(player)
        return LinkStatus(made_at and made_at * 1000, devices)

    def new_key(self, player: str) -> str:
        """What the link carries. It replaces any earlier one, and only its hash is kept."""
        key = secrets.token_urlsafe(24)
        self._queries.set_key(player, hashed(key), int(self._store.clock()))
        return key

    def revoke(self, player: str, *, sign_out: bool, own_token: str) -> LinkStatus:
        """`sign_out` ends the tokens of the devices that came by a link, other than the caller's."""
        self._queries.set_key(player, None, 0)
        if sign_out:
            self._players.forget_tokens(self._queries.delete_tokens(player, keep=hashed(own_token)))
        return self.status(player)

    def use(self, player: str, key: str) -> Steps[Linked]:
        """Make `player`'s device the link's player. If cut short, using the link again finishes it."""
        owner = self._queries.owner_of(hashed(key))
        if owner is None:
            raise NotFound(
                "unknown_link",
                Message(
                    "This link has been revoked or replaced, or a part of it is missing. Make a new one."
                ),
            )
        if owner == player:
            return Linked(None, 0, 0)
        export = yield from export_history(self._history, player)
        file = io.BytesIO(b"".join(export.chunks))
        imported = yield from import_file(self._history, owner, file, SERVER_LIMITS)
        left = yield from self._hand_over_seats(player, owner)
        # What stayed behind has been copied, and nobody could delete it later.
        if not export.warnings and not left:
            yield from forget(self._history, player)
        token = secrets.token_urlsafe(32)
        self._queries.add_token(owner, hashed(token), int(self._store.clock()))
        return Linked(token, imported.added, left)

    def _hand_over_seats(self, player: str, owner: str) -> Steps[int]:
        """Returns how many could not move."""
        left = 0
        for old, new in (player, owner), (guest_of(player), guest_of(owner)):
            for each in HistoryQueries(self._store, old).seated_matches():
                if each.open or each.mode != "solo":
                    with suppress(NotFound, Unreadable):
                        match = self._store.change(each.id, partial(_changing, old, new))
                        left += match.seat_of(old) is not None
                    yield
        return left


def _changing(old: str, new: str, match: Match) -> ChangePlayer | None:
    seat = match.seat_of(old)
    return ChangePlayer(seat.number, new) if seat and not match.seat_of(new) else None
