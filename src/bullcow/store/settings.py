"""Small things that a database remembers, such as the terminal player's vocabulary."""

from collections.abc import Sequence

from sqlalchemy import bindparam, select

from bullcow.store.databases.database import Database
from bullcow.store.schema import settings


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> str | None:
        with self._database.connect() as connection:
            value: str | None = connection.scalar(select(settings.c.value).where(settings.c.name == name))
        return value

    def set(self, name: str, value: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(settings.delete().where(settings.c.name == name))
            connection.execute(settings.insert().values(name=name, value=value))

    def names_starting(self, prefix: str) -> Sequence[str]:
        query = select(settings.c.name).where(settings.c.name.startswith(prefix, autoescape=True))
        with self._database.connect() as connection:
            return connection.scalars(query).all()

    def delete(self, names: Sequence[str]) -> None:
        if names:
            with self._database.transaction() as connection:
                delete = settings.delete().where(settings.c.name == bindparam("deleted"))
                connection.execute(delete, [{"deleted": name} for name in names])
