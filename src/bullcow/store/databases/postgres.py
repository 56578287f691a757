"""What is particular to PostgreSQL: connecting, its errors, and hearing of other servers' moves."""

import secrets
import threading
from collections.abc import Callable, Sequence

import psycopg
from sqlalchemy import URL, Connection, Engine, create_engine, event, text
from sqlalchemy.exc import ArgumentError

from bullcow.core.errors import Refusal
from bullcow.store.errors import database_away, database_full, database_locked

_CHANNEL = "bullcow"
_SELF = secrets.token_hex(4)  # A server skips the notifications that carry its own id.
_NOTIFY = text(
    f"SELECT pg_notify('{_CHANNEL}', :sender || ' ' || id) FROM unnest(CAST(:ids AS text[])) AS id"
)
_QUIET_SECONDS = 5
_STATEMENT_SECONDS = 30
_SET_UNLESS_IN_URL = (
    "SELECT set_config(name, %s, false) FROM pg_settings WHERE name = %s AND source <> 'client'"
)
_CAUSES = {"55P03": database_locked, "53100": database_full}
_UNTRANSLATABLE = "22P05"


def engine_for(url: URL, lock_wait_seconds: int) -> Engine:
    defaults = {
        "connect_timeout": str(lock_wait_seconds),
        # These free a thread that waits for a vanished host within seconds, not hours.
        "tcp_user_timeout": "10000",
        "keepalives_idle": "5",
        "keepalives_interval": "2",
        "client_encoding": "UTF8",  # Without this, an SQL_ASCII database gives bytes for text.
    }
    url = url.set(drivername="postgresql+psycopg", query={**defaults, **url.query})
    try:
        # The ping keeps the first player after a restart from getting a dead connection.
        engine = create_engine(url, pool_pre_ping=True, hide_parameters=True)
    except ArgumentError:
        raise Refusal("bad_database", "The database's URL must give one port number for each host.") from None

    # The timeouts are set after connecting, because PgBouncer refuses the start-up parameter `options`.
    @event.listens_for(engine, "connect", insert=True)
    def set_timeouts(connection: psycopg.Connection, _: object) -> None:
        connection.execute(_SET_UNLESS_IN_URL, [f"{lock_wait_seconds}s", "lock_timeout"])
        connection.execute(_SET_UNLESS_IN_URL, [f"{_STATEMENT_SECONDS}s", "statement_timeout"])
        connection.commit()

    return engine


def explain(error: BaseException | None) -> Refusal:
    state = getattr(error, "sqlstate", None) or ""
    if state == _UNTRANSLATABLE:
        return Refusal(
            "bad_encoding", "The database's encoding lacks a character of that text. It needs to be UTF8."
        )
    return _CAUSES.get(state, database_away)()


def announce(connection: Connection, match_ids: Sequence[str]) -> None:
    """PostgreSQL sends the notifications only when the transaction commits."""
    connection.execute(_NOTIFY, {"sender": _SELF, "ids": list(match_ids)})


def listen(engine: Engine, listener: Callable[[str | None], None], stop: threading.Event) -> None:
    """Pass on the id of each match that another server changes, and None when some may have been missed."""
    args, options = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(*args, **options, autocommit=True) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                listener(None)
                while not stop.is_set():
                    for notification in connection.notifies(timeout=_QUIET_SECONDS):
                        sender, _, match_id = notification.payload.partition(" ")
                        if sender != _SELF:
                            listener(match_id)
                    connection.execute("SELECT 1")  # Silence may mean a dead connection.
        except psycopg.Error:
            stop.wait(0.5)
