"""A real server process, and players who talk to it."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.support import forked


class Server:
    """Without a `command` it is forked, which is quick. With one, it starts as a host's server does.

    A forked one's clock can start at the Unix time `now`, before which old tickets and rooms had not expired.
    """

    def __init__(self, folder, command=None, arguments=(), env=None, port=0, now=None):
        self.folder = folder
        self.command = command
        self.arguments = [str(word) for word in arguments]
        self.env = {
            **os.environ,
            "BULLCOW_HOME": str(folder / "server-home"),
            "BULLCOW_DATABASE": "",
            **(env or {}),
        }
        self.log = folder / "server.log"
        self.port = port
        self.now = now

    def start(self):
        """Start, or start again on the same port and data."""
        ours, theirs = os.pipe()
        self._output = os.fdopen(ours, encoding="utf-8")
        with open(os.devnull) as nothing, open(theirs, "w") as output, self.log.open("a") as log:
            self.process = self._run(
                ["serve", "--port", str(self.port), *self.arguments], nothing, output, log
            )
        self.greeting = ""
        while "Ctrl-C" not in self.greeting:
            line = self._output.readline()
            assert line, self.log.read_text()
            self.greeting += line
        self.port = int(self.port or re.search(r"http://\S+:(\d+)", self.greeting)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        httpx.get(f"{self.url}/healthz", timeout=30, verify=False).raise_for_status()
        return self

    def _run(self, args, stdin, stdout, stderr):
        if not self.command:
            return forked.Command(args, self.env, [stdin, stdout, stderr], self.folder, self.now)
        return subprocess.Popen(
            [*self.command, *args],
            cwd=self.folder,
            env=self.env,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            # A test run in the background ignores SIGINT, and would pass that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.wait(10)
        self._output.close()

    @property
    def database(self):
        return self.folder / "server-home" / "bullcow.db"


@contextmanager
def running_server(folder, command=None, arguments=(), env=None, port=0, now=None):
    folder.mkdir(parents=True, exist_ok=True)
    server = Server(folder, command, arguments, env, port, now).start()
    try:
        yield server
    finally:
        server.stop()
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


class Player(httpx.Client):
    """A client of the API with a token of its own; with `token=False`, a stranger without one."""

    def __init__(self, server, token=None):
        # Plain HTTP: loading the certificate store would cost more than most tests.
        super().__init__(base_url=f"{server.url}/api/v1", timeout=30, verify=False)
        self.token = self.post("/players").json()["token"] if token is None else token
        self.cookies.clear()
        if self.token:
            self.headers["Authorization"] = f"Bearer {self.token}"

    def start(self, mode="solo", rules="conventional", digits=4, **more):
        body = {"mode": mode, "rules": {"name": rules, "digits": digits}, **more}
        return self.post("/matches", json=body).raise_for_status().json()

    def view(self, match):
        return self.get(f"/matches/{match['id']}").raise_for_status().json()

    def send_guess(self, match, turn, guess):
        return self.post(f"/matches/{match['id']}/guesses", json={"turn": turn, "guess": guess})

    def guess(self, match, *guesses):
        view = self.view(match)
        for guess in guesses:
            view = self.send_guess(match, len(view["you"]["clues"]) + 1, guess).raise_for_status().json()
        return view

    def act(self, match, action, **body):
        return self.post(f"/matches/{match['id']}/{action}", json=body)

    def watch(self, match, **options):
        url = f"{str(self.base_url).replace('http', 'ws', 1)}matches/{match['id']}/live"
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return connect(url, additional_headers=headers, proxy=None, **options)
