"""Running long work a little at a time, so that other players' work gets in between."""

import time
from typing import TypeVar

from bullcow.core.steps import Steps
from bullcow.web.runtime.backend import Backend

Result = TypeVar("Result")

TURN_SECONDS = 0.02


async def run_in_turns(backend: Backend, steps: Steps[Result]) -> Result:
    while (end := await backend.history_queue(_take_turn, steps)) is None:
        pass
    return end[0]


def _take_turn(steps: Steps[Result]) -> tuple[Result] | None:
    """The result, if the work ends within this turn."""
    deadline = time.monotonic() + TURN_SECONDS
    try:
        while time.monotonic() < deadline:
            next(steps)
    except StopIteration as end:
        return (end.value,)
    return None
