"""PostgreSQL as hosts set it up."""

import queue
import threading
from contextlib import closing
from urllib.parse import quote

import pytest
from sqlalchemy import make_url

from bullcow import Rules
from bullcow.service.play.matches import Matches
from bullcow.store.databases.database import Database
from bullcow.store.matches import Store
from tests.support.postgres import running_pgbouncer
from tests.support.refusals import refused


def play(address, seed="Zoë's 牛"):
    """Make a move, and find it again from a new start."""
    with closing(Database.open(address)) as database:
        matches = Matches(Store(database))
        view = matches.start_solo("ann", Rules.named("classic", 10), seed=seed)
        view = matches.guess("ann", view.id, 1, "1234567890")
    with closing(Database.open(address)) as database:
        assert Matches(Store(database)).resume_solo("ann", view.rules, seed=seed) == view


def timeouts(database):
    with database.connect() as connection:
        connection.rollback()
        return [connection.exec_driver_sql(f"SHOW {kind}_timeout").scalar() for kind in ("lock", "statement")]


def test_pgbouncer_in_session_mode_carries_moves_timeouts_and_notifications(postgres):
    with running_pgbouncer(postgres) as address:
        play(address)
        with closing(Database.open(address)) as database:
            assert timeouts(database) == ["3s", "30s"]
            heard, stop = queue.Queue(), threading.Event()
            threading.Thread(target=database.listen, args=(heard.put, stop), daemon=True).start()
            try:
                assert heard.get(timeout=30) is None
                postgres.run("psql", make_url(address).database, "-c", "NOTIFY bullcow, 'other match1'")
                assert heard.get(timeout=30) == "match1"
            finally:
                stop.set()


def test_a_timeout_in_the_address_wins(postgres):
    with closing(Database.open(f"{postgres.new_database()}&options=-c%20lock_timeout%3D7s")) as database:
        assert timeouts(database) == ["7s", "30s"]


@pytest.mark.parametrize("hosts", ["{missing}:5433,{live}:5432", "{missing}:5433,{live}", "{live}"])
def test_the_first_host_that_answers_is_used(postgres, tmp_path, hosts):
    hosts = hosts.format(missing=quote(str(tmp_path), safe=""), live=quote(postgres.folder, safe=""))
    name = make_url(postgres.new_database()).database
    play(f"postgresql://bullcow@{hosts}/{name}?target_session_attrs=read-write")


def test_a_database_without_an_encoding_keeps_any_text(postgres):
    play(postgres.new_database("--encoding", "SQL_ASCII", "--template", "template0"))


def test_a_narrow_encoding_is_named_when_text_does_not_fit(postgres):
    address = postgres.new_database("--encoding", "LATIN1", "--template", "template0")
    play(address, seed="Zoë")
    with refused("bad_encoding", saying="UTF8"):
        play(address)
