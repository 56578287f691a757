"""How long one player waits while another does the heaviest things allowed. Linux only.

Run: python -m benchmarks.neighbours [quiet] [paper] [history] [room] [junk]. By default all of them.
"""

import asyncio
import multiprocessing
import sys
import tempfile
import time
from base64 import b64encode
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path
from types import SimpleNamespace

from benchmarks.client import GUESSES, Line
from benchmarks.history import write_export
from bullcow import Rules, score
from bullcow.core.match.moves import EndRound, Join, NextRound
from bullcow.core.match.state import Match, Setup
from bullcow.records.history_file import MAX_BYTES
from bullcow.service.players import Players
from bullcow.store.databases.database import Database
from bullcow.store.matches import Store
from tests.support.programs import COMMAND
from tests.support.server import Player, running_server

SEATS = ROUNDS = 200


def quiet(server, _):
    time.sleep(5)
    return "nothing else"


def paper(server, _):
    """Half of the checks come without a token, and half from a player each."""
    text = "\n".join(f"{guess} {score(GUESSES[2999], guess)}" for guess in GUESSES[:2800:350])
    body = {"data": b64encode(text.encode()).decode()}
    callers = [Player(server, token=False if number % 2 else None) for number in range(120)]
    with ThreadPoolExecutor(len(callers)) as threads:
        answers = threads.map(lambda caller: caller.post(f"{server.url}/page/paper", json=body), callers)
        return f"120 ten-digit paper checks: {dict(Counter(answer.status_code for answer in answers))}"


def history(server, export):
    player = Player(server)
    player.timeout = 200
    started = time.perf_counter()
    player.post(f"{server.url}/page/history/import", content=export).raise_for_status()
    imported = time.perf_counter()
    player.get(f"{server.url}/page/history/export").raise_for_status()
    return f"50,000 games: import {imported - started:.1f} s, export {time.perf_counter() - imported:.1f} s"


def junk(server, _):
    body = (
        b'{"format": "bullcow-history", "version": 1, "games": [' + b"{}," * (MAX_BYTES // 3 - 30) + b"{}]}"
    )
    answer = Player(server).post(f"{server.url}/page/history/import", content=body)
    return f"{len(body) / 1e6:.0f} MB of empty games: {answer.status_code}"


def large_room(server):
    """Store a large room, and return its people's tokens, the host's first."""
    tokens = [Player(server).token for _ in range(SEATS)]
    with closing(Database.open(str(server.database))) as database:
        moves = [Join(Players(Store(database)).identify(token)) for token in tokens]
        moves += [EndRound(), NextRound(None, "2758")] * (ROUNDS - 1)
        Store(database).create(Match("large", Setup("race", Rules.named(), "2758", code="BCDFGH")), *moves)
    return tokens


def room(server, tokens):
    host = Player(server, tokens[0])

    def change(number):
        if number % 2:
            return host.post("/matches/large/tickets")
        return host.patch("/matches/large/seats/2", json={"name": f"Name {number}"})

    async def watched():
        sockets = [await Line(server.port).watch(token, "large") for token in tokens]
        readers = [asyncio.create_task(drain(socket)) for socket in sockets]
        with ThreadPoolExecutor(20) as threads:
            answers = await asyncio.to_thread(list, threads.map(change, range(400)))
        assert not any(reader.done() for reader in readers)
        return Counter(answer.status_code for answer in answers)

    async def drain(socket):
        async for _ in socket:
            pass

    return f"400 renames and tickets, {SEATS} open seats, {ROUNDS} rounds: {dict(asyncio.run(watched()))}"


def neighbour(server, work):
    """The slowest of each of another player's requests, made over and over until `work` is done."""
    slowest = defaultdict(float)
    today = {"date": date.today().isoformat(), "today": date.today().isoformat()}

    def timed(what, call):
        started = time.perf_counter()
        call().raise_for_status()
        slowest[what] = max(slowest[what], time.perf_counter() - started)

    def guess(player):
        match = player.start(rules="classic", digits=10)
        for turn in range(1, 9):
            timed("guess", lambda turn=turn: player.send_guess(match, turn, GUESSES[turn]))
            time.sleep(0.03)

    def ask(player):
        match = player.start("duel", computer="hard")
        timed("computer's move", lambda: player.send_guess(match, 1, "1234"))
        timed("hint", lambda: player.post(f"{server.url}/page/matches/{match['id']}/hint", json={}))
        timed("daily page", lambda: player.post(f"{server.url}/page/daily/standing", json=today))
        time.sleep(0.3)

    def repeat(step):
        player = Player(server)
        step(player)
        while not work.done():
            step(player)

    with ThreadPoolExecutor() as threads:
        list(threads.map(repeat, [guess, ask]))
    return ", ".join(f"{what} {1000 * seconds:.0f} ms" for what, seconds in slowest.items())


def peak_mib(server):
    return int(Path(f"/proc/{server.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) // 1024


PARTS = {
    "quiet": (quiet, lambda _: None),
    "paper": (paper, lambda _: None),
    "history": (history, lambda _: write_export(50_000)),
    "room": (room, large_room),
    "junk": (junk, lambda _: None),
}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        part, prepare = PARTS[name]
        with (
            tempfile.TemporaryDirectory() as folder,
            running_server(Path(folder), COMMAND) as server,
            # The heavy work has its own process, or its client would delay the neighbour's.
            ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process,
        ):
            work = process.submit(part, SimpleNamespace(url=server.url, port=server.port), prepare(server))
            waits = neighbour(server, work)
            print(f"{work.result()}\n  slowest {waits}; the server's peak memory {peak_mib(server)} MiB")
