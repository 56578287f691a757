"""A real server process, and players who talk to it."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect


class Server:
    def __init__(self, folder, command=None, arguments=(), env=None, port=0):
        self.folder = folder
        self.command = [str(word) for word in command or (sys.executable, "-m", "bullcow")]
        self.arguments = [str(word) for word in arguments]
        self.env = {
            **os.environ,
            "BULLCOW_HOME": str(folder / "server-home"),
            "BULLCOW_DATABASE": "",
            **(env or {}),
        }
        self.log = folder / "server.log"
        self.port = port

    def start(self):
        """Start, or start again on the same port and data."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *self.arguments],
                cwd=self.folder,
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                # A test run in the background ignores SIGINT, and would pass that on.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        self.greeting = ""
        while "Ctrl-C" not in self.greeting:
            line = self.process.stdout.readline()
            assert line, self.log.read_text()
            self.greeting += line
        self.port = int(self.port or re.search(r"http://\S+:(\d+)", self.greeting)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        httpx.get(f"{self.url}/healthz", timeout=30, verify=False).raise_for_status()
        return self

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.wait(10)
        self.process.stdout.close()

    @property
    def database(self):
        return self.folder / "server-home" / "bullcow.db"


@contextmanager
def running_server(folder, command=None, arguments=(), env=None, port=0):
    folder.mkdir(parents=True, exist_ok=True)
    server = Server(folder, command, arguments, env, port).start()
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
