"""The ways in which a write can fail, and succeed when tried again."""

from bullcow.core.errors import TryAgain
from bullcow.core.message import Message


class Conflict(Exception):
    """Another writer has taken a key that the write needed. Nothing was written."""


class DatabaseFull(TryAgain):
    """The disk has no room for the write."""


def database_busy() -> TryAgain:
    return TryAgain("try_again", Message("The database is busy. Nothing is lost: try again in a moment."))


def database_locked() -> TryAgain:
    return TryAgain("try_again", Message("The database is locked. Nothing is lost: try again in a moment."))


def database_full() -> DatabaseFull:
    return DatabaseFull(
        "try_again", Message("The database is full or failing. Nothing is lost: try again in a moment.")
    )


def database_away() -> TryAgain:
    return TryAgain(
        "try_again", Message("The database is not answering. Nothing is lost: try again in a moment.")
    )
