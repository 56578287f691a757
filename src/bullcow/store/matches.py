"""Saving, loading and finding matches."""

import re
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, bindparam, func, select

from bullcow.core.match import codec
from bullcow.core.match.codec import SavedMove
from bullcow.core.match.moves import Move, TakeSeat
from bullcow.core.match.policy import play
from bullcow.core.match.seats import id_in
from bullcow.core.match.state import Match
from bullcow.core.match.view import no_such_match
from bullcow.core.rules import Rules, variant_of
from bullcow.records.past_game import DAILY_PREFIX
from bullcow.store.cache import SharedCache
from bullcow.store.databases.database import Database
from bullcow.store.errors import Conflict
from bullcow.store.index import changes
from bullcow.store.players import PlayerQueries
from bullcow.store.schema import games, matches, moves, rooms

Decide = Callable[[Match], Move | None]

_CACHED_MATCHES = 4000
_ID = re.compile(r"[0-9a-z]{1,40}")
_NEWER_MOVES = (
    select(matches.c.setup, moves.c.number, moves.c.at, moves.c.move)
    .select_from(
        matches.outerjoin(moves, and_(moves.c.match_id == matches.c.id, moves.c.number > bindparam("after")))
    )
    .where(matches.c.id == bindparam("id"))
    .order_by(moves.c.number)
)
_ADD_MOVE, _ADD_ENTRY = moves.insert(), games.insert()
_DROP_ENTRY = games.delete().where(
    *(games.c[name] == bindparam(name) for name in ("match_id", "round", "seat"))
)


class Write(NamedTuple):
    """A move that has been checked, and is not saved yet."""

    before: Match
    move: Move
    after: Match
    at: float

    @classmethod
    def of(cls, match: Match, move: Move, now: float) -> "Write":
        return cls(match, move, play(match, move, int(now)), now)


class Store:
    """Every load asks the database. The cache only saves replaying the moves that were read before."""

    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self.database = database
        self.clock = clock
        # Each listener is called after a commit, on its thread, with the matches that it changed.
        self.listeners: list[Callable[[list[Match]], None]] = []
        self.cache: SharedCache[Match] = SharedCache(_CACHED_MATCHES)
        self.players = PlayerQueries(database)

    def load(self, match_id: str) -> Match:
        if not _ID.fullmatch(match_id):
            raise no_such_match()
        known = self.cache.get(match_id)
        with self.database.connect() as connection:
            asked = {"id": match_id, "after": known.revision if known else 0}
            rows = connection.execute(_NEWER_MOVES, asked).all()
        if not rows:
            self.cache.remove(match_id)
            raise no_such_match()
        match = known or codec.read_setup(match_id, rows[0].setup)
        match = codec.replay(match, (SavedMove(*move) for _, *move in rows if move[0]))
        self.cache.put(match_id, match)
        return match

    def create(self, match: Match, *first_moves: Move) -> Match:
        """Save a new match. Raise `Conflict` if its room code is taken."""
        writes = []
        for move in first_moves:
            writes.append(Write.of(match, move, self.clock()))
            match = writes[-1].after
        with self.database.transaction() as connection:
            row = {"id": match.id, "setup": codec.write_setup(match.setup), "created_at": int(writes[0].at)}
            connection.execute(matches.insert(), row)
            if match.setup.code:
                connection.execute(rooms.insert(), {"code": match.setup.code, "match_id": match.id})
            _append(connection, writes)
        self.cache.put(match.id, match)
        return match

    def change(self, match_id: str, decide: Decide) -> Match:
        """Commit the move that `decide` picks for the match as it stands, if it picks one."""
        if not self.cache.get(match_id):
            self.load(match_id)  # A long replay must not happen while other writers wait.
        with self.database.write_lock():
            while True:
                before = self.load(match_id)
                move = decide(before)
                if move is None:
                    return before
                write = Write.of(before, move, self.clock())
                try:
                    self.commit([write])
                except Conflict:
                    if self.load(match_id).revision == before.revision:
                        raise
                    continue  # Another process moved first, so the move is decided again.
                return write.after

    def commit(self, writes: Sequence[Write]) -> None:
        """Save all of the moves or none.

        Raise `Conflict` if a match has changed since its move was checked.
        """
        changed = list({write.after.id: write.after for write in writes}.values())
        with self.database.transaction() as connection:
            # Every server writes in the same order, so that two of them cannot deadlock.
            _append(connection, sorted(writes, key=lambda write: write.after.id))
            self.database.announce(connection, [match.id for match in changed])
        self.database.full_at = None
        for match in changed:
            self.cache.put(match.id, match)
        for listener in self.listeners:
            listener(changed)

    def id_in(self, match: Match, player: str) -> str:
        """The id by which the match knows the player, who has several if they have linked devices."""
        return id_in(match, self.players.ids_of(player))

    def find_room(self, code: str) -> str | None:
        """The id of the match that has this room code."""
        with self.database.connect() as connection:
            match_id: str | None = connection.scalar(select(rooms.c.match_id).where(rooms.c.code == code))
        return match_id

    def find_unfinished(self, player: str, limit: int) -> list[str]:
        """The ids of the player's open matches, newest first, except dailies and unplayed solo games."""
        not_daily = games.c.seed.is_(None) | ~games.c.seed.startswith(DAILY_PREFIX)
        return self._newest(player, limit, games.c.open, games.c.begun | (games.c.mode != "solo"), not_daily)

    def find_unfinished_solo(self, player: str, rules: Rules, seed: str | None) -> str | None:
        """The id of the player's newest unfinished solo game with these rules and this seed."""
        same = games.c.rules == variant_of(rules), games.c.digits == rules.digits, games.c.seed == seed
        return next(iter(self._newest(player, 1, games.c.open, games.c.mode == "solo", *same)), None)

    def find_latest(self, player: str, modes: Sequence[str], limit: int) -> list[str]:
        """The ids of the player's matches of these modes, open or not, newest first."""
        return self._newest(player, limit, games.c.mode.in_(modes))

    def _newest(self, player: str, limit: int, *conditions: ColumnElement[bool]) -> list[str]:
        query = select(games.c.match_id).where(games.c.player.in_(self.players.ids_of(player)), *conditions)
        query = query.group_by(games.c.match_id).order_by(func.max(games.c.changed_ms).desc())
        with self.database.connect() as connection:
            return list(connection.scalars(query.limit(limit)))


def _append(connection: Connection, writes: Sequence[Write]) -> None:
    """Insert the moves, and bring the index of games up to date with them."""
    rows = [
        {"match_id": after.id, "number": after.revision, "at": int(at), "move": codec.write_move(move)}
        for _, move, after, at in writes
    ]
    connection.execute(_ADD_MOVE, rows)
    starts = {write.before.id: write.before for write in reversed(writes)}
    gone, added = [], []
    for write in {write.after.id: write for write in writes}.values():
        old, new = changes(starts[write.after.id], write.after)
        gone += [entry._asdict() for entry in old]
        # An old game that only changes hands must not come to the top of its new history.
        is_handed_over = isinstance(write.move, TakeSeat)
        for entry in new:
            changed_ms = entry.started_ms if entry.past and is_handed_over else int(write.at * 1000)
            added.append({**entry._asdict(), "changed_ms": changed_ms})
    if gone:
        connection.execute(_DROP_ENTRY, gone)
    if added:
        connection.execute(_ADD_ENTRY, added)
