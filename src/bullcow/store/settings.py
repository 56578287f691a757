"""Small things that a database remembers, such as the terminal player's vocabulary."""

from sqlalchemy import select

from bullcow.store.database import Database
from bullcow.store.schema import settings


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> str | None:
        with self._database.connect() as connection:
            value: str | None = connection.scalar(select(settings.c.value).where(settings.c.name == name))
        return value

    def set(self, name: str, value: str) -> None:
        with self._database.connect() as connection:
            connection.execute(settings.delete().where(settings.c.name == name))
            connection.execute(settings.insert().values(name=name, value=value))
            connection.commit()
