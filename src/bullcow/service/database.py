"""Opening a database, and turning its failures into plain words."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from bullcow.core.errors import Refusal, Unreadable
from bullcow.core.typed import plain
from bullcow.service.errors import TryAgain, Unwritable
from bullcow.service.migrate import migrate

LOCK_WAIT_SECONDS = 3
_DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}
_UNWRITABLE = {sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM}


def data_folder() -> Path:
    if home := os.environ.get("BULLCOW_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("bullcow", appauthor=False)


class Database:
    def __init__(self, engine: Engine, name: str) -> None:
        self.engine = engine
        self.name = name
        try:
            with self.connect() as connection:
                migrate(connection, name)
        except BaseException:
            self.close()  # the advice is to move the file, so let go of it
            raise

    @classmethod
    def open(cls, address: str | None = None) -> "Database":
        """The database at a URL or a path; by default, the one in the data folder."""
        if address is None or "://" not in address:
            return cls._sqlite(Path(address) if address else data_folder() / "bullcow.db")
        try:
            url = make_url(address)
        except (ArgumentError, ValueError):
            url = None
        if url and url.drivername == "sqlite" and url.database and url.database != ":memory:":
            return cls._sqlite(Path(url.database))
        raise Refusal("bad_database", "The database must be a file's path, or sqlite:///path.")

    @classmethod
    def in_memory(cls) -> "Database":
        """A database for one thread at a time, gone when the process ends."""
        engine = create_engine("sqlite://", poolclass=StaticPool, connect_args={"check_same_thread": False})
        event.listen(engine, "connect", _prepare_sqlite)
        return cls(engine, "memory")

    @classmethod
    def _sqlite(cls, path: Path) -> "Database":
        name = plain(str(path))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # it holds the secrets of games in progress
        except OSError as error:
            raise Unwritable("unwritable", f"Cannot write to {name}: {error.strerror}.") from error
        if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
            raise Unwritable("unwritable", f"Cannot write to {name}: it is read-only.")
        if path.stat().st_size == 1:  # SQLite would take it for an empty database, and overwrite it
            raise _damaged(name, "file is not a database")
        url = URL.create("sqlite", database=str(path))
        engine = create_engine(url, connect_args={"timeout": LOCK_WAIT_SECONDS}, hide_parameters=True)
        event.listen(engine, "connect", _prepare_sqlite)
        return cls(engine, name)

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """A connection. What is not committed by the end is rolled back."""
        try:
            with self.engine.connect() as connection:
                try:
                    yield connection
                except BaseException:
                    # After a failed commit, SQLAlchemy would pool the connection with its writes pending.
                    if not connection.invalidated:
                        connection.connection.rollback()
                    raise
        except IntegrityError:
            raise
        except DBAPIError as error:
            raise self._explain(error) from error

    def close(self) -> None:
        self.engine.dispose()

    def _explain(self, error: DBAPIError) -> Refusal:
        code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGED:
            return _damaged(self.name, str(error.orig))
        if code in _UNWRITABLE:
            return Unwritable("unwritable", f"Cannot write to {self.name}: {error.orig}.")
        cause = {sqlite3.SQLITE_BUSY: "locked", sqlite3.SQLITE_FULL: "full"}.get(code, "not answering")
        return TryAgain("try_again", f"The database is {cause}. Nothing is lost: try again in a moment.")


def _damaged(name: str, why: str) -> Unreadable:
    return Unreadable(
        "damaged_database",
        f"The database {name} is damaged ({why}). It was left as it is: "
        "restore a backup, or move it away to start afresh.",
    )


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")  # an answered guess survives a power cut
