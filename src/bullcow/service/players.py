"""Who is playing. A player is anonymous: an id, and for those on the web a token that proves it."""

import hashlib
import secrets
import time

from bullcow.core.lru_cache import LruCache
from bullcow.store.database import Database
from bullcow.store.players import add_player, find_player

# These two have no token, so the web cannot reach them.
TERMINAL = "terminal"  # the one player of a data folder
GUEST = "terminal-guest"  # whoever plays a duel at that player's keyboard


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LruCache[str] = LruCache(4000)

    def register(self) -> str:
        """Make a player and return their token. Only its hash is kept."""
        token = secrets.token_urlsafe(32)
        add_player(self._database, secrets.token_hex(12), hashed(token), int(time.time()))
        return token

    def cached(self, token: str) -> str | None:
        """The player, if that is known without asking the database."""
        return self._cache.get(hashed(token))

    def identify(self, token: str) -> str | None:
        token_hash = hashed(token)
        if player := self._cache.get(token_hash) or find_player(self._database, token_hash):
            self._cache.put(token_hash, player)
        return player


def hashed(token: str) -> str:
    # A token is 256 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
