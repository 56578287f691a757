"""A client that costs far less than the server, so that it is the server that gets measured."""

import asyncio
import json
import os
from pathlib import Path

from websockets.asyncio.client import connect

from bullcow import Rules
from bullcow.core.rules import code_at

TEN = {"name": "classic", "digits": 10}  # The game is so large that nobody wins by chance.
GUESSES = [code_at(Rules(**TEN), index * 997) for index in range(3000)]


class Line:
    """One kept-alive connection to loopback."""

    def __init__(self, port):
        self.port, self._writer, self._used = port, None, 0

    async def post(self, path, body=None, token="", parse=True):
        now = asyncio.get_running_loop().time()
        if self._writer is None or now - self._used > 3:  # The server hangs up on idle connections.
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self.port)
        data = json.dumps(body or {})
        self._writer.write(
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(head.split(b"content-length: ")[1].split(b"\r")[0]))
        self._used = asyncio.get_running_loop().time()
        assert head[9:11] == b"20", answer
        return json.loads(answer) if parse else None

    async def player(self):
        return (await self.post("/api/v1/players"))["token"]

    async def start(self, token, mode="solo", rules=TEN):
        return (await self.post("/api/v1/matches", {"mode": mode, "rules": rules}, token))["id"]

    async def guess(self, token, match, turn):
        body = {"turn": turn, "guess": GUESSES[turn]}
        await self.post(f"/api/v1/matches/{match}/guesses", body, token, parse=False)

    async def watch(self, token, match):
        url = f"ws://127.0.0.1:{self.port}/api/v1/matches/{match}/live"
        socket = await connect(
            url, additional_headers={"Authorization": f"Bearer {token}"}, proxy=None, ping_interval=None
        )
        await socket.recv()
        return socket


def memory_kib(server):
    return int(Path(f"/proc/{server.process.pid}/status").read_text().split("VmRSS:")[1].split()[0])


def cpu_seconds(server):
    user, system = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
