"""Saving and loading matches."""

import re
import threading
import time
from collections.abc import Callable

from sqlalchemy import Connection, and_, bindparam, select
from sqlalchemy.exc import IntegrityError

from bullcow.core import saved
from bullcow.core.match import Match
from bullcow.core.moves import Move
from bullcow.core.play import apply
from bullcow.core.view import no_such_match
from bullcow.service.database import Database
from bullcow.service.index import changes
from bullcow.service.recent import Recent
from bullcow.service.schema import games, matches, moves, rooms

Decide = Callable[[Match], Move | None]

_ID = re.compile(r"[0-9a-z]{1,40}")
_NEWER_MOVES = (
    select(matches.c.setup, moves.c.number, moves.c.at, moves.c.move)
    .select_from(
        matches.outerjoin(moves, and_(moves.c.match_id == matches.c.id, moves.c.number > bindparam("after")))
    )
    .where(matches.c.id == bindparam("id"))
    .order_by(moves.c.number)
)
_DROP_ENTRY = games.delete().where(
    *(games.c[name] == bindparam(name) for name in ("match_id", "round", "seat"))
)


class Store:
    """The database is the truth. Memory only saves replaying the moves that were read before."""

    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self.database = database
        self.clock = clock
        self.listeners: list[Callable[[Match], None]] = []  # called after each commit, on its thread
        self._replayed: Recent[Match] = Recent(2000)
        self._writing = threading.Lock()

    def load(self, match_id: str) -> Match:
        if not _ID.fullmatch(match_id):
            raise no_such_match()
        known = self._replayed.get(match_id)
        with self.database.connect() as connection:
            asked = {"id": match_id, "after": known.revision if known else 0}
            rows = connection.execute(_NEWER_MOVES, asked).all()
        if not rows:
            raise no_such_match()
        match = known or saved.read_setup(match_id, rows[0].setup)
        match = saved.replay(match, ((row.number, row.at, row.move) for row in rows if row.number))
        self._replayed.put(match_id, match)
        return match

    def create(self, match: Match, *first_moves: Move) -> Match:
        now = self.clock()
        with self._writing, self.database.connect() as connection:
            row = {"id": match.id, "setup": saved.write_setup(match.setup), "created_at": int(now)}
            connection.execute(matches.insert(), row)
            if match.setup.code:
                connection.execute(rooms.insert(), {"code": match.setup.code, "match_id": match.id})
            for move in first_moves:
                before, match = match, apply(match, move, int(now))
                _append(connection, before, move, match, now)
            connection.commit()
        return match

    def change(self, match_id: str, decide: Decide) -> Match:
        """Commit the move that `decide` picks for the match as it stands, if it picks one."""
        with self._writing:
            while True:
                before = self.load(match_id)
                move = decide(before)
                if move is None:
                    return before
                now = self.clock()
                match = apply(before, move, int(now))
                try:
                    with self.database.connect() as connection:
                        _append(connection, before, move, match, now)
                        connection.commit()
                    break
                except IntegrityError:
                    if self.load(match_id).revision == before.revision:
                        raise
                    # Another process moved first: decide again on what it left.
        self._replayed.put(match_id, match)
        for listener in self.listeners:
            listener(match)
        return match


def _append(connection: Connection, before: Match, move: Move, after: Match, now: float) -> None:
    row = {"match_id": after.id, "number": after.revision, "at": int(now), "move": saved.write_move(move)}
    connection.execute(moves.insert(), row)
    gone, added = changes(before, after)
    if gone:
        connection.execute(_DROP_ENTRY, [entry._asdict() for entry in gone])
    if added:
        connection.execute(games.insert(), [{**e._asdict(), "changed_ms": int(now * 1000)} for e in added])
