"""The queue for guesses: all that arrive during one commit go into the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bullcow.core.errors import Refusal
from bullcow.core.view import View
from bullcow.service.batches import Job, run_together
from bullcow.service.matches import Matches

_MOST_AT_ONCE = 500


class Clerk:
    def __init__(self, matches: Matches) -> None:
        self._matches = matches
        self._thread = ThreadPoolExecutor(1, "clerk")
        self._waiting: list[tuple[Job, asyncio.Future[View | Exception]]] = []
        self._working: asyncio.Task[None] | None = None

    async def do(self, job: Job) -> View:
        """The job's view, once its move is on disk."""
        answer: asyncio.Future[View | Exception] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, answer))
        if self._working is None:
            self._working = asyncio.create_task(self._work())
        result = await answer
        if isinstance(result, Exception):
            raise result
        return result

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting[:_MOST_AT_ONCE], self._waiting[_MOST_AT_ONCE:]
            jobs = [job for job, _ in batch]
            results: list[View | Refusal] | list[Exception]
            try:
                results = await loop.run_in_executor(self._thread, run_together, self._matches, jobs)
            except Exception as error:  # a fault of ours: every caller must still hear
                results = [error] * len(batch)
            for (_, answer), result in zip(batch, results, strict=True):
                if not answer.cancelled():
                    answer.set_result(result)
        self._working = None
