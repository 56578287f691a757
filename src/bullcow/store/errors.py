"""How the database can fail for a while."""

from bullcow.core.errors import TryAgain


class DatabaseFull(TryAgain):
    """The disk has no room for the write."""


def database_busy() -> TryAgain:
    return TryAgain("try_again", "The database is busy. Nothing is lost: try again in a moment.")


def database_locked() -> TryAgain:
    return TryAgain("try_again", "The database is locked. Nothing is lost: try again in a moment.")


def database_full() -> DatabaseFull:
    return DatabaseFull(
        "try_again", "The database is full or failing. Nothing is lost: try again in a moment."
    )


def database_away() -> TryAgain:
    return TryAgain("try_again", "The database is not answering. Nothing is lost: try again in a moment.")
