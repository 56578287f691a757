import os
import resource
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner

from bullcow.cli.root import root
from bullcow.store.databases.database import Database
from tests.support.permissions import run_unprivileged
from tests.support.server import Player, running_server

GUESS = "1234567890"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("BULLCOW_DATABASE", raising=False)


@pytest.fixture
def source(home):
    Database.open().close()
    return home / "bullcow.db"


def backup(*arguments):
    return CliRunner().invoke(root, ["backup", *map(str, arguments)])


def contents(*folders):
    return {path: path.is_file() and path.read_bytes() for folder in folders for path in folder.rglob("*")}


@pytest.fixture
def assert_refused(tmp_path, home):
    def check(*arguments, saying):
        before = contents(tmp_path, home)
        result = backup(*arguments)
        assert (result.exit_code, result.stdout, contents(tmp_path, home)) == (2, "", before)
        assert saying in result.stderr
        return result.stderr

    return check


def test_a_backup_taken_during_play_restores(tmp_path):
    (tmp_path / "safe").mkdir()
    saved, done = tmp_path / "safe/backup.db", threading.Event()
    saved.write_text("yesterday's backup")
    with running_server(tmp_path / "live") as server, ThreadPoolExecutor() as threads:
        player, other = Player(server), Player(server)
        view = player.guess(player.start(digits=10), GUESS)

        def keep_playing():
            for _ in range(100):
                other.guess(other.start(digits=10), GUESS)
                if done.is_set():
                    return

        playing = threads.submit(keep_playing)
        result = backup(saved, "--database", server.database)
        done.set()
        playing.result()
    assert (result.exit_code, result.stderr) == (0, "")
    assert (saved.stat().st_mode & 0o777, list(saved.parent.iterdir())) == (0o600, [saved])

    shutil.copy(saved, server.database)
    with running_server(tmp_path / "live") as restored:
        player = Player(restored, player.token)
        assert player.view(view) == view
        assert len(player.guess(view, "1234567809")["you"]["clues"]) == 2


def test_the_source_is_the_one_that_serve_would_use(source, tmp_path, monkeypatch):
    assert str(source) in backup("first.db").stdout
    monkeypatch.setenv("BULLCOW_DATABASE", str(tmp_path / "first.db"))
    assert str(tmp_path / "first.db") in backup("second.db").stdout


def test_another_releases_database_is_copied_as_it_is(source):
    with closing(sqlite3.connect(source)) as connection:
        connection.executescript("UPDATE alembic_version SET version_num = '999'")
        assert backup("backup.db").exit_code == 0
        with closing(sqlite3.connect("backup.db")) as copy:
            assert list(copy.iterdump()) == list(connection.iterdump())


def test_a_read_only_database_is_copied(source, home):
    source.chmod(0o400)
    assert run_unprivileged("-m", "bullcow", "backup", "backup.db").returncode == 0
    assert list(home.iterdir()) == [source]
    Database.open("backup.db").close()


@pytest.mark.parametrize("option", [[], ["--database", "new/games.db"]])
def test_a_missing_database_is_not_created(assert_refused, option):
    assert_refused("backup.db", *option, saying="There is no database")


def test_postgresql_is_left_to_pg_dump(assert_refused, tmp_path):
    address = f"postgresql://ann:hunter2@/games?host={tmp_path}"
    assert "hunter2" not in assert_refused("backup.db", "--database", address, saying="pg_dump")


@pytest.mark.parametrize(
    ("damage", "saying"),
    [
        (lambda data: b"", "not a bullcow database"),
        (lambda data: b"Dear diary, " * 100, "damaged"),
        (lambda data: data[:-4096] + b"\xff" * 4096, "damaged"),
    ],
    ids=["empty", "text", "last page"],
)
def test_a_bad_database_does_not_replace_a_good_backup(assert_refused, source, damage, saying):
    backup("backup.db")
    source.write_bytes(damage(source.read_bytes()))
    assert_refused("backup.db", saying=saying)


def test_the_database_is_never_overwritten(assert_refused, source, tmp_path):
    os.symlink(source, "soft")
    os.link(source, "hard")
    for target in source, "soft", "hard", f"{source}-wal", f"{source}-journal":
        assert_refused(target, saying="the database itself")


def test_a_target_that_cannot_take_a_backup(assert_refused, source, tmp_path):
    assert_refused("missing/backup.db", saying="Cannot write to missing/backup.db")
    os.mkfifo("pipe")
    for target in "pipe", "-", tmp_path:
        assert_refused(target, saying="ordinary file")
    with closing(Database.open("other.db")) as other, other.connect() as connection:
        connection.exec_driver_sql("SELECT * FROM matches").all()
        assert_refused("other.db", saying="in use")


def test_a_full_disk_leaves_no_half_file(source, tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    done = run_unprivileged("-m", "bullcow", "backup", "backup.db", preexec_fn=limit)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert done.stderr.startswith("Cannot write to backup.db")
