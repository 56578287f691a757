"""What earlier releases stored, put back where today's code will find it. See tests/fixtures/README.md."""

import hashlib
import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from tests.support.server import running_server

FIXTURES = Path(__file__).parents[1] / "fixtures"
FILES = FIXTURES / "release-1"


def read_json(name):
    return json.loads((FILES / name).read_text("utf-8"))


SAVED = read_json("server.json")
ANSWERS = [json.loads(line) for line in (FILES / "answers.jsonl").read_text("utf-8").splitlines()]
MATCHES = {name: {"id": match_id} for name, match_id in SAVED["matches"].items()}


def restore(dump, address):
    """Fill the empty database at `address`, a path or a PostgreSQL URL, with none of today's code."""
    is_postgres = str(address).startswith("postgresql://")
    with closing(sqlite3.connect(":memory:" if is_postgres else address)) as database:
        database.executescript((FILES / dump).read_text("utf-8"))
        if is_postgres:
            _copy_to_postgres(database, address, (FILES / dump).with_name("postgres-tables.sql"))


def _copy_to_postgres(source, url, empty_tables):
    import psycopg

    tables = [name for (name,) in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    with psycopg.connect(url) as target:
        target.execute(empty_tables.read_text("utf-8"))
        for table in sorted(tables, key=lambda name: name != "matches"):  # others refer to the matches
            with target.cursor().copy(f"COPY {table} FROM STDIN") as copy:
                for row in source.execute(f"SELECT * FROM {table}"):
                    copy.write_row(row)


@contextmanager
def upgraded_server(folder, address=None):
    """Today's server, on the database that the release's server left."""
    address = address or folder / "release-1.db"
    restore("server.sql", address)
    with running_server(folder, arguments=["--database", address], now=SAVED["saved_at"]) as server:
        yield server


def file_name(key):
    """The name under which a terminal keeps something that it knows of a server."""
    return hashlib.sha256(key.encode()).hexdigest()[:32]


def restore_token_files(home, server):
    """The terminal's files are named after an address, so they are renamed for the port of `server`."""

    def moved(text):
        return text.replace(SAVED["address"].rpartition(":")[2], str(server.port))

    (home / "servers").mkdir()
    token, own_address = (
        (FILES / "servers" / file_name(SAVED[key])).read_text("ascii") for key in ("address", "invitation")
    )
    (home / "servers" / file_name(server.url)).write_text(token, "ascii")
    (home / "servers" / file_name(moved(SAVED["invitation"]))).write_text(moved(own_address), "ascii")
    return moved(SAVED["invitation"])


def browser_state(url, cookies, storage):
    """A saved browser, in the form that Playwright opens, moved to the server at `url`."""
    place = {"domain": "127.0.0.1", "path": "/", "expires": -1, "secure": False}
    items = [{"name": name, "value": value} for name, value in storage.items()]
    return {
        "cookies": [{**cookie, **place} for cookie in cookies],
        "origins": [{"origin": url, "localStorage": items}],
    }


def losses(old, new, path=""):
    """Where the JSON value `new` differs from `old`, other than by gaining keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        missing = [f"{path}.{key} is missing" for key in old if key not in new]
        return missing + [
            loss for key in old if key in new for loss in losses(old[key], new[key], f"{path}.{key}")
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [loss for i, each in enumerate(old) for loss in losses(each, new[i], f"{path}[{i}]")]
    return [] if old == new else [f"{path} was {old!r}, and is {new!r}"]
