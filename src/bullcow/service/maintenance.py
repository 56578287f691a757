"""What a host asks of its database besides games: checks, and clearing away."""

import time
from contextlib import suppress

from bullcow.core.steps import Steps
from bullcow.store.cleanup import delete_unplayed
from bullcow.store.errors import Conflict, database_full
from bullcow.store.matches import Store
from bullcow.store.settings import Settings

# A full database may still have room for one small row, so a failed move fails the check for this long.
_FULL_FOR_SECONDS = 30


class Maintenance:
    def __init__(self, store: Store) -> None:
        self._store = store

    def check_health(self) -> None:
        """Raise a `Refusal` unless a write succeeds."""
        database = self._store.database
        if database.full_at is not None and time.monotonic() - database.full_at < _FULL_FOR_SECONDS:
            raise database_full()
        # A conflict means that another server has just made the same write.
        with suppress(Conflict):
            Settings(database).set("health_checked_at", str(self._store.clock()))

    def migrate(self) -> None:
        """For a file that another release may have written to. It refuses a newer release's."""
        self._store.database.migrate()

    def forget_cached(self) -> None:
        """For a file that has been replaced, so that nothing that was read from it can be trusted."""
        self._store.cache.clear()
        self._store.database.close()  # The next use connects again.

    def delete_unplayed_matches(self) -> Steps[int]:
        return delete_unplayed(self._store)
