"""Opening the terminal player's database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from bullcow.service.database import Database
from bullcow.service.errors import Unwritable
from bullcow.terminal.output import warn


@contextmanager
def open_database() -> Iterator[Database]:
    """The database in the data folder or, where that cannot be written, one that is not saved."""
    try:
        database = Database.open()
    except Unwritable as refusal:
        warn(
            f"{refusal.message}\nYou can play, but nothing will be saved. Set BULLCOW_HOME to save elsewhere."
        )
        database = Database.in_memory()
    with closing(database):
        yield database


def is_saved(database: Database) -> bool:
    return bool(database.engine.url.database)
