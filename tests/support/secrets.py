"""Reaching behind the server, as only a test may, to read or plant the secret of a solo game."""

import json
import sqlite3
from contextlib import closing

from bullcow import Rules
from bullcow.core.match import Match, Setup
from bullcow.core.moves import Join
from bullcow.service.database import Database
from bullcow.service.players import Players
from bullcow.service.store import Store


def secret_of(server, match_id):
    with closing(sqlite3.connect(server.database)) as database:
        (setup,) = database.execute("SELECT setup FROM matches WHERE id = ?", [match_id]).fetchone()
    return json.loads(setup)["secret"]


def plant(server, token, match_id, secret, rules="conventional"):
    with closing(Database.open(str(server.database))) as database:
        setup = Setup("solo", Rules(rules, len(secret)), secret)
        Store(database).create(Match(match_id, setup), Join(Players(database).identify(token)))
    return {"id": match_id}
