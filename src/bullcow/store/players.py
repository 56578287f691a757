"""The player that a token stands for, and the ids that linked players share."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf

from sqlalchemy import Connection, bindparam, select, union_all

from bullcow.store.cache import SharedCache
from bullcow.store.databases.database import Database
from bullcow.store.schema import devices, linked_players, players, settings
from bullcow.store.settings import Settings

# This setting changes with every link and sign-out, so one read tells a server whether its cache still holds.
_VERSION = "players_version"
_TRUSTED_SECONDS = 1
_CACHED_PLAYERS = 4000

_PLAYER_OF_TOKEN = union_all(
    select(players.c.id).where(players.c.token_hash == bindparam("token_hash")),
    select(devices.c.player).where(devices.c.token_hash == bindparam("token_hash")),
)
_MAIN_ID = select(linked_players.c.main).where(linked_players.c.player == bindparam("player"))
_LINKED_IDS = (
    select(linked_players.c.player)
    .where(linked_players.c.main == _MAIN_ID.scalar_subquery())
    .order_by(linked_players.c.position)
)


@dataclass(slots=True)
class _Cache:
    """A cache is replaced and never emptied, so a read that overlaps a change cannot fill the new one."""

    version: str | None = None
    checked_at: float = -inf
    players: SharedCache[str] = field(default_factory=lambda: SharedCache(_CACHED_PLAYERS))  # by token hash
    ids: SharedCache[tuple[str, ...]] = field(default_factory=lambda: SharedCache(_CACHED_PLAYERS))

    @property
    def is_trusted(self) -> bool:
        return time.monotonic() - self.checked_at < _TRUSTED_SECONDS


class PlayerQueries:
    def __init__(self, database: Database) -> None:
        self._database, self._cache = database, _Cache()

    def add(self, player: str, token_hash: str, now: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(players.insert(), {"id": player, "token_hash": token_hash, "created_at": now})

    def cached(self, token_hash: str) -> str | None:
        """The token's player, if that is known without asking the database."""
        cache = self._cache
        return cache.players.get(token_hash) if cache.is_trusted else None

    def find(self, token_hash: str) -> str | None:
        cache = self._checked_cache()
        player = cache.players.get(token_hash)
        if player is None:
            with self._database.connect() as connection:
                player = connection.scalar(_PLAYER_OF_TOKEN, {"token_hash": token_hash})
            if player:
                self.ids_of(player)  # A server's event loop can then build this player's views from memory.
                cache.players.put(token_hash, player)
        return player

    def ids_of(self, player: str) -> tuple[str, ...]:
        """Every id under which the player's games are stored. A link's maker comes before its user.

        A link made on another server shows after the next `find`, with which every request starts.
        """
        cache = self._cache
        ids = cache.ids.get(player)
        if ids is None:
            with self._database.connect() as connection:
                ids = read_ids(connection, player)
            cache.ids.put(player, ids)
        return ids

    @contextmanager
    def changing(self) -> Iterator[Connection]:
        """A transaction that links players or signs them out. These take turns, across servers too."""
        with self._database.transaction() as connection:
            connection.execute(self._database.insert_new(settings), {"name": _VERSION, "value": ""})
            # The row stays locked until the commit, which is what makes the others wait.
            new_version = settings.update().where(settings.c.name == _VERSION)
            connection.execute(new_version.values(value=secrets.token_hex(8)))
            yield connection
        self._cache = _Cache()

    def _checked_cache(self) -> _Cache:
        cache = self._cache
        if not cache.is_trusted:
            now, version = time.monotonic(), Settings(self._database).get(_VERSION)
            if version != cache.version:
                cache = self._cache = _Cache(version)
            cache.checked_at = now
        return cache


def read_ids(connection: Connection, player: str) -> tuple[str, ...]:
    return tuple(connection.scalars(_LINKED_IDS, {"player": player})) or (player,)
