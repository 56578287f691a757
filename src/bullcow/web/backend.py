"""What the routes work with, and the way from the event loop to it."""

from collections.abc import Callable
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
from bullcow.service.thinker import Thinker
from bullcow.web.addresses import Addresses
from bullcow.web.clerk import Clerk
from bullcow.web.hub import Hub
from bullcow.web.lane import Lane
from bullcow.web.limits import Limits

Args = ParamSpec("Args")
Result = TypeVar("Result")


class Backend:
    def __init__(self, database: Database, addresses: Addresses, crowd: int) -> None:
        self.addresses = addresses
        self.store = Store(database)
        self.matches = Matches(self.store)
        self.seats = Seats(self.matches)
        self.duels = Duels(self.matches)
        self.parties = Parties(self.matches)
        self.players = Players(database)
        self.hub = Hub()
        self.database_id = Settings(database).get("database_id")
        # Browsers share cookies between ports, so two servers on one machine need a name each.
        self.cookie = f"bullcow_{self.database_id}"
        self.limits = Limits(crowd)
        self.clerk = Clerk(self.matches)
        # A lane for each kind of work, so that none holds up another.
        self.run = Lane("store", threads=4, most_waiting=20_000, patience=5)
        self._solver, self._thinker = Lane("solver", threads=1, most_waiting=200, patience=30), Thinker()
        self.study = Lane("history", threads=1, most_waiting=200, patience=30)

    async def think(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        """Do solver `work`, a module's own function, in the solver's process."""
        return await self._solver(self._thinker, partial(work, *args, **kwargs))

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
