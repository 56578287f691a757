"""Asking for the number that a player sets for others."""

from collections.abc import Callable
from functools import partial

from bullcow.core.drawing import draw
from bullcow.core.errors import InvalidCode
from bullcow.core.message import Message, sentences
from bullcow.core.rules import Rules
from bullcow.terminal.io.lines import QUIT, as_command, read_line
from bullcow.terminal.io.output import is_interactive, print_warning

_PROMPT = Message("Your secret number (hidden; Enter alone draws one) > ")
# The usual refusals name a digit, which would give part of the next try away.
_CAUSES_WITHOUT_DIGITS = {
    "repeated_digit": Message("A digit repeats: all digits must differ."),
    "digit_out_of_range": Message("A digit is out of range for these rules."),
}
_read_hidden = partial(read_line, hidden=True)


class BadSecret(InvalidCode):
    """A piped line that should have been a secret is not a legal one."""


def ask_secret(rules: Rules, read: Callable[[str], str | None] = _read_hidden) -> str | None:
    """A legal number, or None if the player leaves. In a pipe a bad one is an error, since a move follows."""
    while (line := read(_PROMPT)) is not None and as_command(line) not in QUIT:
        try:
            return rules.parse(line) if as_command(line) else draw(rules)
        except InvalidCode as refusal:
            cause = _CAUSES_WITHOUT_DIGITS.get(refusal.code, refusal.translatable)
            if not is_interactive():
                text = sentences(Message("That cannot be the secret."), cause)
                raise BadSecret(refusal.code, text) from None
            print_warning(cause)
    return None
