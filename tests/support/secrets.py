"""Reaching behind the server, as only a test may, to read or plant the secret that the computer sets."""

import json
import sqlite3
from contextlib import closing

from bullcow import Rules
from bullcow.core.match.moves import Join, SeatComputer
from bullcow.core.match.state import Match, Setup
from bullcow.service.players import Players
from bullcow.store.databases.database import Database
from bullcow.store.matches import Store


def secret_of(server, match_id):
    with closing(sqlite3.connect(server.database)) as database:
        (setup,) = database.execute("SELECT setup FROM matches WHERE id = ?", [match_id]).fetchone()
    return json.loads(setup)["secret"]


def plant(server, token, match_id, secret, rules="conventional"):
    with closing(Database.open(str(server.database))) as database:
        setup = Setup("solo", Rules(rules, len(secret)), secret)
        Store(database).create(Match(match_id, setup), Join(Players(Store(database)).identify(token)))
    return {"id": match_id}


def seat_computer(server, token, match_id, secret):
    """A duel in which the computer has set `secret`, and always plays the same guesses."""
    with closing(Database.open(str(server.database))) as database:
        moves = (
            Join(Players(Store(database)).identify(token), secret="9401"),
            SeatComputer("hard", secret, "seed"),
        )
        Store(database).create(Match(match_id, Setup("duel", Rules.named())), *moves)
    return {"id": match_id}
