"""Solver work in a process of its own.

On a thread it would share the interpreter's lock with the server: measured under ten-digit hints, that
put the 99th percentile of a guess above half a second.
"""

import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from bullcow.core.errors import Refusal
from bullcow.service.errors import TryAgain

Result = TypeVar("Result")


class Thinker:
    """For one caller at a time. The process starts when first needed, and ends when this one does."""

    def __init__(self) -> None:
        self._line: Connection | None = None

    def __call__(self, work: Callable[[], Result]) -> Result:
        """`work` and its result must pickle. It changes nothing, so it may be tried twice."""
        for _ in range(2):
            line = self._line = self._line or _start()
            try:
                line.send(work)
                outcome: Result | Exception = line.recv()
            except (EOFError, OSError):
                self._line = None
                line.close()
            else:
                if isinstance(outcome, Exception):
                    raise outcome
                return outcome
        raise TryAgain("try_again", "The solver stopped, perhaps for lack of memory. Try again in a moment.")


def _start() -> Connection:
    context = multiprocessing.get_context("spawn")  # a fork would copy the server's threads and sockets
    ours, theirs = context.Pipe()
    context.Process(target=_serve, args=(theirs,), daemon=True).start()
    theirs.close()
    return ours


def _serve(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if hasattr(os, "nice"):
        os.nice(10)  # a guess goes before a hint
    with suppress(EOFError, OSError):
        while True:
            work = line.recv()
            try:
                outcome = work()
            except Refusal as refusal:
                outcome = refusal
            except Exception:
                outcome = RuntimeError(traceback.format_exc())
            line.send(outcome)
