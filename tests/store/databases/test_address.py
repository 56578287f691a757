from pathlib import Path

import pytest

from bullcow.store.databases.address import parse_address
from bullcow.store.databases.database import Database
from tests.support.refusals import refused


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, home, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(home))


@pytest.mark.parametrize(
    "address",
    [
        "host=db.invalid dbname=games password=hunter2",
        " password = hunter2",
        "application_name=x password='hunter2'",
        "Server=db.invalid;Password=hunter2",
        "postgresql:/ann:hunter2@db.invalid/games",
        "ann:hunter2@db.invalid/games",
        "postgresql://ann:my@hunter2@db.invalid/games",
        "postgresql://ann:hunter2@one.invalid:x,two.invalid/games",
        "postgresql://ann:hunter2@/games?host=/one,/two&port=1,2,3",
    ],
)
def test_a_mistaken_address_makes_no_file_and_shows_no_password(address, tmp_path):
    with refused("bad_database") as caught:
        Database.open(address)
    assert "hunter2" not in str(caught.value)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("address", ["year=5.db", "./host=ann.db", "ann@school/games.db", r"C:\a@b\games.db"])
def test_an_odd_name_is_still_a_file(address):
    assert parse_address(address) == Path(address)


@pytest.mark.parametrize("prefix", ["", "sqlite:///"])
def test_a_tilde_is_the_home_folder(prefix, tmp_path, home):
    Database.open(f"{prefix}~/games.db").close()
    assert (list(tmp_path.iterdir()), list(home.iterdir())) == ([], [home / "games.db"])


def test_games_that_the_first_release_put_in_a_folder_named_tilde_are_found(tmp_path):
    Database.open("./~/games.db").close()
    assert parse_address("sqlite:///~/games.db").samefile(tmp_path / "~/games.db")


def test_several_hosts_keep_their_own_ports():
    place = parse_address(
        "postgres://ann:hunter2@one.invalid:5433,[::1]:5434,two.invalid/games?sslmode=allow"
    )
    assert dict(place.url.query) == {
        "host": "one.invalid,::1,two.invalid",
        "port": "5433,5434,",
        "sslmode": "allow",
    }
    assert place.name == "postgres://ann:***@one.invalid:5433,[::1]:5434,two.invalid/games"
