"""Copying a SQLite database whole, though it may be in use or read-only."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from bullcow.core.errors import Unreadable, Unwritable
from bullcow.core.message import Message
from bullcow.core.text import plain
from bullcow.store.databases.sqlite import check_size, explain, is_read_only
from bullcow.store.errors import database_locked

# A database's files: its own, the write-ahead log, that log's index, and the rollback journal.
SUFFIXES = ("", "-wal", "-shm", "-journal")
_WRITE_FAILURES = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC}


def copy_database(path: Path, target: sqlite3.Connection, lock_wait_seconds: float) -> None:
    """Copy all that is committed. A fault in the source is a refusal; one in the target is SQLite's error."""
    name = plain(str(path))
    try:
        check_size(path)
        if not os.access(path, os.R_OK):
            raise Unreadable("cannot_read", Message("Cannot read {name}: permission denied.", name=name))
        if is_read_only(path):
            _copy_read_only(path.resolve(), target, lock_wait_seconds)
        else:
            _copy(path, "mode=rw", target, lock_wait_seconds)
    except OSError as error:
        raise Unreadable(
            "cannot_read", Message("Cannot read {name}: {error}.", name=name, error=error.strerror)
        ) from error
    except sqlite3.Error as error:
        if error.sqlite_errorcode in _WRITE_FAILURES:
            raise
        refusal = explain(error, name)
        if isinstance(refusal, Unwritable):
            refusal = Unreadable(
                "cannot_read", Message("Cannot read {name}: {error}.", name=name, error=error)
            )
        raise refusal from error


def _copy_read_only(path: Path, target: sqlite3.Connection, lock_wait_seconds: float) -> None:
    """Left to itself, SQLite would create a log beside the file, or fail for want of one."""
    before = _file_states(path)
    if {"-wal", "-shm"} <= before.keys():
        # It may be in use, and with both files there SQLite's locks work without writing.
        _copy(path, "mode=ro&readonly_shm=1", target, lock_wait_seconds)
        return
    with tempfile.TemporaryDirectory() as folder:
        for suffix in before:
            shutil.copyfile(f"{path}{suffix}", Path(folder, f"copy{suffix}"))
        if _file_states(path) != before:  # Another user has started to write meanwhile.
            raise database_locked()
        _copy(Path(folder, "copy"), "mode=rw", target, lock_wait_seconds)


def _file_states(path: Path) -> dict[str, tuple[int, int]]:
    """The size and time of each of the database's files, by suffix."""
    states = {}
    for suffix in SUFFIXES:
        with suppress(FileNotFoundError):
            found = os.stat(f"{path}{suffix}")
            states[suffix] = (found.st_size, found.st_mtime_ns)
    return states


def _copy(path: Path, query: str, target: sqlite3.Connection, lock_wait_seconds: float) -> None:
    # SQLite wants a Windows network path as file:////server/share, with no host.
    uri = path.absolute().as_uri().removeprefix("file://")
    uri = f"file://{uri}" if uri.startswith("/") else f"file:////{uri}"
    with closing(sqlite3.connect(f"{uri}?{query}", uri=True, timeout=lock_wait_seconds)) as source:
        # Take the read lock first, since `backup` would wait for it for ever.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(target)
