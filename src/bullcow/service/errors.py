"""Refusals that come from the store rather than from the rules."""

from bullcow.core.errors import Refusal


class Unwritable(Refusal):
    """The database cannot be created or written where it is."""


class TryAgain(Refusal):
    """The database is locked, full or away. Nothing was half written."""


class UnknownPlayer(Refusal):
    """The call needs a player's token, and has none that is known here."""


class TooMany(Refusal):
    """A limit on how much or how often has been reached."""


def try_again(cause: str) -> TryAgain:
    return TryAgain("try_again", f"The database is {cause}. Nothing is lost: try again in a moment.")
