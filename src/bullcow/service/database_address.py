"""Reading the address of a database."""

import os
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bullcow.core.errors import Refusal


def data_folder() -> Path:
    if home := os.environ.get("BULLCOW_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("bullcow", appauthor=False)


def parse_address(address: str | None) -> Path | URL:
    """A SQLite file's path, or a PostgreSQL URL. No address means the file in the data folder."""
    if address is None or "://" not in address:
        return Path(address) if address else data_folder() / "bullcow.db"
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername == "sqlite" and url.database and url.database != ":memory:":
        return Path(url.database)
    if url and url.get_backend_name() in ("postgresql", "postgres"):
        return url
    raise Refusal("bad_database", "The database must be a file's path, sqlite:///path or postgresql://….")
