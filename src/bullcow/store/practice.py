"""The SQL behind a player's practice. Each of a player's ids may have a row, until the next write."""

from collections.abc import Callable

from sqlalchemy import Connection, select

from bullcow.store.matches import Store
from bullcow.store.schema import practice


class PracticeQueries:
    def __init__(self, store: Store, player: str) -> None:
        self._database, self._player, self._ids = store.database, player, store.players.ids_of(player)

    def read(self) -> list[str]:
        with self._database.connect() as connection:
            return self._read(connection)

    def change(self, changed: Callable[[list[str]], str]) -> str:
        """Replace what is stored with what `changed` makes of it, and return that."""
        with self._database.transaction() as connection:
            before = self._read(connection)
            if [after := changed(before)] != before:
                self._delete(connection)
                row = {"player": self._player, "record": after}
                connection.execute(self._database.insert_new(practice), row)
            return after

    def delete(self) -> None:
        with self._database.transaction() as connection:
            self._delete(connection)

    def _read(self, connection: Connection) -> list[str]:
        query = select(practice.c.record).where(practice.c.player.in_(self._ids)).order_by(practice.c.player)
        return list(connection.scalars(query))

    def _delete(self, connection: Connection) -> None:
        connection.execute(practice.delete().where(practice.c.player.in_(self._ids)))
