"""Opening a database, and turning its failures into plain words."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from bullcow.core.errors import Refusal, Unreadable
from bullcow.core.typed import plain
from bullcow.service.errors import TryAgain, Unwritable, try_again
from bullcow.service.migrate import migrate

LOCK_WAIT_SECONDS = 3
_DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}
_UNWRITABLE = {sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM}
_CAUSES: dict[object, str] = {
    **{sqlite3.SQLITE_BUSY: "locked", sqlite3.SQLITE_FULL: "full", sqlite3.SQLITE_IOERR: "full or failing"},
    **{"55P03": "locked", "53100": "full"},  # PostgreSQL's
}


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
        if url and url.get_backend_name() in ("postgresql", "postgres"):
            return cls._postgres(url)
        raise Refusal("bad_database", "The database must be a file's path, sqlite:///path or postgresql://….")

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

    @classmethod
    def _postgres(cls, url: URL) -> "Database":
        try:
            from bullcow.service import postgres
        except ImportError:
            how = 'In the project\'s folder, run: pip install ".[postgres]"'
            raise Refusal("needs_psycopg", f"PostgreSQL needs the extra `postgres`. {how}") from None
        name = plain(url.set(query={}).render_as_string(hide_password=True))
        try:
            return cls(postgres.engine_for(url, LOCK_WAIT_SECONDS), name)
        except TryAgain as refusal:
            cause = plain(str(getattr(refusal.__cause__, "orig", refusal)).partition("\n")[0])
            raise TryAgain("try_again", f"Cannot open {name}: {cause}") from None

    def announce(self, connection: Connection, match_ids: Sequence[str]) -> None:
        """Tell other servers of these matches, if the transaction commits."""
        if self.engine.name == "postgresql":
            from bullcow.service import postgres

            postgres.announce(connection, match_ids)

    def listen(self, hear: Callable[[str | None], None], stop: threading.Event) -> None:
        """Hear what other servers announce, until stopped. Only PostgreSQL carries such news."""
        if self.engine.name == "postgresql":
            from bullcow.service import postgres

            postgres.listen(self.engine, hear, stop)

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
                        with suppress(Exception):  # a dead connection has nothing pending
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
        return try_again(_CAUSES.get(code or getattr(error.orig, "sqlstate", None), "not answering"))


def _damaged(name: str, why: str) -> Unreadable:
    return Unreadable(
        "damaged_database",
        f"The database {name} is damaged ({why}). It was left as it is: "
        "restore a backup, or move it away to start afresh.",
    )


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")  # an answered guess survives a power cut
