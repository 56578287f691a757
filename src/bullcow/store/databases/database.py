"""Opening a database, and turning its failures into plain words."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, Engine, Insert, Table
from sqlalchemy.exc import DBAPIError, IntegrityError

from bullcow.core.errors import Refusal, TryAgain
from bullcow.core.text import plain
from bullcow.store.databases import sqlite
from bullcow.store.databases.address import PostgresAddress, parse_address
from bullcow.store.databases.migrate import migrate
from bullcow.store.errors import Conflict, DatabaseFull, database_busy

LOCK_WAIT_SECONDS = 3


class Database:
    def __init__(self, engine: Engine, name: str) -> None:
        self.engine = engine
        self.name = name
        # when a write last found no room, or None if a move has been saved since
        self.full_at: float | None = None
        self._writing = threading.RLock()
        try:
            self.migrate()
            with self.connect() as connection:
                # This writes to the file, so it waits until the file is known to be ours.
                if engine.name == "sqlite":
                    sqlite.set_journal_mode(connection)
        except BaseException:
            self.close()  # The refusal may advise moving the file, so it must not stay open.
            raise

    @classmethod
    def open(cls, address: str | None = None) -> "Database":
        """Open the database at a URL or a path; by default, the one in the data folder."""
        place = parse_address(address)
        if isinstance(place, Path):
            return cls(sqlite.file_engine(place, LOCK_WAIT_SECONDS), plain(str(place)))
        return cls._postgres(place)

    @classmethod
    def open_for_reading(cls, address: str | None = None) -> "Database":
        """Like `open`, but a read-only file is copied into memory, for one thread at a time.

        The copy refuses writes. It is migrated first, so a read-only database of an older release opens too.
        """
        place = parse_address(address)
        if not (isinstance(place, Path) and sqlite.is_read_only(place)):
            return cls.open(address)
        from bullcow.store.databases.sqlite_copy import copy_database

        copy = sqlite.connect_to_memory()
        try:
            copy_database(place, copy, LOCK_WAIT_SECONDS)
        except BaseException:
            copy.close()
            raise
        database = cls(sqlite.memory_engine(copy), plain(str(place)))
        copy.execute("PRAGMA query_only = ON")
        return database

    @classmethod
    def in_memory(cls) -> "Database":
        """A database for one thread at a time, gone when the process ends."""
        return cls(sqlite.memory_engine(sqlite.connect_to_memory()), "memory")

    @classmethod
    def _postgres(cls, address: PostgresAddress) -> "Database":
        try:
            from bullcow.store.databases import postgres
        except ImportError:
            how = 'In the project\'s folder, run: pip install ".[postgres]"'
            raise Refusal("needs_psycopg", f"PostgreSQL needs the extra `postgres`. {how}") from None
        try:
            return cls(postgres.engine_for(address.url, LOCK_WAIT_SECONDS), address.name)
        except TryAgain as refusal:
            cause = plain(str(getattr(refusal.__cause__, "orig", refusal)).partition("\n")[0])
            raise TryAgain("try_again", f"Cannot open {address.name}: {cause}") from None

    def migrate(self) -> None:
        with self.connect() as connection:
            migrate(connection, self.name)

    @property
    def is_in_memory(self) -> bool:
        return self.engine.name == "sqlite" and not self.engine.url.database

    def announce(self, connection: Connection, match_ids: Sequence[str]) -> None:
        """Tell other servers of these matches, if the transaction commits."""
        if self.engine.name == "postgresql":
            from bullcow.store.databases import postgres

            postgres.announce(connection, match_ids)

    def listen(self, listener: Callable[[str | None], None], stop: threading.Event) -> None:
        """Pass on what other servers announce, until stopped. Only PostgreSQL carries announcements."""
        if self.engine.name == "postgresql":
            from bullcow.store.databases import postgres

            postgres.listen(self.engine, listener, stop)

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
                        with suppress(Exception):  # A dead connection has nothing pending.
                            connection.connection.rollback()
                    raise
        except IntegrityError as error:
            raise Conflict from error
        except DBAPIError as error:
            raise self._explain(error) from error

    @contextmanager
    def write_lock(self) -> Iterator[None]:
        """Threads take turns to write, since one that polls for SQLite's own lock can miss it every time."""
        if not self._writing.acquire(timeout=LOCK_WAIT_SECONDS):
            raise database_busy()
        try:
            yield
        except DatabaseFull:
            self.full_at = time.monotonic()
            raise
        finally:
            self._writing.release()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """A connection to write with. All of the block is committed, or none of it."""
        with self.write_lock(), self.connect() as connection:
            yield connection
            connection.commit()

    def insert_new(self, table: Table) -> Insert:
        """An insert that does nothing where the key is taken."""
        if self.engine.name == "sqlite":
            return table.insert().prefix_with("OR IGNORE")
        from sqlalchemy.dialects.postgresql import insert  # This import is late, since it is slow.

        return insert(table).on_conflict_do_nothing()

    def empty_log(self) -> None:
        """Empty SQLite's write-ahead log, which keeps old copies of rows, including deleted ones."""
        if self.engine.name == "sqlite":
            with self.transaction() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()

    def _explain(self, error: DBAPIError) -> Refusal:
        if self.engine.name == "sqlite":
            return sqlite.explain(error.orig, self.name)
        from bullcow.store.databases import postgres

        return postgres.explain(error.orig)
