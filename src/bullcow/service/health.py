"""Whether the database can take a move."""

from contextlib import suppress

from sqlalchemy.exc import IntegrityError

from bullcow.service.settings import Settings
from bullcow.service.store import Store


def check_health(store: Store) -> None:
    """Raises a `Refusal` unless a write succeeds."""
    # A clash means that another server has just made the same write.
    with store.turn_to_write(), suppress(IntegrityError):
        Settings(store.database).set("health_checked_at", str(store.clock()))
