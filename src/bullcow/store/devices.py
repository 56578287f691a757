"""The SQL behind a player's private link, and the devices that came by it."""

from sqlalchemy import func, select

from bullcow.store.database import Database
from bullcow.store.schema import device_links, devices


class DeviceQueries:
    def __init__(self, database: Database) -> None:
        self._database = database

    def status(self, player: str) -> tuple[int | None, int]:
        """When the player's link was made, if they have one, and how many devices came by a link."""
        with self._database.connect() as connection:
            made_at = connection.scalar(
                select(device_links.c.created_at).where(device_links.c.player == player)
            )
            return made_at, connection.scalar(select(func.count()).where(devices.c.player == player)) or 0

    def set_key(self, player: str, key_hash: str | None, now: int) -> None:
        with self._database.write_lock(), self._database.connect() as connection:
            connection.execute(device_links.delete().where(device_links.c.player == player))
            if key_hash:
                row = {"player": player, "key_hash": key_hash, "created_at": now}
                connection.execute(device_links.insert(), row)
            connection.commit()

    def owner_of(self, key_hash: str) -> str | None:
        with self._database.connect() as connection:
            query = select(device_links.c.player).where(device_links.c.key_hash == key_hash)
            player: str | None = connection.scalar(query)
        return player

    def add_token(self, player: str, token_hash: str, now: int) -> None:
        with self._database.write_lock(), self._database.connect() as connection:
            row = {"token_hash": token_hash, "player": player, "created_at": now}
            connection.execute(devices.insert(), row)
            connection.commit()

    def player_of(self, token_hash: str) -> str | None:
        with self._database.connect() as connection:
            query = select(devices.c.player).where(devices.c.token_hash == token_hash)
            player: str | None = connection.scalar(query)
        return player

    def delete_tokens(self, player: str, keep: str) -> list[str]:
        """Returns the hashes that were deleted."""
        others = devices.c.player == player, devices.c.token_hash != keep
        with self._database.write_lock(), self._database.connect() as connection:
            deleted = list(connection.scalars(select(devices.c.token_hash).where(*others)))
            connection.execute(devices.delete().where(*others))
            connection.commit()
        return deleted
