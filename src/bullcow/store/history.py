"""The SQL behind a player's history. Each call is one short read, or one small transaction."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    LargeBinary,
    Select,
    Table,
    bindparam,
    cast,
    exists,
    func,
    literal,
    select,
    true,
    tuple_,
)

from bullcow.core.errors import TryAgain
from bullcow.core.match.codec import SavedMove
from bullcow.core.message import Message
from bullcow.store.errors import Conflict
from bullcow.store.matches import Store
from bullcow.store.schema import games, imported, matches, moves
from bullcow.store.summary import Summary

ROWS_PER_READ = 2000

_OWN_COLUMNS = Summary._fields
_IMPORTED_COLUMNS = _OWN_COLUMNS[: _OWN_COLUMNS.index("past")]


class ImportedGame(NamedTuple):
    summary: Summary
    record: bytes  # the game as `write_game` wrote it
    replaces: bytes | None = None  # the record that was stored before


class SeatedMatch(NamedTuple):
    id: str
    mode: str
    past: bool  # whether some round of it is in the player's history
    open: bool


class HistoryQueries:
    def __init__(self, store: Store, player: str) -> None:
        self._store, self._database = store, store.database
        self._player, self._ids = player, store.players.ids_of(player)

    def own_summaries(self, seed_prefix: str | None = None) -> Iterator[list[Summary]]:
        """Past games, and begun attempts at a seed. A game that changes meanwhile can come twice."""
        query = _summaries(games, _OWN_COLUMNS, seed_prefix).where(
            games.c.past | (games.c.open & games.c.begun & games.c.seed.is_not(None))
        )
        # Rows are read in the index's order, open games first, so that one that ends meanwhile is not missed.
        for is_open in True, False:
            order = games.c.changed_ms, games.c.match_id, games.c.round
            for rows in self._pages(games, query.where(games.c.open == is_open), *order):
                yield [Summary(*row) for row in rows]

    def imported_summaries(self, seed_prefix: str | None = None) -> Iterator[list[Summary]]:
        query = _summaries(imported, _IMPORTED_COLUMNS, seed_prefix).where(self._is_fullest_copy())
        for rows in self._pages(imported, query, imported.c.game):
            yield [Summary(*row) for row in rows]

    def summary(self, game: str) -> Summary | None:
        own = _summaries(games, _OWN_COLUMNS).where(games.c.player.in_(self._ids), games.c.past)
        other = _summaries(imported, _IMPORTED_COLUMNS).where(*self._imported([game]))
        rows = self._read(own.where(games.c.game == game)) or self._read(other)
        return Summary(*rows[0]) if rows else None

    def records(self, ids: Sequence[str]) -> dict[str, bytes]:
        """The records of these imported games, for those that the player has."""
        query = select(imported.c.game, self._utf8(imported.c.record)).where(*self._imported(ids))
        return {game: bytes(record) for game, record in self._read(query)}

    def imported_size(self) -> tuple[int, int]:
        """How many games the player has imported, and the bytes of their records and seeds."""
        record, seed = (self._size(imported.c[name]) for name in ("record", "seed"))
        query = select(func.count(), func.sum(record + func.coalesce(seed, 0)))
        ((count, size),) = self._read(query.where(imported.c.player.in_(self._ids)))
        return count, size or 0

    def save_imported(self, batch: Sequence[ImportedGame]) -> None:
        """Save all of the games or none.

        One that has been stored or extended meanwhile is never overwritten.
        """
        rows = [
            dict(zip(_IMPORTED_COLUMNS, summary, strict=False), player=self._player, record=record.decode())
            for summary, record, _ in batch
        ]
        stale = [
            {"id": each.summary.game, "size": len(each.replaces)}
            for each in batch
            if each.replaces is not None
        ]
        delete = imported.delete().where(
            imported.c.player.in_([literal(each) for each in self._ids]),
            imported.c.game == bindparam("id"),
            self._size(imported.c.record) <= bindparam("size"),
        )
        try:
            with self._database.transaction() as connection:
                if stale:
                    connection.execute(delete, stale)
                connection.execute(imported.insert(), rows)
        except Conflict:
            raise TryAgain(
                "try_again", Message("Another import is running. Try again in a moment.")
            ) from None

    def delete_imported(self, limit: int) -> int:
        """Delete up to `limit` games, and return how many."""
        mine = imported.c.player.in_(self._ids)
        some = select(imported.c.game).where(mine).limit(limit)
        with self._database.transaction() as connection:
            return connection.execute(imported.delete().where(mine, imported.c.game.in_(some))).rowcount

    def seated_matches(self) -> list[SeatedMatch]:
        """Every match in which the player has a seat."""
        flags = (func.count().filter(column) > 0 for column in (games.c.past, games.c.open))
        query = select(games.c.match_id, games.c.mode, *flags).where(games.c.player.in_(self._ids))
        return [SeatedMatch(*row) for row in self._read(query.group_by(games.c.match_id, games.c.mode))]

    def match_starts(self, ids: Sequence[str], limit: int) -> dict[str, tuple[str, list[SavedMove]]]:
        """The set-up and the first `limit` moves of each of these matches that exists."""
        joined = matches.outerjoin(moves, (moves.c.match_id == matches.c.id) & (moves.c.number <= limit))
        query = select(matches.c.id, matches.c.setup, moves.c.number, moves.c.at, moves.c.move)
        query = query.select_from(joined).where(matches.c.id.in_(ids)).order_by(matches.c.id, moves.c.number)
        found: dict[str, tuple[str, list[SavedMove]]] = {}
        for match_id, setup, number, at, move in self._read(query):
            _, saved = found.setdefault(match_id, (setup, []))
            if number is not None:
                saved.append(SavedMove(number, at, move))
        return found

    def later_moves(self, match_id: str, revision: int, limit: int) -> list[SavedMove]:
        query = select(moves.c.number, moves.c.at, moves.c.move).order_by(moves.c.number).limit(limit)
        rows = self._read(query.where(moves.c.match_id == match_id, moves.c.number > revision))
        return [SavedMove(*row) for row in rows]

    def delete_matches(self, revisions: Mapping[str, int | None]) -> set[str]:
        """Delete these matches, except any that are past the revision given. Return the ids of those."""
        ids = list(revisions)
        last_moves = select(moves.c.match_id, func.max(moves.c.number)).where(moves.c.match_id.in_(ids))
        with self._database.transaction() as connection:
            _lock_matches(connection, ids)
            moved_on = {
                match_id
                for match_id, last in connection.execute(last_moves.group_by(moves.c.match_id))
                if revisions[match_id] not in (None, last)
            }
            connection.execute(matches.delete().where(matches.c.id.in_(set(ids) - moved_on)))
        for match_id in set(ids) - moved_on:
            self._store.cache.remove(match_id)
        return moved_on

    def leave_damaged_match(self, match_id: str, players: Sequence[str]) -> bool:
        """Drop the match from these players' index, and delete it if it is in no other.

        True if it stays.
        """
        indexed = games.c.match_id == match_id
        with self._database.transaction() as connection:
            _lock_matches(connection, [match_id])
            connection.execute(games.delete().where(indexed, games.c.player.in_(players)))
            unshared = matches.delete().where(matches.c.id == match_id, ~exists().where(indexed))
            return not connection.execute(unshared).rowcount

    def _imported(self, ids: Sequence[str]) -> list[ColumnElement[bool]]:
        return [imported.c.player.in_(self._ids), imported.c.game.in_(ids), self._is_fullest_copy()]

    def _is_fullest_copy(self) -> ColumnElement[bool]:
        """Two linked players may each have imported a game. The longer record is the later one."""
        if len(self._ids) == 1:
            return true()
        copy = imported.alias()
        own_rank, rank = (tuple_(self._size(table.c.record), table.c.player) for table in (imported, copy))
        return ~exists().where(copy.c.player.in_(self._ids), copy.c.game == imported.c.game, rank > own_rank)

    def _pages(self, table: Table, query: Select[Any], *order: ColumnElement[Any]) -> Iterator[Sequence[Any]]:
        """The player's rows, some at a time. Each id is read apart, so that the index gives the order."""
        for player in self._ids:
            page = first = query.where(table.c.player == player).order_by(*order).limit(ROWS_PER_READ)
            while rows := self._read(page):
                yield rows
                if len(rows) < ROWS_PER_READ:
                    break
                last = [rows[-1]._mapping[column] for column in order]
                page = first.where(order[0] >= last[0], tuple_(*order) > tuple_(*last))

    def _read(self, query: Executable) -> Sequence[Any]:
        with self._database.connect() as connection:
            return connection.execute(query).all()

    def _size(self, text: ColumnElement[str]) -> ColumnElement[int]:
        return func.length(self._utf8(text))

    def _utf8(self, text: ColumnElement[str]) -> ColumnElement[bytes]:
        if self._database.engine.name == "sqlite":
            return cast(text, LargeBinary)
        return func.convert_to(text, "UTF8", type_=LargeBinary)


def _summaries(table: Table, columns: Sequence[str], seed_prefix: str | None = None) -> Select[Any]:
    query = select(*(table.c[name] for name in columns))
    return query if seed_prefix is None else query.where(table.c.seed.startswith(seed_prefix))


def _lock_matches(connection: Connection, ids: Sequence[str]) -> None:
    """Keep other processes from adding a move to matches that are about to be deleted."""
    if connection.engine.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(
            select(matches.c.id).where(matches.c.id.in_(ids)).order_by(matches.c.id).with_for_update()
        )
