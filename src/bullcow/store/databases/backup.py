"""A checked copy of a SQLite database, which may be in use."""

import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from bullcow.core.errors import NotFound, Refusal, Unwritable
from bullcow.core.text import plain
from bullcow.store.databases import sqlite
from bullcow.store.databases.address import parse_address
from bullcow.store.databases.database import LOCK_WAIT_SECONDS
from bullcow.store.databases.migrate import check_tables
from bullcow.store.databases.sqlite_copy import SUFFIXES, copy_database


def back_up(address: str | None, file: str) -> Path:
    """Write the backup to `file`, and return the database's path.

    Nothing is migrated, so the release that wrote the database can open its backup.
    """
    source = parse_address(address)
    if not isinstance(source, Path):
        raise Refusal(
            "needs_pg_dump",
            "This command copies SQLite databases only. "
            "For PostgreSQL, run: pg_dump --format custom --file FILE DATABASE",
        )
    source_name, name = plain(str(source)), plain(file)
    if not source.is_file():
        raise NotFound("no_database", f"There is no database at {source_name}. Name it with --database.")
    _check_target(source, file)
    target = Path(os.path.realpath(file))
    try:
        # The draft is beside the target, so that one rename replaces the last backup with a whole one.
        with tempfile.TemporaryDirectory(prefix=".bullcow-backup-", dir=target.parent) as folder:
            draft = Path(folder, "backup.db")
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(draft)) as copy:
                sqlite.make_durable(copy)
                copy_database(source, copy, LOCK_WAIT_SECONDS)
                _check_copy(copy, source_name)
                # This leaves one file, which any drive can open.
                copy.execute("PRAGMA journal_mode = DELETE")
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise Unwritable("unwritable", f"Cannot write to {name}: {cause}.") from error
    _sync_folder(target.parent)
    return source


def _check_target(source: Path, file: str) -> None:
    name, target = plain(file), os.path.realpath(file)
    own_files = {os.path.normcase(f"{source.resolve()}{suffix}") for suffix in SUFFIXES}
    if os.path.normcase(target) in own_files or (os.path.exists(file) and source.samefile(file)):
        raise Refusal("would_overwrite", f"{name} is the database itself. Choose another file.")
    if file == "-" or file.endswith(("/", os.sep)) or (os.path.exists(target) and not os.path.isfile(target)):
        raise Unwritable("unwritable", f"A backup needs an ordinary file, and {name} is not one.")
    # SQLite would apply the other database's log to the backup.
    if any(os.path.exists(f"{target}{suffix}") for suffix in ("-wal", "-journal")):
        raise Refusal(
            "would_overwrite", f"{name} is a database that is in use or was not closed. Choose another file."
        )


def _check_copy(copy: sqlite3.Connection, source_name: str) -> None:
    try:
        (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        raise sqlite.explain(error, source_name) from error
    if verdict != "ok":
        raise sqlite.damaged(source_name, plain(verdict.splitlines()[-1]))
    tables = copy.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    check_tables([table for (table,) in tables], source_name)


def _sync_folder(folder: Path) -> None:
    """Make the rename survive a power cut. Windows and some drives cannot do this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
