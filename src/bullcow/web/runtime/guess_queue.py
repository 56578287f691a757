"""The queue for guesses: all that arrive during one commit go into the next."""

import asyncio
from itertools import islice

from bullcow.core.errors import Refusal
from bullcow.core.match.view import View
from bullcow.service.play.matches import GuessRequest, Matches
from bullcow.web.runtime.work_queue import WorkQueue

_MAX_PER_COMMIT = 500


class GuessQueue:
    def __init__(self, matches: Matches) -> None:
        self._matches = matches
        self._thread = WorkQueue("guesses", threads=1)
        self._waiting: dict[asyncio.Future[View | Exception], GuessRequest] = {}
        self._working: asyncio.Task[None] | None = None

    async def guess(self, request: GuessRequest) -> View:
        """Return the view once the guess is on disk.

        A guess that is cancelled while it waits is never made.
        """
        answer: asyncio.Future[View | Exception] = asyncio.get_running_loop().create_future()
        self._waiting[answer] = request
        if self._working is None:
            self._working = asyncio.create_task(self._work())
        try:
            result = await answer
        finally:
            self._waiting.pop(answer, None)
        if isinstance(result, Exception):
            raise result
        return result

    async def _work(self) -> None:
        while answers := list(islice(self._waiting, _MAX_PER_COMMIT)):
            requests = [self._waiting.pop(answer) for answer in answers]
            results: list[View | Refusal] | list[Exception]
            try:
                results = await self._thread(self._matches.guess_together, requests)
            except Exception as error:  # This is a bug, but every caller must still get an answer.
                results = [error] * len(requests)
            for answer, result in zip(answers, results, strict=True):
                if not answer.cancelled():
                    answer.set_result(result)
        self._working = None
