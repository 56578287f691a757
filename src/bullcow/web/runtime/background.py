"""What a server does besides answering: passing on moves to sockets, and deleting unplayed matches."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bullcow.core.errors import Refusal
from bullcow.service.together.updates import Update
from bullcow.web.runtime.backend import Backend

_CLEANUP_EVERY_SECONDS = 3600
_MATCHES_PER_LOAD = 50


@asynccontextmanager
async def background_work(backend: Backend) -> AsyncIterator[None]:
    loop, stop, relay = asyncio.get_running_loop(), threading.Event(), _Relay(backend)
    updates = backend.services.updates

    def changed_here(changed: list[Update]) -> None:
        loop.call_soon_threadsafe(backend.hub.publish, changed)

    def changed_elsewhere(match_id: str | None) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(relay.mark_stale, match_id)

    threading.Thread(
        target=updates.listen_to_other_servers, args=(changed_elsewhere, stop), daemon=True
    ).start()
    tasks = [asyncio.create_task(relay.run()), asyncio.create_task(_clean_up(backend))]
    try:
        with updates.after_each_commit(changed_here):
            yield
    finally:
        stop.set()
        backend.close()
        for task in tasks:
            task.cancel()


class _Relay:
    """This loads the matches that other servers have changed, for the sockets open on this one."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._stale: set[str] = set()
        self._marked = asyncio.Event()

    def mark_stale(self, match_id: str | None) -> None:
        """None stands for every match."""
        watched = self._backend.hub.watched
        self._stale |= set(watched) if match_id is None else watched & {match_id}
        self._marked.set()

    async def run(self) -> None:
        backend = self._backend
        while await self._marked.wait():
            self._marked.clear()
            while self._stale:
                some = [self._stale.pop() for _ in range(min(_MATCHES_PER_LOAD, len(self._stale)))]
                try:
                    backend.hub.publish(
                        await backend.store_queue(backend.services.updates.latest_of_each, some)
                    )
                except Refusal:
                    self._stale.update(some)
                    await asyncio.sleep(0.5)


async def _clean_up(backend: Backend) -> None:
    while True:
        with suppress(Refusal):  # The next hour's try will do instead.
            await backend.run_in_turns(backend.services.maintenance.delete_unplayed_matches())
        await asyncio.sleep(_CLEANUP_EVERY_SECONDS)
