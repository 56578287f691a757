"""Real processes, failing in real ways."""

import json
import resource
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import permutations

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.kills import kill_under_load
from tests.support.server import Player, running_server
from tests.support.terminal import piped

GUESS = "1234567890"
ENDINGS = map("".join, permutations("023456789"))


def refused_then_counted_once(player, match, mend):
    response = player.send_guess(match, 1, GUESS)
    assert (response.status_code, response.json()["code"]) == (503, "try_again")
    assert "try again" in response.json()["detail"]
    health = str(player.base_url.join("/healthz"))
    assert player.get(health).status_code == 503
    mend()
    assert player.view(match)["you"]["clues"] == []
    assert len(player.guess(match, GUESS)["you"]["clues"]) == 1
    assert player.head(health).status_code == 200


def test_kills_under_load_lose_and_double_nothing(tmp_path, database_address):
    with running_server(tmp_path, arguments=["--database", database_address]) as server:
        answered, _ = kill_under_load(server, 2)
    assert answered > 0


def test_a_locked_database(own_server):
    player = Player(own_server)
    match = player.start(digits=10)
    with closing(sqlite3.connect(own_server.database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        refused_then_counted_once(player, match, other.rollback)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_full_disk(own_server):
    player, endless = Player(own_server), resource.RLIM_INFINITY
    match = player.start(digits=10)

    def allow(size):
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (size, endless))

    allow(own_server.database.with_suffix(".db-wal").stat().st_size + 100)  # part of a page
    refused_then_counted_once(player, match, lambda: allow(endless))


def test_a_postgresql_with_room_for_a_small_row_but_not_for_a_move(tmp_path, postgres):
    address = postgres.new_database()
    with running_server(tmp_path, arguments=["--database", address]) as server:
        player = Player(server)
        match = player.start(digits=10)
        fill = """
            CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER no_room BEFORE INSERT ON moves EXECUTE FUNCTION no_room()"""
        postgres.run("psql", address, "-c", fill)
        empty = "DROP TRIGGER no_room ON moves"
        refused_then_counted_once(player, match, lambda: postgres.run("psql", address, "-c", empty))


def test_a_terminal_game_shares_the_file(own_server):
    player = Player(own_server)
    match, guesses = player.start(digits=10), [GUESS[n:] + GUESS[:n] for n in range(9)]
    with ThreadPoolExecutor() as threads:
        terminal = threads.submit(
            piped, "--digits", "10", lines=guesses, BULLCOW_HOME=own_server.database.parent
        )
        while not terminal.done():
            player.guess(player.start(digits=10), GUESS)
    assert (
        len(terminal.result().stdout.splitlines()) == len(player.guess(match, *guesses)["you"]["clues"]) == 9
    )


def test_sigterm_closes_sockets_so_that_clients_come_back(unforked_server):
    player = Player(unforked_server)
    match = player.start()
    with player.watch(match) as live:
        live.recv(10)
        unforked_server.stop()
        with pytest.raises(ConnectionClosed) as closed:
            live.recv(10)
    assert closed.value.rcvd.code == 1012  # "service restart"


def test_a_client_that_stops_reading_delays_nobody_and_skips_to_the_newest(own_server):
    player = Player(own_server)
    match = player.start("race", digits=10)
    for number in range(150):  # a large view, so that the buffers fill soon
        Player(own_server).act(match, "seats", name=f"{number} " + "\U0001f404" * 30)
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    line.connect(("127.0.0.1", own_server.port))
    with player.watch(match, sock=line, max_queue=1) as stalled:
        for turn in range(1, 301):
            last = player.send_guess(match, turn, f"1{next(ENDINGS)}").raise_for_status().json()
        pushes = 1
        while json.loads(stalled.recv(20))["revision"] < last["revision"]:
            pushes += 1
    assert pushes < 250
