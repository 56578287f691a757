"""Solver work in a process of its own.

On a thread it would share the interpreter's lock with the server: measured under ten-digit hints, that
put the 99th percentile of a guess above half a second. Nor could a thread be stopped.
"""

import multiprocessing
import threading
import time
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import ParamSpec, TypeVar

from bullcow.core.errors import TryAgain
from bullcow.core.message import Message
from bullcow.operations.limits import SOLVER_SECONDS
from bullcow.web.runtime import solver_worker
from bullcow.web.runtime.work_queue import WorkQueue

Args = ParamSpec("Args")
Result = TypeVar("Result")

# A job whose caller has left may run this long in all, since a new process costs about as much.
_GRACE_SECONDS = 1


class SolverProcess:
    """The process starts when first needed. `niceness` lowers its priority below the server's."""

    def __init__(self, name: str, niceness: int) -> None:
        self._queue, self._niceness = WorkQueue(name, threads=1), niceness
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    async def __call__(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        """`work` is a module's own function. It changes nothing, so it may be tried twice."""
        abandoned = threading.Event()
        try:
            return await self._queue(self._run, partial(work, *args, **kwargs), abandoned)
        finally:
            abandoned.set()

    def close(self) -> None:
        self._closed = True
        if running := self._running:
            running[0].kill()

    def _run(self, work: Callable[[], Result], abandoned: threading.Event) -> Result:
        for _ in range(2):
            if self._closed or abandoned.is_set():
                break
            process, pipe = self._running = self._running or self._start()
            try:
                outcome = _exchange(pipe, work, abandoned)
            except (EOFError, OSError):
                self._running = None
                process.kill()
                process.join()
                pipe.close()
            else:
                if isinstance(outcome, Exception):
                    raise outcome
                return outcome
        raise TryAgain(
            "try_again", Message("The solver stopped, perhaps for lack of memory. Try again in a moment.")
        )

    def _start(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")  # A fork would copy the server's threads and sockets.
        ours, theirs = context.Pipe()
        arguments = theirs, self._niceness, SOLVER_SECONDS + _GRACE_SECONDS
        process = context.Process(target=solver_worker.serve, args=arguments, daemon=True)
        process.start()
        theirs.close()
        return process, ours


def _exchange(pipe: Connection, work: Callable[[], Result], abandoned: threading.Event) -> Result | Exception:
    started = time.monotonic()
    pipe.send(work)
    while not pipe.poll(0.05):
        if abandoned.is_set() and time.monotonic() - started > _GRACE_SECONDS:
            raise TimeoutError
    outcome: Result | Exception = pipe.recv()
    return outcome
