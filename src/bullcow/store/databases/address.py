"""Reading the address of a database."""

import os
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bullcow.core.errors import Refusal
from bullcow.core.text import plain

# The groups are the scheme with the user and password, the hosts, and the rest.
_POSTGRES_URL = re.compile(r"(postgres(?:ql)?(?:\+\w+)?://(?:[^:/]*(?::[^@]*)?@)?)([^/?]*)(.*)", re.DOTALL)
_HOST = re.compile(r"(?:\[(?P<ipv6>[^]]+)]|(?P<name>[^:]*))(?::(?P<port>[0-9]*))?")
_POSTGRES_MISTAKE = re.compile(
    r"""
    (^|[\s;])(host|hostaddr|port|dbname|user|password|service)\s*=  # host=db password=secret
    | ^postgres(ql)?(\+\w+)?:  # a URL that lacks a slash
    | ^[^/\\:]+:[^/\\]*@  # a URL that lacks its scheme
    """,
    re.IGNORECASE | re.VERBOSE,
)


class PostgresAddress(NamedTuple):
    url: URL
    name: str  # The name has no password, so it may be printed.


def data_folder() -> Path:
    if home := os.environ.get("BULLCOW_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("bullcow", appauthor=False)


def parse_address(address: str | None) -> Path | PostgresAddress:
    """A SQLite file's path, or a PostgreSQL database. No address means the file in the data folder.

    A refusal never repeats the address, which may hold a password.
    """
    if not address:
        return data_folder() / "bullcow.db"
    if found := _POSTGRES_URL.fullmatch(address):
        return _postgres_address(*found.groups())
    if "://" not in address:
        if _POSTGRES_MISTAKE.search(address):
            raise Refusal(
                "bad_database",
                "Give a PostgreSQL database as a URL: postgresql://USER:PASSWORD@HOST/NAME. "
                "If you mean a file, write sqlite:/// before its path.",
            )
        return _file(address)
    url = _url(address)
    if url.drivername != "sqlite" or not url.database or url.database == ":memory:":
        raise _bad_address()
    return _file(url.database)


def _file(path: str) -> Path:
    # The first release took ~ for a folder's name, so games may be in one.
    return Path(path if os.path.isfile(path) else os.path.expanduser(path))


def _postgres_address(start: str, hosts: str, rest: str) -> PostgresAddress:
    """Hosts go into the URL's query, where SQLAlchemy accepts several of them, or a socket's folder."""
    if "@" in hosts:
        raise Refusal("bad_database", "In a database's URL, write an @ in the password as %40.")
    url = _url(start + rest)
    user = URL.create(url.drivername, url.username, url.password).render_as_string(hide_password=True)
    name = plain(f"{user}{hosts}/{url.database or ''}")
    names, ports = [], []
    for host in hosts.split(","):
        if not (found := _HOST.fullmatch(host)):
            raise _bad_address()
        names.append(unquote(found["ipv6"] or found["name"]))
        ports.append(found["port"] or "")
    given = {key: ",".join(values) for key, values in (("host", names), ("port", ports)) if any(values)}
    return PostgresAddress(url.set(query={**given, **url.query}), name)


def _url(address: str) -> URL:
    try:
        return make_url(address)
    except (ArgumentError, ValueError):
        raise _bad_address() from None


def _bad_address() -> Refusal:
    return Refusal("bad_database", "The database must be a file's path, sqlite:///path or postgresql://….")
