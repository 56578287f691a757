"""Saving and loading matches."""

import re
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, and_, bindparam, select
from sqlalchemy.exc import IntegrityError

from bullcow.core.lru_cache import LruCache
from bullcow.core.match import codec
from bullcow.core.match.apply import apply
from bullcow.core.match.moves import Move
from bullcow.core.match.state import Match
from bullcow.core.match.view import no_such_match
from bullcow.store.database import LOCK_WAIT_SECONDS, Database
from bullcow.store.errors import DatabaseFull, database_busy
from bullcow.store.index import changes
from bullcow.store.schema import games, matches, moves, rooms

Decide = Callable[[Match], Move | None]

_REMEMBERED = 4000  # matches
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
    before: Match
    move: Move
    after: Match
    at: float


class Store:
    """The database is the truth. Memory only saves replaying the moves that were read before."""

    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self.database = database
        self.clock = clock
        # Called after each commit, on its thread, with the matches that it changed.
        self.listeners: list[Callable[[list[Match]], None]] = []
        self.replayed: LruCache[Match] = LruCache(_REMEMBERED)
        self.full_at: float | None = None  # when a write last found no room, unless a move has since
        self._writing = threading.RLock()

    def load(self, match_id: str) -> Match:
        if not _ID.fullmatch(match_id):
            raise no_such_match()
        known = self.replayed.get(match_id)
        with self.database.connect() as connection:
            asked = {"id": match_id, "after": known.revision if known else 0}
            rows = connection.execute(_NEWER_MOVES, asked).all()
        if not rows:
            raise no_such_match()
        match = known or codec.read_setup(match_id, rows[0].setup)
        match = codec.replay(match, ((row.number, row.at, row.move) for row in rows if row.number))
        self.replayed.put(match_id, match)
        return match

    def create(self, match: Match, *first_moves: Move) -> Match:
        writes = []
        for move in first_moves:
            writes.append(self.prepare(match, move))
            match = writes[-1].after
        with self.turn_to_write(), self.database.connect() as connection:
            row = {"id": match.id, "setup": codec.write_setup(match.setup), "created_at": int(writes[0].at)}
            connection.execute(matches.insert(), row)
            if match.setup.code:
                connection.execute(rooms.insert(), {"code": match.setup.code, "match_id": match.id})
            _append(connection, writes)
            connection.commit()
        self.replayed.put(match.id, match)
        return match

    def change(self, match_id: str, decide: Decide) -> Match:
        """Commit the move that `decide` picks for the match as it stands, if it picks one."""
        if not self.replayed.get(match_id):
            self.load(match_id)  # a long replay must not happen while other writers wait
        with self.turn_to_write():
            while True:
                before = self.load(match_id)
                move = decide(before)
                if move is None:
                    return before
                write = self.prepare(before, move)
                try:
                    self.commit([write])
                except IntegrityError:
                    if self.load(match_id).revision == before.revision:
                        raise
                    continue  # another process moved first: decide again on what it left
                return write.after

    def prepare(self, match: Match, move: Move) -> Write:
        now = self.clock()
        return Write(match, move, apply(match, move, int(now)), now)

    def commit(self, writes: Sequence[Write]) -> None:
        """All or none. Raises `IntegrityError` if some match is no longer as its write found it."""
        changed = list({write.after.id: write.after for write in writes}.values())
        with self.database.connect() as connection:
            # In one order everywhere, so that two servers cannot each wait for the other.
            _append(connection, sorted(writes, key=lambda write: write.after.id))
            self.database.announce(connection, [match.id for match in changed])
            connection.commit()
        self.full_at = None
        for match in changed:
            self.replayed.put(match.id, match)
        for listener in self.listeners:
            listener(changed)

    @contextmanager
    def turn_to_write(self) -> Iterator[None]:
        """Threads take turns, or in a full room the slowest could lose every race."""
        if not self._writing.acquire(timeout=LOCK_WAIT_SECONDS):
            raise database_busy()
        try:
            yield
        except DatabaseFull:
            self.full_at = self.clock()
            raise
        finally:
            self._writing.release()


def _append(connection: Connection, writes: Sequence[Write]) -> None:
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
        added += [{**entry._asdict(), "changed_ms": int(write.at * 1000)} for entry in new]
    if gone:
        connection.execute(_DROP_ENTRY, gone)
    if added:
        connection.execute(_ADD_ENTRY, added)
