"""The SQL behind private links: making one, using one, and signing out the devices that did."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Select, except_, func, intersect, select, union

from bullcow.core.match.seats import guest_of
from bullcow.store.matches import Store
from bullcow.store.players import read_ids
from bullcow.store.schema import device_links, devices, games, imported, linked_players, players


class Joined(NamedTuple):
    """The ids of two players who have just become one."""

    maker: tuple[str, ...]  # the ids of whoever made the link
    user: tuple[str, ...]


class DeviceQueries:
    def __init__(self, store: Store) -> None:
        self._database, self._players = store.database, store.players

    def status(self, player: str) -> tuple[int | None, int]:
        """When the player's newest link was made, if they have one, and how many devices came by a link."""
        with self._database.connect() as connection:
            ids = read_ids(connection, player)
            made_at = select(func.max(device_links.c.created_at)).where(device_links.c.player.in_(ids))
            count = select(func.count()).where(devices.c.player.in_(ids))
            return connection.scalar(made_at), connection.scalar(count) or 0

    def replace_links(self, player: str, key_hash: str, now: int) -> None:
        with self._players.changing() as connection:
            connection.execute(
                device_links.delete().where(device_links.c.player.in_(read_ids(connection, player)))
            )
            connection.execute(
                device_links.insert(), {"player": player, "key_hash": key_hash, "created_at": now}
            )

    def revoke(self, player: str, *, sign_out: bool, own_token_hash: str) -> None:
        with self._players.changing() as connection:
            ids = read_ids(connection, player)
            connection.execute(device_links.delete().where(device_links.c.player.in_(ids)))
            if sign_out:
                others = devices.c.player.in_(ids), devices.c.token_hash != own_token_hash
                connection.execute(devices.delete().where(*others))

    def link(self, player: str, key_hash: str) -> Joined | None:
        """Make `player` one with the link's maker. Return None if no link has that key."""
        with self._players.changing() as connection:
            maker = connection.scalar(
                select(device_links.c.player).where(device_links.c.key_hash == key_hash)
            )
            if maker is None:
                return None
            joined = Joined(read_ids(connection, maker), read_ids(connection, player))
            if player not in joined.maker:
                ids = [*joined.maker, *joined.user]
                _save_as_one(connection, ids)
                _save_as_one(connection, [guest_of(each) for each in ids])
                _make_tokens_revocable(connection, joined.user)
        return joined

    def count_overlap(self, joined: Joined) -> tuple[int, int]:
        """How many past games the link's user brought, and in how many matches both had a seat."""
        brought = except_(_past_games(joined.user), _past_games(joined.maker))
        shared = intersect(*(select(games.c.match_id).where(games.c.player.in_(ids)) for ids in joined))
        with self._database.connect() as connection:
            counts = [
                connection.execute(select(func.count()).select_from(rows.subquery())).scalar_one()
                for rows in (brought, shared)
            ]
        return counts[0], counts[1]


def _save_as_one(connection: Connection, ids: Sequence[str]) -> None:
    connection.execute(linked_players.delete().where(linked_players.c.player.in_(ids)))
    rows = [{"player": each, "main": ids[0], "position": position} for position, each in enumerate(ids)]
    connection.execute(linked_players.insert(), rows)


def _make_tokens_revocable(connection: Connection, ids: Sequence[str]) -> None:
    """These devices have now come by a link, so "sign out linked devices" must reach them."""
    first_tokens = select(players.c.token_hash, players.c.id, players.c.created_at).where(
        players.c.id.in_(ids)
    )
    connection.execute(devices.insert().from_select(["token_hash", "player", "created_at"], first_tokens))
    connection.execute(players.delete().where(players.c.id.in_(ids)))


def _past_games(ids: Sequence[str]) -> Select[tuple[str]]:
    played = select(games.c.game).where(games.c.player.in_(ids), games.c.past)
    return select(union(played, select(imported.c.game).where(imported.c.player.in_(ids))).subquery())
