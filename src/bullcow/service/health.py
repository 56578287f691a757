"""Whether the database can take a move."""

from contextlib import suppress

from sqlalchemy.exc import IntegrityError

from bullcow.store.errors import database_full
from bullcow.store.matches import Store
from bullcow.store.settings import Settings

# A full database may still have room for one small row, so a failed move is believed for a while.
_FULL_FOR_SECONDS = 30


def check_health(store: Store) -> None:
    """Raises a `Refusal` unless a write succeeds."""
    if store.full_at is not None and store.clock() - store.full_at < _FULL_FOR_SECONDS:
        raise database_full()
    # A clash means that another server has just made the same write.
    with store.turn_to_write(), suppress(IntegrityError):
        Settings(store.database).set("health_checked_at", str(store.clock()))
