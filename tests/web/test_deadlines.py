"""Every wait ends. The bounds on time here only tell an answer from a hang."""

import asyncio
import os
import signal
import sys
import threading
import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from bullcow import Rules
from bullcow.core.errors import TryAgain
from bullcow.core.rules import code_at
from bullcow.web.http.deadlines import deadline, extend_deadline
from bullcow.web.runtime.solver_process import SolverProcess
from bullcow.web.runtime.work_queue import WorkQueue, current_caller
from tests.support.server import Player, running_server
from tests.support.threads import in_own_thread

linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
TEN = Rules("classic", 10)
# Seconds of work: most of these rows disagree.
SLOW_PAPER = "\n".join(f"{code_at(TEN, row * 40_009)} 5B 5C" for row in range(90))


def children(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for task in tasks for child in task.read_text().split()]


def state(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    return "Z"


def wait_until(happened, seconds=10):
    end = time.monotonic() + seconds
    while not (result := happened()):
        assert time.monotonic() < end
        time.sleep(0.02)
    return result


def check_paper(server, text=SLOW_PAPER, timeout=30):
    body = {"data": b64encode(text.encode()).decode()}
    with suppress(httpx.TransportError):
        return httpx.post(f"{server.url}/page/paper", json=body, timeout=timeout, verify=False)


@contextmanager
def paused(cluster):
    postmaster = int(Path(cluster.folder, "data/postmaster.pid").read_text().split()[0])
    os.kill(postmaster, signal.SIGSTOP)
    pids = [postmaster, *children(postmaster)]
    try:
        for pid in pids:
            os.kill(pid, signal.SIGSTOP)
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


@linux
def test_a_paused_database_gives_503_and_then_the_guess_counts_once(tmp_path, postgres):
    with running_server(tmp_path, arguments=["--database", postgres.new_database()]) as server:
        player = Player(server)
        match, player.timeout = player.start(digits=10), 9
        calls = [
            lambda: player.send_guess(match, 1, "1234567890"),
            lambda: player.get(f"{server.url}/healthz"),
            lambda: player.get(f"/matches/{match['id']}"),
        ]
        with paused(postgres), ThreadPoolExecutor() as threads:
            assert [answer.status_code for answer in threads.map(lambda call: call(), calls)] == [503] * 3
        assert len(calls[0]().json()["you"]["clues"]) == 1

        with paused(postgres), ThreadPoolExecutor() as threads:
            waiting = threads.submit(player.send_guess, match, 2, "1234567809")
            time.sleep(0.5)
            server.stop()
            assert (waiting.result().status_code, waiting.result().json()["code"]) == (503, "try_again")


@linux
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_busy_solver_ends_with_its_server(unforked_server, ending):
    check_paper(unforked_server, "1234 0B 1C").raise_for_status()
    with ThreadPoolExecutor(8) as threads:
        for _ in range(8):
            threads.submit(check_paper, unforked_server)
        started = children(unforked_server.process.pid)
        wait_until(lambda: "R" in map(state, started))
        unforked_server.process.send_signal(ending)
        unforked_server.process.wait(5)
        wait_until(lambda: set(map(state, started)) == {"Z"}, 5)


@linux
def test_a_hint_does_not_wait_for_the_maker_of_puzzles(own_server):
    player = Player(own_server)
    player.post(f"{own_server.url}/page/puzzles/new", json={}).raise_for_status()
    makers = children(own_server.process.pid)
    try:
        for pid in makers:
            os.kill(pid, signal.SIGSTOP)
        assert player.post(f"{own_server.url}/page/solve", json={}, timeout=10).status_code == 200
    finally:
        for pid in makers:
            os.kill(pid, signal.SIGCONT)


def test_work_for_callers_who_have_left_is_dropped(own_server):
    with ThreadPoolExecutor(30) as threads:
        assert set(threads.map(lambda _: check_paper(own_server, timeout=0.5), range(30))) == {None}
    assert check_paper(own_server, "1234 0B 1C", timeout=10).status_code == 200


@in_own_thread
def test_a_solver_job_is_stopped_at_its_deadline_and_the_next_one_runs():
    async def scenario(solver):
        with pytest.raises(TryAgain):
            async with deadline(0.5):
                await solver(time.sleep, 600)
        async with deadline(0.1):
            extend_deadline(14)
            return await solver(abs, -7)

    with closing(SolverProcess("test", niceness=0)) as solver:
        assert asyncio.run(scenario(solver)) == 7


@in_own_thread
def test_callers_take_turns():
    queue, done, gate = WorkQueue("test", threads=1), [], threading.Event()

    async def ask(caller, work, *args):
        current_caller.set(caller)
        await queue(work, *args)

    async def scenario():
        first = asyncio.create_task(ask("gate", gate.wait))
        jobs = [
            asyncio.create_task(ask(name[0], done.append, name)) for name in ("a1", "a2", "a3", "b1", "c1")
        ]
        await asyncio.sleep(0)
        jobs.pop().cancel()
        await asyncio.sleep(0)
        gate.set()
        await asyncio.gather(first, *jobs)

    asyncio.run(scenario())
    assert done == ["a1", "b1", "a2", "a3"]
