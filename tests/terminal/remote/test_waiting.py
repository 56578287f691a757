"""A server that is frozen, and one behind TLS."""

import os
import shutil
import signal
import socket
import ssl
import subprocess
import threading
from contextlib import closing, contextmanager, suppress

import pytest
from click.testing import CliRunner

from bullcow.cli.root import root
from bullcow.operations import limits
from bullcow.records.history_file import write_history
from bullcow.terminal.remote.server import connection
from bullcow.terminal.remote.server.client import Client
from bullcow.terminal.remote.server.links import Address
from tests.support.server import Player, running_server
from tests.support.terminal import CTRL_C, Terminal

WAITING = "Waiting for the server"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("frozen")) as server:
        yield server


@pytest.fixture
def short_waits(monkeypatch):
    for name, seconds in {"NOTICE_SECONDS": 0.2, "ANSWER_SECONDS": 1, "RETRY_SECONDS": 3}.items():
        monkeypatch.setattr(connection, name, seconds)


@contextmanager
def frozen(server):
    os.kill(server.process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(server.process.pid, signal.SIGCONT)


def test_a_guess_says_that_it_waits_and_ctrl_c_leaves(server):
    match = Player(server).start("race", secret="2758")
    with Terminal("join", f"{server.url}/m/{match['id']}") as terminal:
        terminal.answer("1 >", "", key="")
        with frozen(server):
            terminal.answer("1 >", "1786")
            terminal.see(WAITING)
        terminal.see("1   1786   Bulls 1  Cows 1")
        terminal.answer("2 >", "", key="")
        with frozen(server):
            terminal.see("The connection is lost")
            terminal.answer("2 >", "1234")
            terminal.answer("Ctrl-C leaves.", "", CTRL_C)
            assert terminal.finish() == 130


def test_joining_a_frozen_server_ends_with_a_message(server, short_waits):
    with frozen(server):
        result = CliRunner().invoke(root, ["join", f"{server.url}/m/abc"])
    assert result.exit_code == 2
    assert result.stderr.count(WAITING) == 1
    assert f"{server.url} has not answered" in result.stderr


def test_a_guess_that_was_given_up_on_and_sent_again_counts_once(server):
    host = Player(server)
    path = f"/matches/{host.start('race', secret='2758')['id']}"
    with closing(Client(Address.read(server.url))) as client:
        client.view("POST", f"{path}/seats")
        client.socket_is_open = True  # so that the guess itself is what the server leaves unanswered
        with pytest.MonkeyPatch.context() as patch, frozen(server):
            patch.setattr(connection, "ANSWER_SECONDS", 0.5)
            patch.setattr(connection, "RETRY_SECONDS", 2)
            with pytest.raises(connection.Unreachable, match="has not answered"):
                client.view("POST", f"{path}/guesses", turn=1, guess="1786")
        view = client.view("POST", f"{path}/guesses", turn=1, guess="1786")
    assert [row.guess for row in view.you.clues] == ["1786"]


def test_a_whole_history_is_waited_for_longer_than_a_move(server, monkeypatch):
    request = connection.Connection.request

    def slow_with_histories(self, method, path, *others):
        if "/history/" in path:
            os.kill(server.process.pid, signal.SIGSTOP)
            threading.Timer(1.2, os.kill, [server.process.pid, signal.SIGCONT]).start()
        return request(self, method, path, *others)

    monkeypatch.setattr(connection.Connection, "request", slow_with_histories)
    with closing(Client(Address.read(server.url))) as client:
        client.sign_in_or_register()
        client.socket_is_open = True  # so that only the history's own requests are made
        monkeypatch.setattr(connection, "ANSWER_SECONDS", 0.5)
        monkeypatch.setattr(connection, "RETRY_SECONDS", 1)
        assert b"bullcow-history" in client.exchange_history(b"".join(write_history([])))


def test_the_terminal_outwaits_the_servers_deadlines():
    assert connection.ANSWER_SECONDS > limits.SOLVER_SECONDS
    assert connection.HISTORY_EXTRA_SECONDS >= limits.WHOLE_HISTORY_SECONDS


@contextmanager
def listening(answer):
    """The port of a stand-in for a server, which gives its first connection to `answer`."""

    def serve():
        with suppress(OSError), listener.accept()[0] as tcp:
            answer(tcp)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1]


def test_an_answer_that_never_ends_is_given_up_on(short_waits):
    def trickle(tcp):
        tcp.sendall(b"HTTP/1.1 401 Unauthorized\r\nContent-Length: 1000\r\n\r\n")
        while not done.wait(0.1):
            tcp.sendall(b" ")

    done = threading.Event()
    with listening(trickle) as port:
        result = CliRunner().invoke(root, ["join", f"127.0.0.1:{port}/m/abc"])
    done.set()
    assert "has not answered" in result.stderr


@pytest.mark.parametrize("is_trusted", [True, False])
def test_https_trusts_the_systems_certificates(is_trusted, tmp_path, monkeypatch):
    if not shutil.which("openssl"):
        pytest.skip("openssl is missing")
    make = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out pem -subj /CN=games"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*make.split(), *names], cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "pem", tmp_path / "key")
    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "pem"))

    def refuse(tcp):
        body = b'{"code": "closed", "detail": "Closed today."}'
        with tls.wrap_socket(tcp, server_side=True) as secure:
            secure.recv(65536)
            secure.sendall(b"HTTP/1.1 403 Forbidden\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))

    with listening(refuse) as port:
        result = CliRunner().invoke(root, ["join", f"https://127.0.0.1:{port}/m/abc"])
    assert ("Closed today." if is_trusted else "certificate verify failed") in result.stderr
