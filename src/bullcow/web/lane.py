"""A queue for one kind of work that must stay off the event loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from bullcow.service.errors import TooMany, TryAgain

Args = ParamSpec("Args")
Result = TypeVar("Result")


class Lane:
    """Its queue is bounded in length and in time, so that overload is a quick refusal, not a long wait."""

    def __init__(self, name: str, threads: int, most_waiting: int, patience: float) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._room, self._patience = most_waiting, patience

    async def __call__(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        if not self._room:
            raise TooMany("too_busy", "The server is very busy. Try again in a moment.")
        deadline = time.monotonic() + self._patience

        def unless_late() -> Result:
            if time.monotonic() > deadline:
                raise TryAgain(
                    "try_again", "The server is very busy. Nothing is lost: try again in a moment."
                )
            return work(*args, **kwargs)

        self._room -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, unless_late)
        finally:
            self._room += 1
