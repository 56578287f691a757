"""Asking for the number that a player sets for others."""

from collections.abc import Callable
from functools import partial

from bullcow.core.drawing import draw
from bullcow.core.errors import InvalidCode
from bullcow.core.rules import Rules
from bullcow.terminal.io.lines import QUIT, read_line, word_of
from bullcow.terminal.io.output import interactive, warn

PROMPT = "Your secret number (hidden; Enter alone draws one) > "
_CAUSES = {
    "repeated_digit": "A digit repeats: all digits must differ.",
    "digit_out_of_range": "A digit is out of range for these rules.",
}
_read_hidden = partial(read_line, hidden=True)


class BadSecret(InvalidCode):
    """A piped line was to be a secret, and cannot be."""


def ask_secret(rules: Rules, read: Callable[[str], str | None] = _read_hidden) -> str | None:
    """A legal number, or None if the player leaves. Piped, a bad one is an error: the next line is a move."""
    while (line := read(PROMPT)) is not None and word_of(line) not in QUIT:
        try:
            return rules.parse(line) if word_of(line) else draw(rules)
        except InvalidCode as refusal:
            # Neither the line nor a digit of it is repeated: the next try will be much the same.
            cause = _CAUSES.get(refusal.code, refusal.message)
            if not interactive():
                raise BadSecret(refusal.code, f"That cannot be the secret. {cause}") from None
            warn(cause)
    return None
