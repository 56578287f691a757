"""Deleting matches that nobody ever played in."""

from itertools import groupby

from sqlalchemy import ColumnElement, exists, select

from bullcow.core.errors import Unreadable
from bullcow.core.match import codec
from bullcow.core.match.codec import SavedMove
from bullcow.core.match.moves import GiveUp, Guess
from bullcow.core.steps import Steps
from bullcow.store.matches import Store
from bullcow.store.schema import games, matches, moves

IDLE_DAYS = 30
_MATCHES_PER_WRITE = 200  # Writes are short, so that players never wait long for one.


def delete_unplayed(store: Store) -> Steps[int]:
    """Delete the matches with no guess, no giving up, and no move of any kind for `IDLE_DAYS`."""
    idle_and_unplayed = _idle_and_unplayed(int(store.clock()) - IDLE_DAYS * 24 * 3600)
    with store.database.connect() as connection:
        found = connection.scalars(select(matches.c.id).where(idle_and_unplayed)).all()
    deleted = 0
    for start in range(0, len(found), _MATCHES_PER_WRITE):
        yield
        some = moves.c.match_id.in_(found[start : start + _MATCHES_PER_WRITE])
        query = select(moves.c.match_id, moves.c.number, moves.c.at, moves.c.move).where(some)
        with store.database.connect() as connection:
            rows = connection.execute(query.order_by(moves.c.match_id)).all()
        confirmed = [
            match_id
            for match_id, own in groupby(rows, lambda row: row[0])
            if _nobody_played(match_id, [SavedMove(*move) for _, *move in own])
        ]
        with store.database.transaction() as connection:
            delete = matches.delete().where(matches.c.id.in_(confirmed), idle_and_unplayed)
            deleted += connection.execute(delete).rowcount
    return deleted


def _idle_and_unplayed(cutoff: int) -> ColumnElement[bool]:
    played = exists().where(games.c.match_id == matches.c.id, games.c.begun | (games.c.status == "gave_up"))
    moved = exists().where(moves.c.match_id == matches.c.id, moves.c.at >= cutoff)
    return (matches.c.created_at < cutoff) & ~played & ~moved


def _nobody_played(match_id: str, saved: list[SavedMove]) -> bool:
    """The moves are read, since the index lacks a removed player's board. An unreadable match is kept."""
    try:
        return not any(isinstance(codec.read_move(match_id, each), Guess | GiveUp) for each in saved)
    except Unreadable:
        return False
