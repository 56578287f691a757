"""What the routes work with, and the way from the event loop to it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from starlette.requests import HTTPConnection

from bullcow.core.view import View
from bullcow.service import opponent
from bullcow.service.database import Database
from bullcow.service.duels import Duels
from bullcow.service.matches import Matches
from bullcow.service.parties import Parties
from bullcow.service.players import Players
from bullcow.service.seats import Seats
from bullcow.service.settings import Settings
from bullcow.service.store import Store
from bullcow.web.addresses import Addresses
from bullcow.web.hub import Hub

Args = ParamSpec("Args")
Result = TypeVar("Result")


class Backend:
    def __init__(self, database: Database, addresses: Addresses) -> None:
        self.addresses = addresses
        self.store = Store(database)
        self.matches = Matches(self.store)
        self.seats = Seats(self.matches)
        self.duels = Duels(self.matches)
        self.parties = Parties(self.matches)
        self.players = Players(database)
        self.hub = Hub()
        # Browsers share cookies between ports, so two servers on one machine need a name each.
        self.cookie = f"bullcow_{Settings(database).get('database_id')}"
        self._threads = ThreadPoolExecutor(4, "store")
        # One thread bounds the solver's memory, and a queue for it never holds up a guess.
        self._thinker = ThreadPoolExecutor(1, "solver")
        self._student = ThreadPoolExecutor(1, "history")

    async def run(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        """Do `work`, which may wait for the database, off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, partial(work, *args, **kwargs))

    async def study(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        """Do `work` on a whole history, where it holds up neither a guess nor a hint."""
        return await asyncio.get_running_loop().run_in_executor(self._student, partial(work, *args, **kwargs))

    async def think(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        """Do solver `work` off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._thinker, partial(work, *args, **kwargs))

    async def answered(self, view: View, player: str | None) -> View:
        """The view once a computer opponent, if there is one, has made the moves that are due."""
        while opponent.is_due(view):
            match = await self.run(self.store.load, view.id)
            match = await self.run(
                opponent.commit, self.store, match, await self.think(opponent.next_move, match)
            )
            view = self.matches.show(match, player)
        return view


def backend_of(connection: HTTPConnection) -> Backend:
    backend: Backend = connection.app.state.backend
    return backend
