"""Telling open sockets that their match has changed."""

import asyncio
from collections.abc import Iterator, KeysView
from contextlib import contextmanager

from bullcow.core.match.state import Match


class Watcher:
    """Holds the newest state and no queue, so a slow reader skips states instead of piling them up."""

    __slots__ = ("_changed", "_match", "turn")

    def __init__(self, turn: asyncio.Lock) -> None:
        self.turn = turn  # shared by all who watch one match
        self._match: Match | None = None
        self._changed = asyncio.Event()

    def offer(self, match: Match) -> None:
        if self._match is None or match.revision > self._match.revision:
            self._match = match
            self._changed.set()

    async def next(self) -> Match:
        await self._changed.wait()
        # One socket of a room for each pass of the event loop, so that other requests get in between.
        async with self.turn:
            await asyncio.sleep(0)
        self._changed.clear()
        assert self._match is not None
        return self._match


class Hub:
    """Who watches which match. For use on the event loop only."""

    def __init__(self) -> None:
        self._watchers: dict[str, set[Watcher]] = {}

    @contextmanager
    def watch(self, match_id: str) -> Iterator[Watcher]:
        others = self._watchers.setdefault(match_id, set())
        watcher = Watcher(next(iter(others)).turn if others else asyncio.Lock())
        others.add(watcher)
        try:
            yield watcher
        finally:
            self._watchers[match_id].remove(watcher)
            if not self._watchers[match_id]:
                del self._watchers[match_id]

    @property
    def watched(self) -> KeysView[str]:
        return self._watchers.keys()

    def publish(self, *changed: Match) -> None:
        for match in changed:
            for watcher in self._watchers.get(match.id, ()):
                watcher.offer(match)
