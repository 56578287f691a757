"""What Python asks of the worker that it runs in. worker.js provides it."""

from typing import Any, Literal, Protocol

StorageFailure = Literal["full", "refused", "overtaken"]


class Bridge(Protocol):
    has_solver: bool

    async def lock(self) -> Literal["same", "changed", "replaced"] | StorageFailure:
        """Wait until no other worker uses the database's file, and bring it level with what is stored."""

    async def save(self) -> Literal["saved"] | StorageFailure:
        """Store what has been written to the file: all of it, or none."""

    def unlock(self) -> None: ...

    async def load_extras(self) -> None:
        """Install the libraries that a game alone does without."""

    async def solve(self, job: str) -> Any:
        """Have the coach's worker pass `job` to `Worker.run_job`, and return its answer."""
