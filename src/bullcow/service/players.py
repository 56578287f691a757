"""Who is playing. A player is anonymous: an id, and for those on the web a token that proves it."""

import hashlib
import secrets
import time

from sqlalchemy import select

from bullcow.core.lru_cache import LruCache
from bullcow.store.database import Database
from bullcow.store.schema import players

TERMINAL = "terminal"  # the one player of a data folder; it has no token, so the web cannot reach it


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LruCache[str] = LruCache(4000)

    def register(self) -> str:
        """Make a player and return their token. Only its hash is kept."""
        token = secrets.token_urlsafe(32)
        row = {"id": secrets.token_hex(12), "token_hash": hashed(token), "created_at": int(time.time())}
        with self._database.connect() as connection:
            connection.execute(players.insert(), row)
            connection.commit()
        return token

    def recall(self, token: str) -> str | None:
        """The player, if that is known without asking the database."""
        return self._known.get(hashed(token))

    def identify(self, token: str) -> str | None:
        token_hash = hashed(token)
        if player := self._known.get(token_hash):
            return player
        with self._database.connect() as connection:
            found: str | None = connection.scalar(
                select(players.c.id).where(players.c.token_hash == token_hash)
            )
        if found:
            self._known.put(token_hash, found)
        return found


def hashed(token: str) -> str:
    # A token is 256 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
