"""What is particular to SQLite: its files, its settings and its errors."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL, Engine, StaticPool, create_engine, event

from bullcow.core.errors import Refusal, Unreadable
from bullcow.core.typed import plain
from bullcow.service.errors import Unwritable, try_again

_DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}
_UNWRITABLE = {sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM}
_CAUSES = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_IOERR: "full or failing",
}
# A database is its file together with these: the write-ahead log, that log's index, and the rollback journal.
SUFFIXES = ("", "-wal", "-shm", "-journal")
_MAX_COPY_TRIES = 5


def file_engine(path: Path, lock_wait_seconds: float) -> Engine:
    """An engine for a file that can be written, which is created if it is missing."""
    name = plain(str(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # it holds the secrets of games in progress
    except OSError as error:
        raise Unwritable("unwritable", f"Cannot write to {name}: {error.strerror}.") from error
    if is_read_only(path):
        raise Unwritable("unwritable", f"Cannot write to {name}: it is read-only.")
    _check_size(path)
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": lock_wait_seconds}, hide_parameters=True)
    event.listen(engine, "connect", _prepare)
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


def copy_read_only(path: Path, target: sqlite3.Connection, lock_wait_seconds: float) -> None:
    """Copy all that is committed at `path` into `target`, creating and changing nothing at `path`."""
    name = plain(str(path))
    try:
        _check_size(path)
        real = path.resolve()
        if not os.access(real, os.R_OK):
            raise Unreadable("cannot_read", f"Cannot read {name}: permission denied.")
        for _ in range(_MAX_COPY_TRIES):
            before = _file_states(real)
            if {"-wal", "-shm"} <= before.keys():
                # It may be in use, and with both files there SQLite's locks work without writing.
                _copy(real, "mode=ro&readonly_shm=1", target, lock_wait_seconds)
                return
            try:
                _copy_without_locks(real, list(before), target)
            except (OSError, sqlite3.Error):
                if _file_states(real) == before:
                    raise
            if _file_states(real) == before:
                return
    except OSError as error:
        raise Unreadable("cannot_read", f"Cannot read {name}: {error.strerror}.") from error
    except sqlite3.Error as error:
        if _code(error) in _UNWRITABLE:
            raise Unreadable("cannot_read", f"Cannot read {name}: {error}.") from error
        raise explain(error, name) from error
    raise try_again("locked")


def explain(error: BaseException | None, name: str) -> Refusal:
    code = _code(error)
    if code in _DAMAGED:
        return damaged(name, str(error))
    if code in _UNWRITABLE:
        return Unwritable("unwritable", f"Cannot write to {name}: {error}.")
    return try_again(_CAUSES.get(code, "not answering"))


def damaged(name: str, why: str) -> Unreadable:
    return Unreadable(
        "damaged_database",
        f"The database {name} is damaged ({why}). It was left as it is: "
        "restore a backup, or move it away to start afresh.",
    )


def _code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _check_size(path: Path) -> None:
    if path.stat().st_size == 1:  # SQLite would take it for an empty database, and overwrite it
        raise damaged(plain(str(path)), "file is not a database")


def _file_states(path: Path) -> dict[str, tuple[int, int]]:
    """The size and time of each of the database's files, by suffix."""
    states = {}
    for suffix in SUFFIXES:
        with suppress(FileNotFoundError):
            found = os.stat(f"{path}{suffix}")
            states[suffix] = (found.st_size, found.st_mtime_ns)
    return states


def _copy_without_locks(path: Path, suffixes: list[str], target: sqlite3.Connection) -> None:
    if suffixes == [""]:
        _copy(path, "immutable=1", target)
        return
    # An immutable database's log is ignored, and replaying a log takes a place to write.
    with tempfile.TemporaryDirectory() as folder:
        for suffix in suffixes:
            shutil.copyfile(f"{path}{suffix}", Path(folder, f"copy{suffix}"))
        _copy(Path(folder, "copy"), "mode=rw", target)


def _copy(path: Path, query: str, target: sqlite3.Connection, lock_wait_seconds: float = 0) -> None:
    # SQLite wants a Windows network path as file:////server/share, with no host.
    uri = path.absolute().as_uri().removeprefix("file://")
    uri = f"file://{uri}" if uri.startswith("/") else f"file:////{uri}"
    with closing(sqlite3.connect(f"{uri}?{query}", uri=True, timeout=lock_wait_seconds)) as source:
        # Take the read lock first, since `backup` would wait for it for ever.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(target)


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")  # an answered guess survives a power cut
