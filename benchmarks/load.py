"""The server under load, on loopback. Linux only.

Run: python -m benchmarks.load [flat-out] [pushes] [room] [stored] [soak] [postgres]. By default the
first four; `soak` takes ten minutes, and `postgres` puts the first two on PostgreSQL.
"""

import asyncio
import gc
import itertools
import re
import resource
import secrets
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from bisect import bisect_left
from contextlib import ExitStack, closing
from pathlib import Path

import uvloop

from benchmarks.client import GUESSES, Line, cpu_seconds, memory_kib
from bullcow import Rules
from bullcow.service.play.matches import Matches
from bullcow.store import schema
from bullcow.store.databases.database import Database
from bullcow.store.matches import Store
from tests.support.postgres import running_postgres
from tests.support.programs import COMMAND
from tests.support.server import running_server

CLIENTS, DUELS, RATE = 64, 1000, 200
GAME = 8  # A game has as many guesses as in real play, since a longer board makes a larger answer.


async def solo_games(line, count):
    token = await line.player()
    return [(token, await line.start(token)) for _ in range(count)]


async def flat_out(server):
    async def rate(port):
        async def play(games):
            line = Line(port)
            for (token, match), turn in itertools.product(games, range(1, GAME + 1)):
                await line.guess(token, match, turn)

        started = time.perf_counter()
        await asyncio.gather(*map(play, everyone))
        return CLIENTS * len(everyone[0]) * GAME / (time.perf_counter() - started)

    everyone = await asyncio.gather(*(solo_games(Line(server.port), 50) for _ in range(CLIENTS)))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        command = [sys.executable, "-m", "benchmarks.echo", str(listener.fileno())]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as echo:
            try:
                await Line(port := listener.getsockname()[1]).guess("", "warm", 1)
                echoes, guesses = await rate(port), await rate(server.port)
            finally:
                echo.terminate()
    print(f"flat out: {guesses:,.0f} durable guesses/s, {echoes:,.0f} echoes/s: {guesses / echoes:.2f}")


async def open_duels(server):
    """Open duels with a socket for each player, and print what a socket costs."""
    line, duels = Line(server.port), []
    for _ in range(DUELS):
        one, two = await line.player(), await line.player()
        match = await line.start(one, "duel")
        await line.post(f"/api/v1/matches/{match}/seats", None, two)
        duels.append((match, one, two))
    before = memory_kib(server)
    sockets = [[await line.watch(token, match) for token in tokens] for match, *tokens in duels]
    print(f"{2 * DUELS:,} sockets: {(memory_kib(server) - before) / (2 * DUELS):.0f} KiB each")
    gc.freeze()  # This client's own pauses would otherwise count against the server.
    return duels, sockets


async def paced(seconds, rate, port, work):
    """Start `work` on a schedule, whether or not earlier ones have finished."""
    idle, started = [], time.perf_counter()

    async def one(number, due):
        line = idle.pop() if idle else Line(port)
        await work(line, number, due)
        idle.append(line)

    async with asyncio.TaskGroup() as tasks:
        for number in range(int(seconds * rate)):
            due = started + number / rate
            await asyncio.sleep(max(0, due - time.perf_counter()))
            tasks.create_task(one(number, min(due, time.perf_counter())))


async def pushes(server):
    duels, sockets = await open_duels(server)
    turns, hints = [0] * DUELS, itertools.count()

    async def measure(label):
        delays = []

        async def guess(line, number, due):
            index = number % DUELS
            turns[index] += 1
            sent = asyncio.create_task(line.guess(duels[index][1], duels[index][0], turns[index]))
            await sockets[index][1].recv()
            delays.append((time.perf_counter() - due) * 1000)
            await sockets[index][0].recv()
            await sent

        await paced(20, RATE, server.port, guess)
        median, p99 = statistics.median(delays), statistics.quantiles(delays, n=100)[-1]
        print(f"guess to push at {RATE}/s{label}: median {median:.1f} ms, p99 {p99:.1f} ms")

    async def ask_for_hints():
        line = Line(server.port)
        while True:
            ((token, match),) = await solo_games(line, 1)
            for turn in range(1, GAME + 1):
                await line.post(
                    f"/api/v1/matches/{match}/guesses", {"turn": turn, "guess": GUESSES[turn * 373]}, token
                )
                await line.post(f"/page/matches/{match}/hint", None, token, parse=False)
                next(hints)

    await measure("")
    askers = [asyncio.create_task(ask_for_hints()) for _ in range(2)]
    await measure(", under ten-digit hints")
    assert not any(asker.done() for asker in askers)
    print(f"{next(hints)} hints were given meanwhile")
    for asker in askers:
        asker.cancel()
    started = time.perf_counter()
    server.stop()
    print(f"SIGTERM, with those sockets open and not answering: {time.perf_counter() - started:.2f} s")


async def room(server, seats=200, rate=50, seconds=20):
    """A guess has reached a socket once that has had a view with the guess's revision, or a later one."""
    line = Line(server.port)
    tokens = [await line.player() for _ in range(seats)]
    match = await line.start(tokens[0], "race")
    for token in tokens[1:]:
        await line.post(f"/api/v1/matches/{match}/seats", None, token, parse=False)
    sockets = [await line.watch(token, match) for token in tokens]
    sent_at, arrivals, size = {}, [[] for _ in sockets], 0

    async def listen(socket, arrived):
        nonlocal size
        while text := await socket.recv(decode=False):
            size += len(text)
            arrived.append((int(re.search(rb'"revision":(\d+)', text)[1]), time.perf_counter()))

    async def guess(line, number, due):
        turn = number // seats + 1
        body = {"turn": turn, "guess": GUESSES[turn]}
        sent_at[
            (await line.post(f"/api/v1/matches/{match}/guesses", body, tokens[number % seats]))["revision"]
        ] = due

    listeners = [asyncio.create_task(listen(*each)) for each in zip(sockets, arrivals, strict=True)]
    gc.freeze()
    cpu_before = cpu_seconds(server)
    await paced(seconds, rate, server.port, guess)
    busy = (cpu_seconds(server) - cpu_before) / seconds
    await asyncio.sleep(2)
    for listener in listeners:
        listener.cancel()
    delays = [
        1000 * (arrived[bisect_left(arrived, (revision,))][1] - due)
        for arrived in arrivals
        for revision, due in sent_at.items()
    ]
    median, p99 = statistics.median(delays), statistics.quantiles(delays, n=100)[-1]
    print(f"a race of {seats} open seats at {rate} guesses/s: push median {median:.0f} ms, p99 {p99:.0f} ms;")
    print(f"  {size / len(sent_at) / 1e6:.2f} MB for each guess, {busy:.0%} of a core")


async def stored(small, large):
    """The two servers take turns, so that a busy moment affects both."""
    times, games = {small: [], large: []}, {}
    for server, count in (small, 1000), (large, 100_000):
        fill(server, count)
        games[server] = Line(server.port), await solo_games(Line(server.port), 150)
    for index, turn, server in itertools.product(range(150), range(1, GAME + 1), times):
        line, own = games[server]
        started = time.perf_counter()
        await line.guess(*own[index], turn)
        times[server].append((time.perf_counter() - started) * 1000)
    few, many = map(statistics.median, times.values())
    print(f"a guess with 1,000 stored matches: {few:.2f} ms; with 100,000: {many:.2f} ms, {many / few:.2f}x")


def fill(server, count):
    """Store copies of one played game, under random ids."""
    with closing(Database.open(str(server.database))) as database:
        matches = Matches(Store(database))
        model = matches.start_solo("model", Rules("classic", 10))
        for turn in range(1, GAME + 1):
            matches.guess("model", model.id, turn, GUESSES[turn])
        ids = [secrets.token_hex(10) for _ in range(count)]
        with database.connect() as connection:
            for table, key in (schema.matches, "id"), (schema.moves, "match_id"), (schema.games, "match_id"):
                for row in connection.execute(table.select()).mappings().all():
                    connection.execute(table.insert(), [{**row, key: each} for each in ids])
            connection.commit()


async def soak(server):
    """With 2,000 sockets open, whole games come and go, each with a new player and a socket."""
    _, sockets = await open_duels(server)

    async def game(line, *_):
        ((token, match),) = await solo_games(line, 1)
        async with await line.watch(token, match) as live:
            for turn in range(1, GAME + 1):
                await line.guess(token, match, turn)
                await live.recv()

    for minute in range(1, 11):
        await paced(60, RATE / GAME, server.port, game)
        print(
            f"minute {minute}: {memory_kib(server) / 1024:.0f} MiB, {2 * len(sockets):,} sockets", flush=True
        )


def main(parts):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    for part in [part for part in parts if part != "postgres"] or ["flat-out", "pushes", "room", "stored"]:
        with ExitStack() as stack:
            folder, arguments = Path(stack.enter_context(tempfile.TemporaryDirectory())), ["--crowd", 100_000]
            if "postgres" in parts and part != "stored":
                arguments += ["--database", stack.enter_context(running_postgres()).new_database()]
            names = ["small", "large"] if part == "stored" else ["server"]
            servers = [
                stack.enter_context(running_server(folder / name, COMMAND, arguments)) for name in names
            ]
            uvloop.run(
                {"flat-out": flat_out, "pushes": pushes, "room": room, "stored": stored, "soak": soak}[part](
                    *servers
                )
            )


if __name__ == "__main__":
    main(sys.argv[1:])
