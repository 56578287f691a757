"""The server as a host of operations: it tells callers apart, and keeps their work off the event loop."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from starlette.requests import HTTPConnection

from bullcow.core.match.view import View
from bullcow.core.steps import Steps
from bullcow.operations.host import Host, Link
from bullcow.operations.limits import SOLVER_SECONDS, RateLimit
from bullcow.operations.table import SolverWork
from bullcow.records.history_file import SERVER_LIMITS
from bullcow.records.links.text import PATH as LINK_PATH
from bullcow.service.play.matches import GuessRequest
from bullcow.web.http.deadlines import extend_deadline
from bullcow.web.http.languages import current_language
from bullcow.web.routes import identity
from bullcow.web.runtime.backend import backend_of

Args = ParamSpec("Args")
Result = TypeVar("Result")


class ServerHost(Host):
    history_limits = SERVER_LIMITS

    def __init__(self, connection: HTTPConnection, solver: SolverWork | None = None) -> None:
        self._connection, self._backend, self._solver = connection, backend_of(connection), solver
        super().__init__(self._backend.services, language=current_language.get())

    async def caller(self) -> str | None:
        return await identity.caller(self._connection)

    async def player(self) -> str:
        return await identity.player(self._connection)

    async def store(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        return await self._backend.store_queue(work, *args, **kwargs)

    async def store_in_steps(self, steps: Steps[Result], one_at_a_time: str | None = None) -> Result:
        if one_at_a_time is None:
            return await self._backend.run_in_turns(steps)
        return await self._backend.in_turns_for(await self.player(), one_at_a_time, steps)

    async def guess(self, request: GuessRequest) -> View:
        if not self.services.matches.is_cached(request.match_id):
            # Replaying a long match in the queue of guesses would hold up everyone's.
            await self.store(self.services.matches.view, request.player, request.match_id)
        return await self._backend.guess_queue.guess(request)

    async def solve(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        # The deadline is extended, since any move may turn out to need the computer's reply.
        extend_deadline(SOLVER_SECONDS)
        return await self._backend.solvers[self._solver or "hints"](work, *args, **kwargs)

    async def spend(self, limit: RateLimit, cost: float = 1) -> None:
        self._backend.limits.spend(limit, self._connection, await self.caller(), cost)

    def link_to(self, path: str) -> Link:
        base, warning = self._backend.addresses.for_invitation(self._connection)
        return Link(f"{base}/#{path}" if path.startswith(LINK_PATH) else base + path, warning)

    @property
    def token(self) -> str:
        return identity.token_of(self._connection)
