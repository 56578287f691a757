"""Using a database whose file is a copy of what the browser stores, and which other tabs use too."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bullcow.browser.bridge import Bridge
from bullcow.core.errors import Refusal, TryAgain, Unreadable, Unwritable
from bullcow.core.message import Message
from bullcow.service.services import Services


class SavedGames:
    def __init__(self, path: str, bridge: Bridge) -> None:
        self._path, self._bridge = path, bridge
        self._turns = asyncio.Lock()
        self._services: Services | None = None
        self._is_checked = False

    async def services(self) -> Services:
        if self._services:
            return self._services
        async with self.in_use() as services:
            return services

    @asynccontextmanager
    async def in_use(self) -> AsyncIterator[Services]:
        """The block sees all that is stored, and what it commits is stored before it ends."""
        async with self._turns:
            try:
                state = _unless_failed(await self._bridge.lock())
                self._is_checked &= state == "same"
                if self._services and state == "replaced":
                    self._services.maintenance.forget_cached()
                try:
                    yield await self._opened()
                finally:
                    _unless_failed(await self._bridge.save())
            finally:
                self._bridge.unlock()

    async def _opened(self) -> Services:
        try:
            try:
                return self._open()
            except ModuleNotFoundError:
                # Only another release's database needs Alembic, so it is among the extras.
                await self._bridge.load_extras()
                return self._open()
        except Unreadable as refusal:
            raise _NEWER if refusal.code == "newer_format" else refusal from None

    def _open(self) -> Services:
        """Another tab may run another release, so its changes call for a look at the schema."""
        if self._services is None:
            self._services = Services.open(self._path)
        elif not self._is_checked:
            self._services.maintenance.migrate()
        self._is_checked = True
        return self._services


_NEWER = Unreadable(
    "newer_format",
    Message(
        "A newer version of the game has saved your games here. Close its other tabs, and reload this one."
    ),
)
_FAILURES: dict[str, tuple[type[Refusal], str, Message]] = {
    "full": (
        Unwritable,
        "storage_full",
        Message("This device has no room to save that, so it did not count. Free some space, and try again."),
    ),
    "refused": (
        Unwritable,
        "storage_refused",
        Message(
            "This browser does not let the game save anything. Allow this site to keep data, and try again."
        ),
    ),
    "overtaken": (
        TryAgain,
        "try_again",
        Message("Another tab saved at the same moment, so that did not count. Try again."),
    ),
}


def _unless_failed(outcome: str) -> str:
    if outcome in _FAILURES:
        kind, code, message = _FAILURES[outcome]
        raise kind(code, message)
    return outcome
