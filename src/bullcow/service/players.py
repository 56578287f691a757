"""Who is playing. A player is anonymous: an id, and for those on the web a token that proves it."""

import hashlib
import secrets
import time
from collections.abc import Iterable
from math import inf

from bullcow.core.lru_cache import LruCache
from bullcow.core.match.seats import guest_of
from bullcow.store.database import Database
from bullcow.store.devices import DeviceQueries
from bullcow.store.players import add_player, find_player

# These two have no token, so the web cannot reach them.
TERMINAL = "terminal"  # the one player of a data folder
GUEST = guest_of(TERMINAL)
# Another server may have ended a linked device's token, so it is believed only for this long.
_LINKED_TOKEN_SECONDS = 5


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LruCache[tuple[str, float]] = LruCache(4000)  # the player, and until when

    def register(self) -> str:
        """Make a player and return their token. Only its hash is kept."""
        token = secrets.token_urlsafe(32)
        add_player(self._database, secrets.token_hex(12), hashed(token), int(time.time()))
        return token

    def cached(self, token: str) -> str | None:
        """The player, if that is known without asking the database."""
        player, until = self._cache.get(hashed(token)) or (None, 0)
        return player if time.monotonic() < until else None

    def identify(self, token: str) -> str | None:
        token_hash = hashed(token)
        if player := self.cached(token):
            return player
        if player := find_player(self._database, token_hash):
            self._cache.put(token_hash, (player, inf))
        elif player := DeviceQueries(self._database).player_of(token_hash):
            self._cache.put(token_hash, (player, time.monotonic() + _LINKED_TOKEN_SECONDS))
        return player

    def forget_tokens(self, token_hashes: Iterable[str]) -> None:
        for token_hash in token_hashes:
            self._cache.remove(token_hash)


def hashed(token: str) -> str:
    # A token is 256 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
