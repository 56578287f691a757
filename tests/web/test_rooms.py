import json
import re
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.server import Player


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def test_thirty_clients_race_while_a_spectator_watches(server, player):
    match = player.start("race", secret="2758")

    def race(number):
        racer = Player(server)
        found = racer.get(f"/rooms/{match['room']['code'].lower()}").json()
        racer.act(found, "seats", name="Sam").raise_for_status()
        return racer.guess(match, *["1234", "5678"][: number % 3], "2758")

    with Player(server, token=False).watch(match, max_queue=None) as socket:
        views = at_once(*(lambda number=number: race(number) for number in range(30)))
        player.act(match, "reveal").raise_for_status()
        while (seen := json.loads(socket.recv(10)))["status"] != "finished":
            assert seen["room"]["secret"] is None
            assert all(seat["clues"] is None for seat in seen["seats"])
    assert all(view["seats"][view["you"]["seat"] - 1]["status"] == "solved" for view in views)
    assert sorted(seat["place"] for seat in seen["seats"]) == [1] * 10 + [11] * 10 + [21] * 10
    assert len({seat["name"] for seat in seen["seats"]}) == 30
    assert seen["room"]["secret"] == "2758"


def test_crossing_offers_make_one_rematch(server, player):
    match, rival = player.start("duel", secret="2758"), Player(server)
    rival.act(match, "seats", secret="9401")
    player.guess(match, "9401")
    rival.guess(match, "1234")
    offers = [lambda each=each: each.act(match, "rematch", round=1) for each in (player, rival) * 2]
    assert {response.status_code for response in at_once(*offers)} == {200}
    view = player.view(match)
    assert (view["round"], view["status"], [seat["wins"] for seat in view["seats"]]) == (2, "playing", [1, 0])
    assert rival.act(match, "guesses", turn=1, guess="1234", round=1).json()["code"] == "stale_round"


def test_of_two_guesses_at_once_on_a_shared_board_one_counts(server, player):
    match, one, two = player.start("together", secret="2758"), Player(server), Player(server)
    for each in one, two:
        each.act(match, "seats")
    responses = at_once(lambda: one.send_guess(match, 1, "1234"), lambda: two.send_guess(match, 1, "5678"))
    assert sorted(response.status_code for response in responses) == [200, 409]
    assert len(player.view(match)["room"]["clues"]) == 1


def test_closed_rooms_say_why(server, player):
    duel, locked, over = player.start("duel"), player.start("race"), player.start("together")
    Player(server).act(duel, "seats")
    player.patch(f"/matches/{locked['id']}", json={"locked": True})
    player.act(over, "reveal")
    rooms = {"full": duel, "locked": locked, "finished": over, "unknown_match": {"id": "nothing"}}
    for code, match in rooms.items():
        assert Player(server).act(match, "seats").json()["code"] == code
    assert player.act(locked, "seats").json()["you"]["seat"] == 1  # the host stays the host


def test_names_are_short_plain_text(server, player):
    match = player.start("race", name="\x1b[2J\u202eAnn\n\x00[b]")
    assert match["seats"][0]["name"] == "[2JAnn [b]"
    assert Player(server).act(match, "seats", name="x" * 41).json()["code"] == "name_too_long"


def test_the_computer_catches_up_after_a_crash_before_its_answer(own_server):
    player = Player(own_server)
    match = player.start("duel", digits=7, computer="hard")
    answered = player.guess(match, "1234567")
    assert [seat["guesses"] for seat in answered["seats"]] == [1, 1]
    own_server.stop(kill=True)
    with closing(sqlite3.connect(own_server.database)) as database, database:
        database.execute("DELETE FROM moves WHERE number = ?", [answered["revision"]])
    own_server.start()
    player = Player(own_server, player.token)
    assert player.view(match) == answered
    assert player.act(match, "resignation").json()["seats"][1]["place"] == 1
    assert player.act(match, "rematch").json()["round"] == 2


@pytest.mark.parametrize(
    ("host", "warned"), [("localhost:1", True), ("[::1]", True), ("class.example", False)]
)
def test_an_invitation_never_silently_carries_a_local_address(player, host, warned):
    match = player.start("duel")
    link = player.get(f"/matches/{match['id']}/invitation", headers={"Host": host}).json()
    assert link["url"] == f"http://{host}/m/{match['id']}"
    assert ("--host 0.0.0.0" in (link["warning"] or "")) == warned


def test_the_bot_in_the_manual_plays(server):
    manual = (Path(__file__).parents[2] / "docs/api.md").read_text("utf-8")
    bot = re.search(r"```python\n(.*?)```", manual, re.S)[1]
    done = subprocess.run([sys.executable, "-c", bot, server.url], capture_output=True, text=True, check=True)
    assert re.fullmatch(r"Found \d{4} in [1-7] guesses\n", done.stdout)


def test_a_seat_is_changed_as_asked_and_the_projector_is_nobody(server, player):
    match, ann = player.start("race", secret="2758"), Player(server)
    path = f"/matches/{match['id']}"
    ann.act(match, "seats", name="Ann")
    for body in {}, {"name": None}, {"removed": "no"}:
        assert player.patch(f"{path}/seats/1", json=body).status_code == 422
    assert player.get(f"{path}/results.csv?separator=tab").status_code == 422
    player.delete(f"{path}/seats/1")
    assert ann.patch(f"{path}/seats/1", json={"removed": False}).json()["code"] == "removed"
    assert player.get(path, headers={"Bullcow-Spectator": "1"}).json() == Player(server).get(path).json()
    assert player.patch(f"{path}/seats/1", json={"removed": False, "name": "Anna"}).is_success
    assert ann.guess(match, "2758")["seats"][0]["name"] == "Anna"
