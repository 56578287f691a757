"""Telling open sockets that their match has changed."""

import asyncio
import time
from collections.abc import Iterable, Iterator, KeysView
from contextlib import contextmanager
from math import inf

from bullcow.service.together.updates import Update

_PUSHES_AT_ONCE = 4
# Each push holds every seat, so a room's traffic grows with the square of its size. A socket therefore rests
# after a push, for this long for each socket of its room: a quarter of a second in a room of 200.
_REST_SECONDS = 0.00125


class Watcher:
    """A watcher holds only the newest update, so a slow reader skips updates instead of piling them up."""

    __slots__ = ("_audience", "_changed", "_pushed_at", "_update", "turn")

    def __init__(self, audience: set["Watcher"]) -> None:
        self._audience = audience  # all who watch the match
        self.turn: asyncio.Lock = next(iter(audience)).turn if audience else asyncio.Lock()
        self._update: Update | None = None
        self._changed = asyncio.Event()
        self._pushed_at = -inf

    def offer(self, update: Update) -> None:
        if self._update is None or update.revision > self._update.revision:
            self._update = update
            self._changed.set()

    async def next(self) -> Update:
        await self._changed.wait()
        if len(self._audience) > _PUSHES_AT_ONCE:
            await asyncio.sleep(self._pushed_at + _REST_SECONDS * len(self._audience) - time.monotonic())
            # A room pushes to one socket in each pass of the event loop, so that other requests get in.
            async with self.turn:
                await asyncio.sleep(0)
        self._changed.clear()
        self._pushed_at = time.monotonic()
        assert self._update is not None
        return self._update


class Hub:
    """The watchers of each match. Use this only on the event loop."""

    def __init__(self) -> None:
        self._watchers: dict[str, set[Watcher]] = {}

    @contextmanager
    def watch(self, match_id: str) -> Iterator[Watcher]:
        audience = self._watchers.setdefault(match_id, set())
        watcher = Watcher(audience)
        audience.add(watcher)
        try:
            yield watcher
        finally:
            self._watchers[match_id].remove(watcher)
            if not self._watchers[match_id]:
                del self._watchers[match_id]

    @property
    def watched(self) -> KeysView[str]:
        return self._watchers.keys()

    def publish(self, updates: Iterable[Update]) -> None:
        for update in updates:
            for watcher in self._watchers.get(update.match_id, ()):
                watcher.offer(update)
