"""Coming back after a crash, moving to another device, and what others must not learn meanwhile."""

import io
import json
import sqlite3
import sys
from contextlib import closing

import pytest
import segno

from tests.support.server import Player, running_server


def ticket_of(player, match):
    return player.act(match, "tickets").json()["url"].partition("#ticket=")[2]


def test_a_computer_move_lost_in_a_crash_is_made_however_the_player_returns(own_server):
    player = Player(own_server)
    matches = [player.start("duel", digits=7, computer="easy") for _ in range(3)]
    ticket = ticket_of(player, matches[2])
    answered = [player.guess(match, "1234567") for match in matches]
    own_server.stop(kill=True)
    with closing(sqlite3.connect(own_server.database)) as database, database:
        last_moves = [(view["id"], view["revision"]) for view in answered]
        database.executemany("DELETE FROM moves WHERE match_id = ? AND number = ?", last_moves)
    own_server.start()
    player = Player(own_server, player.token)
    with player.watch(matches[0]) as socket:
        while (pushed := json.loads(socket.recv(10)))["revision"] < answered[0]["revision"]:
            pass
    assert pushed == answered[0]
    assert player.act(matches[1], "seats").json() == answered[1]
    assert Player(own_server).act(matches[2], "transfer", ticket=ticket).json()["seats"][1]["guesses"] == 1


def test_a_ticket_moves_a_seat_once_and_the_old_device_only_watches(server, player):
    match, phone = player.start("race", secret="2758"), Player(server)
    replaced, ticket = ticket_of(player, match), ticket_of(player, match)
    assert phone.act(match, "transfer", ticket=replaced).json()["code"] == "unknown_ticket"
    with player.watch(match) as socket:
        assert json.loads(socket.recv(10))["you"]["own_secret"] == "2758"
        assert phone.act(match, "transfer", ticket=ticket).json()["you"]["own_secret"] == "2758"
        assert json.loads(socket.recv(10))["you"] is None
    assert Player(server).act(match, "transfer", ticket=ticket).json()["code"] == "unknown_ticket"
    assert player.act(match, "reveal").json()["code"] == "no_seat"
    assert [view["id"] for view in phone.get("/matches").json()["matches"]] == [match["id"]]
    assert match["id"] not in player.get("/matches").text


def test_a_ticket_does_not_undo_a_removal_or_give_a_second_seat(server, player):
    match, pupil = player.start("race", secret="2758"), Player(server)
    pupil.act(match, "seats")
    assert pupil.act(match, "transfer", ticket=ticket_of(player, match)).json()["code"] == "seated"
    ticket = ticket_of(pupil, match)
    player.delete(f"/matches/{match['id']}/seats/1").raise_for_status()
    assert Player(server).act(match, "transfer", ticket=ticket).json()["code"] == "unknown_ticket"


def test_in_a_race_only_the_setter_can_tell_a_rivals_guesses_apart(server):
    def seen(guess):
        setter, racer, rival, quitter = (Player(server) for _ in range(4))
        match = setter.start("race", secret="2758")
        for each in racer, rival, quitter:
            each.act(match, "seats")
        rival.guess(match, "2758")
        quitter.act(match, "resignation")
        racer.guess(match, guess)
        views = []
        for each in setter, rival, quitter, Player(server, token=False):
            with each.watch(match) as socket:
                text = json.dumps(each.view(match)) + socket.recv(10)
            views.append(text.replace(match["id"], "").replace(match["room"]["code"], ""))
        return views

    assert [a == b for a, b in zip(seen("1346"), seen("2785"), strict=True)] == [False, True, True, True]


def test_a_hidden_ranking_shows_to_the_host_alone(server, player):
    match, one, two = player.start("race", secret="2758"), Player(server), Player(server)
    for each in one, two:
        each.act(match, "seats")
    player.patch(f"/matches/{match['id']}", json={"ranking_hidden": True})
    one.guess(match, "2758")
    assert player.act(match, "reveal").json()["seats"][0]["place"] == 1
    for each in two, Player(server, token=False):
        winner = each.view(match)["seats"][0]
        assert (winner["place"], winner["guesses"], winner["clues"]) == (None, None, None)


@pytest.mark.parametrize("host", ["[", "[nonsense]", "0.0.0.0", "LOCALHOST."])
def test_an_odd_host_header_gives_a_refusal_or_a_link_with_a_warning(player, host):
    match = player.start("duel")
    response = player.get(f"/matches/{match['id']}/invitation", headers={"Host": host})
    assert response.status_code < 500
    assert response.is_client_error or response.json()["warning"]


def test_serving_everywhere_prints_the_network_address_and_invites_to_it(tmp_path):
    program = (
        "import runpy, ifaddr;"
        "adapter = ifaddr.Adapter('wlan0', 'wlan0', [ifaddr.IP('192.168.1.20', 24, '')]);"
        "ifaddr.get_adapters = lambda: [adapter];"
        "runpy.run_module('bullcow', run_name='__main__')"
    )
    with running_server(tmp_path, (sys.executable, "-c", program), ["--host", "0.0.0.0"]) as server:
        address, player = f"http://192.168.1.20:{server.port}", Player(server)
        match = player.start("duel")
        link = player.get(f"/matches/{match['id']}/invitation").json()
    code = io.StringIO()
    segno.make_qr(address).terminal(code, compact=True, border=2)
    assert f"Play at {address}\n" in server.greeting
    assert code.getvalue() in server.greeting
    assert link == {"url": f"{address}/m/{match['id']}", "warning": None}
