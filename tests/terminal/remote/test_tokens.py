"""Two databases that take turns at one address."""

import queue
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from bullcow.terminal.remote.server import server_files
from bullcow.terminal.remote.server.client import Client, OtherDatabase
from bullcow.terminal.remote.server.feed import Outage, follow
from bullcow.terminal.remote.server.links import Address
from tests.support.server import Player, running_server


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("first")) as server:
        yield server


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("second")) as server:
        yield server


class Forward(BaseHTTPRequestHandler):
    """Passes a request on to whichever server has the port, and notes the token that it was shown."""

    def do_GET(self):
        port, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        port.shown.append((port.target, str(self.headers)))
        answer = httpx.request(
            self.command, port.target.url + self.path, headers=dict(self.headers), content=body, verify=False
        )
        if "WWW-Authenticate" in answer.headers and not port.names_database:
            answer.headers["WWW-Authenticate"] = "Bearer"  # as the first release answers
        self.send_response(answer.status_code)
        for name, value in answer.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.content)

    do_POST = do_GET

    def log_message(self, *_):
        pass


class SharedPort(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Forward)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.target, self.names_database, self.shown = None, True, []

    def client_of(self, server):
        self.target = server
        return closing(Client(Address.read(self.url)))

    def token_at(self, server):
        with self.client_of(server) as client:
            client.sign_in_or_register()
            return client.credentials["Authorization"].removeprefix("Bearer ")

    def has_shown(self, server, token):
        return any(target is server and token in headers for target, headers in self.shown)


@pytest.fixture
def port():
    with SharedPort() as port:
        threading.Thread(target=port.serve_forever, args=(0.01,), daemon=True).start()
        yield port
        port.shutdown()


def test_each_database_has_its_own_token_and_never_sees_the_others(port, first, second):
    one, two = port.token_at(first), port.token_at(second)
    assert [port.token_at(first), port.token_at(second)] == [one, two]
    assert port.has_shown(first, one)
    assert not port.has_shown(second, one)
    assert not port.has_shown(first, two)


def test_a_token_of_the_first_release_outlasts_another_database(port, first, second):
    old = Player(first).token
    server_files.write(port.url, old)
    assert port.token_at(second) != old
    assert port.token_at(first) == old
    assert server_files.read(port.url) == old


def test_a_token_of_the_first_release_stays_with_its_database_once_that_is_known(port, first, second):
    old = Player(first).token
    server_files.write(port.url, old)
    assert port.token_at(first) == old
    port.token_at(second)
    assert not port.has_shown(second, old)


def test_servers_of_the_first_release_lose_no_seat_before_or_after_their_upgrade(port, first, second):
    port.names_database = False
    tokens = [port.token_at(first), port.token_at(second)]
    assert [port.token_at(first), port.token_at(second)] == tokens
    port.names_database = True
    assert [port.token_at(first), port.token_at(second)] == tokens


def test_a_database_that_takes_the_port_during_a_game_is_shown_no_token(port, first, second):
    token, received = port.token_at(first), queue.Queue()
    with port.client_of(first) as client:
        match = client.view("POST", "/matches", mode="race")
        port.target = second
        with pytest.raises(OtherDatabase, match="Your seat is kept"):
            client.view("POST", f"/matches/{match.id}/guesses", turn=1, guess="1234")
        follow(client, match.id, received.put)
        assert received.get(timeout=20) is Outage.GONE
    assert not port.has_shown(second, token)
    assert port.token_at(first) == token
