"""The SQL behind the links that a player has made or been sent."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from bullcow.store.matches import Store
from bullcow.store.schema import links


class LinkKey(NamedTuple):
    task: str
    role: str
    part: str = ""


class SavedLink(NamedTuple):
    key: LinkKey
    link: str
    saved_ms: int


class LinkQueries:
    def __init__(self, store: Store, player: str) -> None:
        self._store, self._player = store, player
        self._own = links.c.player.in_(store.players.ids_of(player))

    def add(self, new: Sequence[tuple[LinkKey, str]]) -> None:
        """This never replaces a link, so of two calls that race, both then read the first one's."""
        database, now_ms = self._store.database, int(self._store.clock() * 1000)
        rows = [
            {"player": self._player, **key._asdict(), "link": link, "saved_ms": now_ms} for key, link in new
        ]
        if rows:
            with database.transaction() as connection:
                connection.execute(database.insert_new(links), rows)

    def find(self, roles: Sequence[str], task: str | None = None) -> list[SavedLink]:
        """The links in the order of saving. If two linked devices have one key, the earlier link holds."""
        query = select(links).where(self._own, links.c.role.in_(roles))
        if task is not None:
            query = query.where(links.c.task == task)
        found: dict[LinkKey, SavedLink] = {}
        with self._store.database.connect() as connection:
            for row in connection.execute(query.order_by(links.c.saved_ms, links.c.part)):
                key = LinkKey(row.task, row.role, row.part)
                found.setdefault(key, SavedLink(key, row.link, row.saved_ms))
        return list(found.values())

    def replace(self, saved: SavedLink, link: str) -> bool:
        """False if the link has changed since it was read, and is left alone."""
        same = [links.c[name] == value for name, value in {**saved.key._asdict(), "link": saved.link}.items()]
        with self._store.database.transaction() as connection:
            return connection.execute(links.update().where(self._own, *same).values(link=link)).rowcount > 0

    def delete(self, roles: Sequence[str], task: str, part: str | None = None) -> None:
        query = links.delete().where(self._own, links.c.role.in_(roles), links.c.task == task)
        with self._store.database.transaction() as connection:
            connection.execute(query if part is None else query.where(links.c.part == part))
