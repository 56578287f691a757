"""What the routes work with: the use cases, and the queues that keep them off the event loop."""

import asyncio
from typing import TypeVar
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection

from bullcow.core.steps import Steps
from bullcow.operations.host import advance
from bullcow.operations.table import SolverWork
from bullcow.service.services import Services
from bullcow.web.http.addresses import Addresses
from bullcow.web.http.limits import Limits
from bullcow.web.runtime.guess_queue import GuessQueue
from bullcow.web.runtime.hub import Hub
from bullcow.web.runtime.solver_process import SolverProcess
from bullcow.web.runtime.work_queue import WorkQueue

Result = TypeVar("Result")

_TURN_SECONDS = 0.02


class Backend:
    def __init__(self, services: Services, addresses: Addresses, crowd: int) -> None:
        self.services = services
        self.addresses = addresses
        self.database_id = services.settings.get("database_id")
        # Browsers share cookies between ports, so two servers on one machine need a name each.
        self.cookie = f"bullcow_{self.database_id}"
        self.limits = Limits(crowd)
        self.hub = Hub()
        # Each kind of work has a queue of its own, so that short work is never in line behind long.
        # They still share the interpreter, the processor and the database's write lock.
        self.guess_queue = GuessQueue(services.matches)
        self.store_queue = WorkQueue("store", threads=4)
        # Tokens have their own queue: until they are known, a whole school is one caller, and gets one turn.
        self.players_queue = WorkQueue("players", threads=2)
        self.health_queue = WorkQueue("health", threads=1)
        self._steps_queue = WorkQueue("long work", threads=1)
        self._locks: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self.solvers: dict[SolverWork, SolverProcess] = {
            "hints": SolverProcess("hints and moves", niceness=10),
            "reviews": SolverProcess("reviews and paper games", niceness=15),
            "puzzles": SolverProcess("puzzles", niceness=10),
        }

    def close(self) -> None:
        for solver in self.solvers.values():
            solver.close()

    async def run_in_turns(self, steps: Steps[Result]) -> Result:
        """Do long work a little at a time, so that other players' work gets in between."""
        while (end := await self._steps_queue(advance, steps, _TURN_SECONDS)) is None:
            pass
        return end[0]

    async def in_turns_for(self, player: str, kind: str, steps: Steps[Result]) -> Result:
        """Run a player's jobs of one `kind` one at a time.

        Each holds a whole history in memory, and two imports at once could exceed the limits.
        """
        async with self._locks.setdefault((player, kind), asyncio.Lock()):
            return await self.run_in_turns(steps)


def backend_of(connection: HTTPConnection) -> Backend:
    backend: Backend = connection.app.state.backend
    return backend
