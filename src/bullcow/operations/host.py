"""What an operation needs from the program that runs it."""

import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, ParamSpec, TypeVar

from bullcow.core.match.view import View
from bullcow.core.steps import Steps, finish
from bullcow.language import ENGLISH, Language
from bullcow.operations.limits import RateLimit
from bullcow.records.history_file import HistoryLimits
from bullcow.service.play.matches import GuessRequest
from bullcow.service.players import TERMINAL
from bullcow.service.services import Services

Args = ParamSpec("Args")
Result = TypeVar("Result")


@dataclass
class Link:
    url: str
    warning: str | None  # why the link will not work on other devices, and what to do


class Host:
    """The host of one call. This one has one player and does all work at once, as a terminal needs.

    A server overrides the methods, to tell its callers apart and to keep each from holding up the rest.
    """

    history_limits: HistoryLimits | None = None  # on what one player imports

    def __init__(self, services: Services, player: str = TERMINAL, language: Language = ENGLISH) -> None:
        self.services, self.language, self._player = services, language, player

    async def caller(self) -> str | None:
        """The player who is asking, or None for a stranger."""
        return self._player

    async def player(self) -> str:
        """The player who is asking. A stranger is refused."""
        return self._player

    async def store(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        """Do short work on the database. What it writes is safe once this returns."""
        return work(*args, **kwargs)

    async def store_in_steps(self, steps: Steps[Result], one_at_a_time: str | None = None) -> Result:
        """Do long work on the database. A player's calls with the same `one_at_a_time` never overlap."""
        return await self.store(finish, steps)

    async def guess(self, request: GuessRequest) -> View:
        """A guess has a method of its own, so that a server can commit many together."""
        return await self.store(self.services.matches.guess, *request)

    async def solve(self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs) -> Result:
        """Do solver work. It may run in another process, so `work` is a module's own function.

        It gets clues and never a match, and changes nothing.
        """
        return work(*args, **kwargs)

    async def spend(self, limit: RateLimit, cost: float = 1) -> None:
        """Count against the caller's allowance, or refuse. A negative cost is a refund."""

    def link_to(self, path: str) -> Link:
        """A link to that page, for other people."""
        return Link(path, None)

    @property
    def token(self) -> str:
        """The token that the caller identified themselves with."""
        return ""


def advance(steps: Steps[Result], seconds: float) -> tuple[Result] | None:
    """Do steps for about that long. The result comes in a tuple, if the work has ended."""
    deadline = time.monotonic() + seconds
    try:
        while time.monotonic() < deadline:
            next(steps)
    except StopIteration as end:
        return (end.value,)
    return None


def run_now(call: Coroutine[Any, Any, Result]) -> Result:
    """The result of an operation on a plain `Host`, which never waits, and so needs no event loop."""
    try:
        call.send(None)
    except StopIteration as end:
        result: Result = end.value
        return result
    raise RuntimeError("This host waits, so its operations need an event loop.")
