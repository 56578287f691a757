"""A queue for blocking work, which must stay off the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar
from functools import partial
from typing import Any, ParamSpec, TypeVar

from bullcow.core.errors import TooMany
from bullcow.core.message import Message

Args = ParamSpec("Args")
Result = TypeVar("Result")

MAX_WAITING = 20_000
# The caller whose turn a job uses: the player, or the address of a caller without a token.
current_caller: ContextVar[str] = ContextVar("caller", default="the server")


class WorkQueue:
    """Callers take turns, so that one with many jobs delays another by one job at most.

    A job that is cancelled while it waits is never run.
    """

    def __init__(self, name: str, threads: int) -> None:
        # Each caller's jobs in order of arrival. The first caller is served next.
        self._waiting: dict[str, dict[Future[Any], Callable[[], Any]]] = {}
        self._count = 0
        self._changed = threading.Condition()
        for _ in range(threads):
            # The threads are daemons, so that one stuck on the database cannot keep the server from stopping.
            threading.Thread(target=self._work, name=name, daemon=True).start()

    async def __call__(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        caller, future = current_caller.get(), Future[Result]()
        with self._changed:
            if self._count >= MAX_WAITING:
                raise TooMany("too_busy", Message("The server is very busy. Try again in a moment."))
            self._waiting.setdefault(caller, {})[future] = partial(work, *args, **kwargs)
            self._count += 1
            self._changed.notify()
        try:
            return await asyncio.wrap_future(future)
        except asyncio.CancelledError:
            with self._changed:
                if future in self._waiting.get(caller, ()):
                    self._take(caller, future)
            raise

    def _take(self, caller: str, future: Future[Any]) -> Callable[[], Any]:
        """Remove the job, and send its caller to the back of the queue."""
        jobs = self._waiting.pop(caller)
        job = jobs.pop(future)
        self._count -= 1
        if jobs:
            self._waiting[caller] = jobs
        return job

    def _work(self) -> None:
        while True:
            self._run_next()  # This is a separate function, so that an idle thread holds on to no result.

    def _run_next(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting)
            caller = next(iter(self._waiting))
            future = next(iter(self._waiting[caller]))
            job = self._take(caller, future)
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)
