"""The players who have a token."""

from sqlalchemy import select

from bullcow.store.database import Database
from bullcow.store.schema import players


def add_player(database: Database, player: str, token_hash: str, now: int) -> None:
    with database.write_lock(), database.connect() as connection:
        connection.execute(players.insert(), {"id": player, "token_hash": token_hash, "created_at": now})
        connection.commit()


def find_player(database: Database, token_hash: str) -> str | None:
    with database.connect() as connection:
        player: str | None = connection.scalar(select(players.c.id).where(players.c.token_hash == token_hash))
    return player
