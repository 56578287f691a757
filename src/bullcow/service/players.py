"""Who is playing. A player is anonymous: an id, and for those on the web a token that proves it."""

import hashlib
import secrets
import time

from bullcow.core.match.seats import guest_of
from bullcow.store.matches import Store

# These two players have no token, so the web cannot reach them.
TERMINAL = "terminal"  # the one player of a data folder
GUEST = guest_of(TERMINAL)


class Players:
    def __init__(self, store: Store) -> None:
        self._queries = store.players

    def register(self) -> str:
        """Make a player and return their token. Only its hash is kept."""
        token = secrets.token_urlsafe(32)
        self._queries.add(secrets.token_hex(12), hashed(token), int(time.time()))
        return token

    def cached(self, token: str) -> str | None:
        """The player, if that is known without asking the database."""
        return self._queries.cached(hashed(token))

    def identify(self, token: str) -> str | None:
        return self._queries.find(hashed(token))


def hashed(token: str) -> str:
    # Tokens, keys and tickets have at least 144 random bits, so they need neither salt nor a slow hash.
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
