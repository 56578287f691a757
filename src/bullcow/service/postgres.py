"""What is particular to PostgreSQL: connecting, and hearing of other servers' moves."""

import secrets
import threading
from collections.abc import Callable, Sequence

import psycopg
from sqlalchemy import URL, Connection, Engine, create_engine, text

_CHANNEL = "bullcow"
_SELF = secrets.token_hex(4)  # so that a server can pass over its own news
_NOTIFY = text(
    f"SELECT pg_notify('{_CHANNEL}', :sender || ' ' || id) FROM unnest(CAST(:ids AS text[])) AS id"
)
_QUIET_SECONDS = 5


def engine_for(url: URL, lock_wait_seconds: int) -> Engine:
    waits = {"connect_timeout": str(lock_wait_seconds), "tcp_user_timeout": "10000"}
    options = f"-c lock_timeout={lock_wait_seconds}s -c statement_timeout=30s {url.query.get('options', '')}"
    url = url.set(drivername="postgresql+psycopg", query={**waits, **url.query, "options": options.strip()})
    # A ping before use, so that the first player after a restart does not get the dead connection.
    return create_engine(url, pool_pre_ping=True, hide_parameters=True)


def announce(connection: Connection, match_ids: Sequence[str]) -> None:
    """Sent when the transaction commits, and only then."""
    connection.execute(_NOTIFY, {"sender": _SELF, "ids": list(match_ids)})


def listen(engine: Engine, hear: Callable[[str | None], None], stop: threading.Event) -> None:
    """Pass on the id of each match that another server changes, and None when some may have been missed."""
    args, options = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(*args, **options, autocommit=True) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                hear(None)
                while not stop.is_set():
                    for news in connection.notifies(timeout=_QUIET_SECONDS):
                        sender, _, match_id = news.payload.partition(" ")
                        if sender != _SELF:
                            hear(match_id)
                    connection.execute("SELECT 1")  # silence may be a dead connection
        except psycopg.Error:
            stop.wait(0.5)
