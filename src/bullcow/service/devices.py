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
    made_ms: int | None  # when the newest working link was made
    devices: int  # how many devices have used a link


@dataclass(frozen=True, slots=True)
class Linked:
    token: str | None  # the token to use from now on, or None if the device was this player already
    games: int  # how many past games the device brought
    seats_left: int  # how many matches had a seat for both, of which only one is now played


class Devices:
    def __init__(self, store: Store) -> None:
        self._clock, self._queries = store.clock, DeviceQueries(store)

    def status(self, player: str) -> LinkStatus:
        made_at, devices = self._queries.status(player)
        return LinkStatus(made_at and made_at * 1000, devices)

    def new_key(self, player: str) -> str:
        """Make the key of a new link. It replaces the player's earlier links, and only its hash is kept."""
        key = secrets.token_urlsafe(24)
        self._queries.replace_links(player, hashed(key), int(self._clock()))
        return key

    def revoke(self, player: str, *, sign_out: bool, own_token: str) -> LinkStatus:
        """Revoke the link. `sign_out` also signs out the devices that used one, except the caller's."""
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
