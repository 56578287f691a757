"""What is particular to SQLite: its files, its settings and its errors."""

import os
import sqlite3
import sys
import time
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event
from sqlalchemy.exc import OperationalError
from sqlalchemy.pool import ConnectionPoolEntry

from bullcow.core.errors import Refusal, Unreadable, Unwritable
from bullcow.core.message import Message
from bullcow.core.text import plain
from bullcow.store.databases.drives import is_on_network
from bullcow.store.errors import database_away, database_full, database_locked

_DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}
_UNWRITABLE = {sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM}
_CAUSES = {
    sqlite3.SQLITE_BUSY: database_locked,
    sqlite3.SQLITE_FULL: database_full,
    sqlite3.SQLITE_IOERR: database_full,
}
_WITHOUT_LOG = "without_log"


def file_engine(path: Path, lock_wait_seconds: float) -> Engine:
    """An engine for a file that can be written, which is created if it is missing."""
    name = plain(str(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # The file holds the secrets of games in progress.
    except OSError as error:
        raise Unwritable(
            "unwritable", Message("Cannot write to {name}: {error}.", name=name, error=error.strerror)
        ) from error
    if is_read_only(path):
        raise Unwritable("unwritable", Message("Cannot write to {name}: it is read-only.", name=name))
    check_size(path)
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": lock_wait_seconds}, hide_parameters=True)
    # A write-ahead log is quicker, but needs shared memory, which a browser and a network drive cannot give.
    without_log = sys.platform == "emscripten" or is_on_network(path)
    event.listen(engine, "connect", partial(_prepare, without_log=without_log))
    return engine


def memory_engine(connection: sqlite3.Connection) -> Engine:
    engine = create_engine("sqlite://", poolclass=StaticPool, creator=lambda: connection)
    event.listen(engine, "connect", _prepare)
    return engine


def connect_to_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", check_same_thread=False)


def is_read_only(path: Path) -> bool:
    """SQLite needs to write to the folder too, where it keeps its log."""
    folder = os.path.dirname(os.path.realpath(path))
    return os.path.exists(path) and not (os.access(path, os.W_OK) and os.access(folder, os.W_OK))


def set_journal_mode(connection: Connection) -> None:
    mode = "DELETE" if connection.info.get(_WITHOUT_LOG) else "WAL"
    # SQLite does not wait for this lock as it does for others.
    for tries_left in reversed(range(100)):
        try:
            connection.exec_driver_sql(f"PRAGMA journal_mode = {mode}")
            return
        except OperationalError:
            if not tries_left:
                raise
            time.sleep(0.02)


def make_durable(connection: sqlite3.Connection) -> None:
    """Make every commit survive a power cut."""
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the drive's cache.


def explain(error: BaseException | None, name: str) -> Refusal:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in _DAMAGED:
        return damaged(name, str(error))
    if code in _UNWRITABLE:
        return Unwritable(
            "unwritable", Message("Cannot write to {name}: {error}.", name=name, error=str(error))
        )
    return _CAUSES.get(code, database_away)()


def damaged(name: str, why: str) -> Unreadable:
    return Unreadable(
        "damaged_database",
        Message(
            "The database {name} is damaged ({why}). It was left as it is: "
            "restore a backup, or move it away to start afresh.",
            name=name,
            why=why,
        ),
    )


def check_size(path: Path) -> None:
    if path.stat().st_size == 1:  # SQLite would take the file for an empty database, and overwrite it.
        raise damaged(plain(str(path)), "file is not a database")


def _prepare(connection: sqlite3.Connection, entry: ConnectionPoolEntry, without_log: bool = False) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    # Some builds of SQLite would leave deleted text readable in the file's free space.
    connection.execute("PRAGMA secure_delete = ON")
    make_durable(connection)
    entry.info[_WITHOUT_LOG] = without_log
    if without_log:
        # Without a log, deleting the journal is what commits, and EXTRA syncs that too.
        connection.execute("PRAGMA synchronous = EXTRA")
