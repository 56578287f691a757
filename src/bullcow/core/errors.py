"""The kinds of refusal. The message is fit to show a player; the code is stable, for programs."""

from bullcow.core.message import Message


class Refusal(ValueError):
    """Something was refused, and nothing changed.

    Programs get plain English from `message`, `args` and `str`. Whatever is shown to a player must be made
    from `translatable`.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, str(message))
        self.code = code
        self.message = str(message)
        self.translatable = message

    def __str__(self) -> str:
        return self.message


class InvalidRules(Refusal):
    """There is no such rule set, or it does not have that length or that many symbols."""


class InvalidCode(Refusal):
    """The text is not a legal guess or secret."""


class IllegalMove(Refusal):
    """The move is well formed, but the game is in no state for it."""


class RepeatedGuess(Refusal):
    """The guess is on the board already, in `row`."""

    def __init__(self, guess: str, row: int) -> None:
        super().__init__(
            "repeated_guess", Message("{guess} was already tried: see row {row}.", guess=guess, row=row)
        )
        self.args = (guess, row)  # Pickling calls the constructor with these.
        self.row = row


class NotAllowed(Refusal):
    """The move is someone else's to make."""


class NotFound(Refusal):
    """There is no such thing, or the caller may not know of it."""


class Unreadable(Refusal):
    """Stored data is damaged, or was written by a newer release."""


class Unwritable(Refusal):
    """The database cannot be created or written where it is."""


class TryAgain(Refusal):
    """The database or the solver cannot do it now. Nothing was half written."""


class UnknownPlayer(Refusal):
    """The call needs a player's token, and has none that is known here."""


class TooMany(Refusal):
    """A limit on how much or how often has been reached."""
