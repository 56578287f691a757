"""What the routes work with, and the way from the event loop to it."""

from starlette.requests import HTTPConnection

from bullcow.core.match.view import View
from bullcow.service import opponent
from bullcow.service.duels import Duels
from bullcow.service.matches import Matches
from bullcow.service.parties import Parties
from bullcow.service.seats import Seats
from bullcow.store.database import Database
from bullcow.store.matches import Store
from bullcow.store.players import Players
from bullcow.store.settings import Settings
from bullcow.web.http.addresses import Addresses
from bullcow.web.http.limits import Limits
from bullcow.web.runtime.guess_queue import GuessQueue
from bullcow.web.runtime.hub import Hub
from bullcow.web.runtime.solver_process import SolverProcess
from bullcow.web.runtime.work_queue import WorkQueue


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
        self.guess_queue = GuessQueue(self.matches)
        # Each kind of work has a queue of its own, so that short work never waits in line behind long.
        self.store_queue = WorkQueue("store", threads=4)
        self.history_queue = WorkQueue("history", threads=1)
        self.health_queue = WorkQueue("health", threads=1)
        self.quick_solver = SolverProcess("hints and moves", niceness=3)
        self.slow_solver = SolverProcess("reviews and paper games", niceness=15)

    def close(self) -> None:
        self.quick_solver.close()
        self.slow_solver.close()

    async def answered(self, view: View, player: str | None) -> View:
        """The view once a computer opponent, if there is one, has made the moves that are due."""
        while opponent.is_due(view):
            match = await self.store_queue(self.store.load, view.id)
            match = await self.store_queue(
                opponent.commit, self.store, match, await self.quick_solver(opponent.next_move, match)
            )
            view = self.matches.show(match, player)
        return view


def backend_of(connection: HTTPConnection) -> Backend:
    backend: Backend = connection.app.state.backend
    return backend
