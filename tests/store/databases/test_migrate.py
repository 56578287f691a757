import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import create_engine, inspect, select, text

from bullcow import Rules
from bullcow.service.history.past_games import History
from bullcow.service.play.matches import Matches
from bullcow.service.players import Players
from bullcow.store import schema
from bullcow.store.databases.database import Database
from bullcow.store.databases.migrate import upgrade
from bullcow.store.index import Entry, entries
from bullcow.store.matches import Store
from bullcow.store.settings import Settings
from tests.support.history import every_game, read_history

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1.sql"


def shape(connection):
    found = inspect(connection)
    parts = (found.get_foreign_keys, found.get_indexes, found.get_unique_constraints, found.get_table_options)
    tables = {
        table: [repr(found.get_columns(table)), *(part(table) for part in parts)]
        for table in found.get_table_names()
    }
    version = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return tables, version, set(connection.scalars(select(schema.settings.c.name)))


def test_creating_equals_running_every_migration():
    engine = create_engine("sqlite://")
    with engine.connect() as migrated, closing(Database.in_memory()) as fresh, fresh.connect() as created:
        upgrade(migrated, "memory", None)
        assert shape(created) == shape(migrated)
    engine.dispose()


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(FORMAT_1.read_text("utf-8"))
    with closing(Database.open(str(tmp_path / "old.db"))) as database:
        yield database


def test_format_1_opens_whole(old):
    matches, web = Matches(Store(old)), Players(Store(old)).identify("format-1-token")
    with old.connect() as connection:
        ids = set(connection.scalars(select(schema.matches.c.id)))
        rows = connection.execute(select(*(schema.games.c[name] for name in Entry._fields)))
        assert {Entry(*row) for row in rows} == {e for id in ids for e in entries(matches.store.load(id))}

    exported = FORMAT_1.with_name("history-1.json").read_bytes()
    assert every_game(History(matches.store), "terminal") == read_history(exported)
    assert len(read_history(exported)) == 5

    def summary(match_id):
        view = matches.view(web if match_id == "gaveup" else "terminal", match_id)
        clues = [f"{row.guess} {row.clue.score}" for row in view.you.clues]
        return str(view.rules), view.seats[0].name, view.you.status, view.you.secret, clues

    assert {match_id: summary(match_id) for match_id in ids} == {
        "solved": ("conventional, 4 digits", "Player 1", "solved", "2758", ["1786 1B 1C", "2758 4B 0C"]),
        "gaveup": ("deranged, 4 digits", "Zoë", "gave_up", "4123", ["4213 2B 2C"]),
        "unfinished": ("baseball, 3 digits", "Player 1", "playing", None, ["123 1B 1C"]),
        "daily": ("conventional, 4 digits", "Player 1", "solved", "3784", ["3784 4B 0C"]),
        "duel": ("conventional, 4 digits", "Ann", "playing", None, ["1234 0B 2C"]),
        "calledoff": ("conventional, 4 digits", "Ann", "playing", None, []),
        "race": ("conventional, 4 digits", "Rob", "gave_up", None, ["1234 0B 2C"]),
        "together": ("conventional, 4 digits", "Ann", "playing", None, ["1786 1B 1C"]),
        "seeded": ("classic, 4 digits", "Player 1", "playing", None, []),
    }
    assert Settings(old).get("database_id")


def test_format_1_games_play_on(old):
    matches = Matches(Store(old))
    assert matches.resume_solo("terminal", Rules("classic", 4), seed="moo").id == "seeded"
    assert [view.id for view in matches.unfinished("terminal")] == ["together", "race", "duel", "unfinished"]
    assert matches.guess("terminal", "unfinished", 2, "921").you.status == "solved"
