"""What a server does unasked: passing on news of moves, and clearing unplayed rooms."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bullcow.core.errors import NotFound, Refusal, Unreadable
from bullcow.core.match.state import Match
from bullcow.store.cleanup import sweep
from bullcow.web.runtime.backend import Backend

_SWEEP_SECONDS = 3600
_AT_ONCE = 50  # matches loaded for one trip to a thread


@asynccontextmanager
async def background_work(backend: Backend) -> AsyncIterator[None]:
    loop, stop, relay = asyncio.get_running_loop(), threading.Event(), _Relay(backend)

    def publish(changed: list[Match]) -> None:
        loop.call_soon_threadsafe(backend.hub.publish, *changed)

    def hear(match_id: str | None) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(relay.hear, match_id)

    backend.store.listeners.append(publish)
    threading.Thread(target=backend.store.database.listen, args=(hear, stop), daemon=True).start()
    tasks = [asyncio.create_task(relay.run()), asyncio.create_task(_sweep(backend))]
    try:
        yield
    finally:
        stop.set()
        backend.close()
        backend.store.listeners.remove(publish)
        for task in tasks:
            task.cancel()


class _Relay:
    """Loads the matches that other servers have changed, for the sockets open on this one."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._stale: set[str] = set()
        self._heard = asyncio.Event()

    def hear(self, match_id: str | None) -> None:
        watched = self._backend.hub.watched
        self._stale |= set(watched) if match_id is None else watched & {match_id}
        self._heard.set()

    async def run(self) -> None:
        while await self._heard.wait():
            self._heard.clear()
            while self._stale:
                some = [self._stale.pop() for _ in range(min(_AT_ONCE, len(self._stale)))]
                try:
                    self._backend.hub.publish(*await self._backend.store_queue(self._load, some))
                except Refusal:
                    self._stale.update(some)
                    await asyncio.sleep(0.5)

    def _load(self, match_ids: list[str]) -> list[Match]:
        found = []
        for match_id in match_ids:
            with suppress(NotFound, Unreadable):
                found.append(self._backend.store.load(match_id))
        return found


async def _sweep(backend: Backend) -> None:
    while True:
        with suppress(Refusal):  # the next hour will do
            await backend.history_queue(sweep, backend.store)
        await asyncio.sleep(_SWEEP_SECONDS)
