"""Long work that can be paused, so that a server can serve others between its steps."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")

# A generator that yields wherever it may be paused, and returns its result. It holds no lock and no
# connection while paused, so it can be dropped there, or go on in another thread.
Steps = Generator[None, None, Result]


def finish(steps: Steps[Result]) -> Result:
    """Do all the steps without a pause."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: Result = end.value
            return result
