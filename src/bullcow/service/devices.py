"""One player on several devices. A private link makes two players one, and moves no game."""

import secrets
from dataclasses import dataclass

from bullcow.core.errors import NotFound
from bullcow.core.message import Message
from bullcow.service.players import hashed
from bullcow.store.devices import DeviceQueries
from bullcow.store.matches import Store


@dataclass(frozen=True, slots=True)
class LinkStatus:
    made_ms: int | None  # when the newest link that works was made
    devices: int  # that have come by a link


@dataclass(frozen=True, slots=True)
class Linked:
    token: str | None  # the one to use from now on. None if the device was this player already
    games: int  # past games that it brought
    seats_left: int  # matches in which both had a seat, so that one seat is no longer played


class Devices:
    def __init__(self, store: Store) -> None:
        self._clock, self._queries = store.clock, DeviceQueries(store)

    def status(self, player: str) -> LinkStatus:
        made_at, devices = self._queries.status(player)
        return LinkStatus(made_at and made_at * 1000, devices)

    def new_key(self, player: str) -> str:
        """What the link carries. It replaces the player's earlier links, and only its hash is kept."""
        key = secrets.token_urlsafe(24)
        self._queries.replace_links(player, hashed(key), int(self._clock()))
        return key

    def revoke(self, player: str, *, sign_out: bool, own_token: str) -> LinkStatus:
        """`sign_out` also ends the tokens of the devices that came by a link, other than the caller's."""
        self._queries.revoke(player, sign_out=sign_out, own_token_hash=hashed(own_token))
        return self.status(player)

    def use(self, player: str, key: str, *, own_token: str) -> Linked:
        """The device keeps its token, so an answer that never arrives loses nothing."""
        joined = self._queries.link(player, hashed(key))
        if joined is None:
            raise NotFound(
                "unknown_link",
                Message(
                    "This link has been revoked or replaced, or a part of it is missing. Make a new one."
                ),
            )
        if player in joined.maker:
            return Linked(None, 0, 0)
        return Linked(own_token, *self._queries.count_overlap(joined))
