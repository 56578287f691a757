"""A database that cannot be written can still be read, whole."""

import shutil
from contextlib import closing

import pytest

from bullcow import Rules
from bullcow.service.play.matches import Matches
from bullcow.store.databases.database import Database
from bullcow.store.matches import Store
from tests.support.permissions import run_unprivileged

READ_THEN_WRITE = """
import sys
from bullcow.core.errors import Refusal
from bullcow.store.databases.database import Database
try:
    database = Database.open_for_reading(sys.argv[1])
    with database.connect() as connection:
        print(database.name, connection.exec_driver_sql("SELECT count(*) FROM matches").scalar())
        connection.exec_driver_sql("DELETE FROM matches")
except Refusal as refusal:
    print(refusal.code)
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def read_then_write(path, file_mode=0o400, folder_mode=0o500):
    for each in path.parent.iterdir():
        each.chmod(file_mode)
    path.parent.chmod(folder_mode)
    before = contents(path.parent)
    done = run_unprivileged("-c", READ_THEN_WRITE, path)
    path.parent.chmod(0o700)
    assert (contents(path.parent), done.stderr) == (before, "")
    return done.stdout.splitlines()


@pytest.mark.parametrize(
    ("state", "file_mode", "folder_mode"),
    [
        ("closed", 0o400, 0o700),
        ("closed", 0o600, 0o500),
        ("in use", 0o400, 0o500),
        ("crashed", 0o600, 0o500),
        ("copied with its log", 0o400, 0o700),
        ("copied with its log", 0o400, 0o500),
    ],
)
def test_every_committed_game_is_read_and_nothing_is_written(tmp_path, state, file_mode, folder_mode):
    path = tmp_path / "100% ü?#" / "games.db"
    with closing(Database.open(str(path))) as database:
        for digits in (3, 4):
            Matches(Store(database)).start_solo("ann", Rules.named("classic", digits))
        if state == "closed":
            database.close()
        elif state != "in use":
            left_out = None if state == "crashed" else shutil.ignore_patterns("*-shm")
            path = shutil.copytree(path.parent, tmp_path / "copy", ignore=left_out) / path.name
        assert read_then_write(path, file_mode, folder_mode) == [f"{path} 2", "unwritable"]


def test_a_damaged_database_is_named(tmp_path):
    (tmp_path / "games.db").write_text("Dear diary, " * 100)
    assert read_then_write(tmp_path / "games.db") == ["damaged_database"]


def test_a_database_that_may_not_be_read_is_refused(tmp_path):
    Database.open(str(tmp_path / "games.db")).close()
    (tmp_path / "games.db").chmod(0)
    assert run_unprivileged("-c", READ_THEN_WRITE, tmp_path / "games.db").stdout == "cannot_read\n"


def test_a_missing_or_writable_database_opens_as_usual(database_address):
    for digits in (3, 4):
        with closing(Database.open_for_reading(database_address)) as database:
            Matches(Store(database)).start_solo("ann", Rules.named("classic", digits))
    with closing(Database.open(database_address)) as database, database.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM matches").scalar() == 2
