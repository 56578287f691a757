"""Bringing a database to this release's schema."""

import secrets
from collections.abc import Iterable
from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, select

from bullcow.core.errors import Unreadable
from bullcow.core.message import Message
from bullcow.store import schema

MIGRATIONS = Path(__file__).with_name("migrations")
_version = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))
# The lock's number is arbitrary. The timeouts are off, since other servers must wait out a long migration.
_POSTGRES_LOCK = [
    "SET LOCAL lock_timeout = 0",
    "SET LOCAL statement_timeout = 0",
    "SELECT pg_advisory_xact_lock(27581786)",
]


def migrate(connection: Connection, name: str) -> None:
    sqlite = connection.dialect.name == "sqlite"
    if _revision(connection, name) != schema.REVISION:
        # The revision is read again under the lock, so that only one of several processes migrates.
        for statement in ["BEGIN IMMEDIATE"] if sqlite else _POSTGRES_LOCK:
            connection.exec_driver_sql(statement)
        revision = _revision(connection, name)
        if revision is None:
            _create(connection)
        elif revision != schema.REVISION:
            upgrade(connection, name, revision)
        connection.commit()


def upgrade(connection: Connection, name: str, revision: str | None) -> None:
    # This import is late, because importing Alembic takes longer than the whole start of a game.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if revision is not None and revision not in known:
        raise Unreadable(
            "newer_format",
            Message("The database {name} was written by a newer bullcow. Upgrade to open it.", name=name),
        )
    command.upgrade(config, "head")


def check_tables(tables: Iterable[str], name: str) -> None:
    """Refuse a database that lacks the tables which every release has."""
    if not {_version.name, schema.moves.name} <= set(tables):
        raise Unreadable(
            "foreign_database", Message("{name} is not a bullcow database. It was left as it is.", name=name)
        )


def _revision(connection: Connection, name: str) -> str | None:
    tables = inspect(connection).get_table_names()
    if not tables:
        return None
    check_tables(tables, name)
    return str(connection.scalar(select(_version.c.version_num)))


def _create(connection: Connection) -> None:
    """Create the tables without Alembic. A test checks that this equals running every migration."""
    schema.metadata.create_all(connection, checkfirst=False)
    _version.create(connection)
    connection.execute(_version.insert().values(version_num=schema.REVISION))
    connection.execute(schema.settings.insert().values(name="database_id", value=secrets.token_hex(4)))
