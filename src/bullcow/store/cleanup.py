"""Clearing away matches that nobody ever played in."""

from sqlalchemy import exists, or_, select

from bullcow.store.matches import Store
from bullcow.store.schema import matches, moves

IDLE_DAYS = 30
_AT_ONCE = 200  # so that players wait for no long write


def sweep(store: Store) -> int:
    """Delete those with no guess and no giving up, and no move of any kind for `IDLE_DAYS`."""
    cutoff = int(store.clock()) - IDLE_DAYS * 24 * 3600
    played = (moves.c.move.startswith(f'{{"move":"{kind}"') for kind in ("Guess", "GiveUp"))
    alive = exists().where(moves.c.match_id == matches.c.id, or_(moves.c.at >= cutoff, *played))
    unplayed = (matches.c.created_at < cutoff) & ~alive
    with store.database.connect() as connection:
        found = connection.scalars(select(matches.c.id).where(unplayed)).all()
    cleared = 0
    for start in range(0, len(found), _AT_ONCE):
        with store.turn_to_write(), store.database.connect() as connection:
            some = matches.c.id.in_(found[start : start + _AT_ONCE])
            cleared += connection.execute(matches.delete().where(some, unplayed)).rowcount
            connection.commit()
    return cleared
