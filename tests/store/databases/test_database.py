import os
import sqlite3
from contextlib import closing

import pytest

from bullcow import Rules
from bullcow.core.errors import TryAgain, Unreadable, Unwritable
from bullcow.service.play.matches import Matches
from bullcow.store.databases import database as database_module
from bullcow.store.databases.database import Database
from bullcow.store.matches import Store
from tests.support.refusals import refused


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def assert_refused_untouched(path, code):
    before = path.read_bytes()
    with refused(code, Unreadable, str(path)):
        Database.open(str(path))
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_the_default_is_a_private_file_in_the_data_folder(home):
    Database.open().close()
    assert (home / "bullcow.db").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("prefix", "name"), [("", "new/100% ü?#.db"), ("sqlite:///", "games.db")])
def test_an_address_is_a_path_or_a_url(tmp_path, prefix, name):
    Database.open(f"{prefix}{tmp_path / name}").close()
    assert (tmp_path / name).read_bytes().startswith(b"SQLite format 3")


@pytest.mark.parametrize("address", ["://", "sqlite://", "sqlite:///:memory:", "nonsense:///games"])
def test_other_addresses_are_refused(address):
    with refused("bad_database"):
        Database.open(address)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"Dear diary, " * 100,
        lambda data: b"\n",
        lambda data: data[: len(data) // 2],
        lambda data: data[:100] + b"\xff" * (len(data) - 100),
    ],
    ids=["text", "one byte", "cut short", "overwritten"],
)
def test_a_damaged_database_is_named_and_left_alone(path, damage):
    Database.open(str(path)).close()
    path.write_bytes(damage(path.read_bytes()))
    assert_refused_untouched(path, "damaged_database")


@pytest.mark.parametrize("table", ["recipes", "moves", "alembic_version"])
def test_another_programs_database_is_named_and_left_alone(path, table):
    run_sql(path, f"CREATE TABLE {table} (name TEXT)")
    assert_refused_untouched(path, "foreign_database")


def test_a_newer_database_is_named_and_left_alone(path):
    Database.open(str(path)).close()
    run_sql(path, "UPDATE alembic_version SET version_num = '999'")
    assert_refused_untouched(path, "newer_format")


def test_a_folder_that_cannot_be_made(path):
    path.write_text("a file where the folder should be")
    with refused("unwritable", Unwritable, str(path)):
        Database.open(str(path / "bullcow.db"))


def test_a_read_only_folder(path, monkeypatch):
    path.parent.chmod(0o500)
    if os.access(path.parent, os.W_OK):  # root may write anywhere, so give it everyone else's answer
        monkeypatch.setattr(os, "access", lambda name, _: bool(os.stat(name).st_mode & 0o200))
    with refused("unwritable", Unwritable, str(path)):
        Database.open(str(path))
    path.parent.chmod(0o700)


def test_a_locked_database_asks_for_another_try(path, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_WAIT_SECONDS", 0.01)
    with closing(Database.open(str(path))) as database, closing(sqlite3.connect(path)) as other:
        matches = Matches(Store(database))
        view = matches.start_solo("ann", Rules.named())
        other.execute("BEGIN IMMEDIATE")
        with refused("try_again", TryAgain, "locked"):
            matches.guess("ann", view.id, 1, "1234")
        other.rollback()
        assert len(matches.guess("ann", view.id, 1, "1234").you.clues) == 1


def test_a_game_in_memory_writes_nothing(home):
    with closing(Database.in_memory()) as database:
        matches = Matches(Store(database))
        view = matches.guess("ann", matches.start_solo("ann", Rules.named()).id, 1, "1234")
    assert (len(view.you.clues), list(home.iterdir())) == (1, [])
