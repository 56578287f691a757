"""SQLite's settings on each kind of drive. The drives and the other systems are simulated."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from bullcow import Rules
from bullcow.service.play.matches import Matches
from bullcow.store.databases import drives
from bullcow.store.databases.database import Database
from bullcow.store.matches import Store

MACOS_MOUNTS = b"""/dev/disk3s1s1 on / (apfs, sealed, local, read-only, journaled)
map auto_home on /System/Volumes/Data/home (autofs, automounted, nobrowse)
//ann@school/homes on /Volumes/Year 5 (east) (smbfs, nodev, nosuid, mounted by ann)
"""


@pytest.fixture
def mounts(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(drives, "LINUX_MOUNTS", tmp_path / "mounts")
    return tmp_path / "mounts"


def pragmas(database):
    with database.connect() as connection:
        names = ("journal_mode", "synchronous", "fullfsync")
        return [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]


def test_a_database_moved_to_a_network_drive_leaves_the_write_ahead_log(tmp_path, mounts):
    path = str(tmp_path / "games.db")
    mounts.write_text("/dev/sda1 / ext4 rw 0 0\n")
    with closing(Database.open(path)) as database:
        view = Matches(Store(database)).start_solo("ann", Rules.named())
        assert pragmas(database) == ["wal", 2, 1]
    mounts.write_text(f"/dev/sda1 / ext4 rw 0 0\nschool:/homes {tmp_path} nfs4 rw 0 0\n")
    with closing(Database.open(path)) as database, closing(Database.open(path)) as other:
        view = Matches(Store(database)).guess("ann", view.id, 1, "1234")
        assert Matches(Store(other)).view("ann", view.id) == view
        assert pragmas(database) == ["delete", 3, 1]
        assert sorted(each.name for each in tmp_path.iterdir()) == ["games.db", "mounts"]


@pytest.mark.parametrize(
    ("path", "remote"),
    [("/year 5/a.db", True), ("/year 55/a.db", False), ("/year 5/usb/a.db", False), ("/a.db", False)],
)
def test_on_linux_the_nearest_mount_decides(mounts, path, remote):
    mounts.write_text(
        "/dev/sda1 / ext4 rw 0 0\n"
        "systemd-1 /year\\0405 autofs rw 0 0\n"
        "//school/homes /year\\0405 cifs rw 0 0\n"
        "/dev/sdb1 /year\\0405/usb vfat rw 0 0\n"
    )
    assert drives.is_on_network(Path(path)) == remote


def test_an_unknown_drive_is_taken_for_local(mounts):
    assert not drives.is_on_network(Path("/a.db"))


@pytest.mark.parametrize(("path", "remote"), [("/Volumes/Year 5 (east)/a.db", True), ("/Users/a.db", False)])
def test_macos(monkeypatch, path, remote):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=MACOS_MOUNTS))
    assert drives.is_on_network(Path(path)) == remote


@pytest.mark.parametrize(
    ("resolved", "remote"),
    [
        (r"\\school\homes\a.db", True),
        (r"\\?\UNC\school\homes\a.db", True),
        (r"C:\Users\a.db", False),
        (r"\\?\C:\Users\a.db", False),
    ],
)
def test_windows(monkeypatch, resolved, remote):
    monkeypatch.setattr(sys, "platform", "win32")
    assert drives.is_on_network(SimpleNamespace(resolve=lambda: PureWindowsPath(resolved))) == remote
