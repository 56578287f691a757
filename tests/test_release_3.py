"""Duels by link, homework and practice, as the third release stored them."""

import json
from contextlib import closing
from dataclasses import asdict

from bullcow.operations.homework.pupils import PupilsItem
from bullcow.operations.host import Host, run_now
from bullcow.operations.links.games import DuelLink
from bullcow.operations.table import OPERATIONS
from bullcow.service.services import Services
from bullcow.store.databases.database import Database
from tests.support.release import FIXTURES, losses, restore

FILES = FIXTURES / "release-3"


def answers(services, key):
    def ask(player, route, **arguments):
        return run_now(OPERATIONS[route](Host(services, player), **arguments))

    duel = ask("bob", "POST /page/links/duels/open", body=DuelLink(link=key["duel"])).duel
    puzzle = ask("bob", "POST /page/pupil/puzzle", body=PupilsItem(pupil=key["pupil"], index=1))
    found = {
        "duels": [(each.opponent, each.turn) for each in ask("ann", "GET /page/links/duels")],
        "open board": duel.board.you.clues,
        "history": [
            (each.mode, each.result) for each in ask("bob", "GET /page/history", today=key["day"]).games
        ],
        "begun homework": ask("bob", "GET /page/pupil/homework"),
        "puzzle": puzzle.progress,
        "results": ask("ann", "GET /page/replies/{homework}", homework=key["homework"]),
        "practice": [each.is_slip for each in ask("bob", "POST /page/practice/round").positions],
    }
    return json.loads(json.dumps(found, default=asdict))


def test_links_homework_and_practice_open_whole(database_address):
    key = json.loads((FILES / "by-link.json").read_text("utf-8"))
    restore(FILES / "by-link.sql", database_address)
    with closing(Services(Database.open(database_address), lambda: key["time"])) as services:
        assert losses(key["answers"], answers(services, key)) == []
