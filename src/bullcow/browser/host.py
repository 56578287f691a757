"""A worker as a host of operations: one player, a saved database, and a solver here or in another worker."""

import pickle
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from bullcow.browser.bridge import Bridge
from bullcow.browser.saving import SavedGames
from bullcow.core.steps import Steps
from bullcow.language import Language
from bullcow.operations.host import Host, Link, advance
from bullcow.service.services import Services

Args = ParamSpec("Args")
Result = TypeVar("Result")

# Long work lets go of the database this often, so that a guess in another tab can get in.
_TURN_SECONDS = 0.15


class BrowserHost(Host):
    def __init__(
        self,
        services: Services,
        player: str,
        language: Language,
        saved: SavedGames,
        bridge: Bridge,
        address: str,
    ) -> None:
        super().__init__(services, player, language)
        self._saved, self._bridge, self._address = saved, bridge, address

    async def store(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        async with self._saved.in_use():
            return work(*args, **kwargs)

    async def store_in_steps(self, steps: Steps[Result], one_at_a_time: str | None = None) -> Result:
        while (end := await self.store(advance, steps, _TURN_SECONDS)) is None:
            pass
        return end[0]

    async def solve(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        job = partial(work, *args, **kwargs)
        if self._bridge.has_solver:
            return job()
        result: Result = pickle.loads(bytes.fromhex(await self._bridge.solve(pickle.dumps(job).hex())))
        return result

    def link_to(self, path: str) -> Link:
        return Link(f"{self._address}#{path}", None)
