"""Refusals that come from the store rather than from the rules."""

from bullcow.core.errors import Refusal


class Unwritable(Refusal):
    """The database cannot be created or written where it is."""


class TryAgain(Refusal):
    """The database is locked, full or away. Nothing was half written."""


class DatabaseFull(TryAgain):
    """The disk has no room for the write."""


class UnknownPlayer(Refusal):
    """The call needs a player's token, and has none that is known here."""


class TooMany(Refusal):
    """A limit on how much or how often has been reached."""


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
