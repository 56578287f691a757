"""Opening the terminal player's database, and coming back to a game in it."""

import shlex
from collections.abc import Iterator
from contextlib import closing, contextmanager

from bullcow.core.errors import Unwritable
from bullcow.core.message import Message
from bullcow.core.rules import Rules
from bullcow.service.services import Services
from bullcow.terminal.io.output import print_warning, unbroken


@contextmanager
def open_services() -> Iterator[Services]:
    """The database in the data folder or, where that cannot be written, one that is not saved."""
    try:
        services = Services.open()
    except Unwritable as refusal:
        print_warning(
            refusal.translatable,
            Message(
                "You can play, but nothing will be saved. Set {variable} to save elsewhere.",
                variable="BULLCOW_HOME",
            ),
        )
        services = Services.in_memory()
    with closing(services):
        yield services


def command_to_resume(rules: Rules, command: list[str], options: dict[str, str | None]) -> str:
    """What to type to resume a game, leaving out options that have their default."""
    usual = Rules.named()
    given = {
        "--rules": None if rules.name == usual.name else rules.name,
        "--digits": None if rules.digits == usual.digits else str(rules.digits),
        "--symbols": None if rules.symbols == usual.symbols else str(rules.symbols),
        **options,
    }
    words = (word for name, value in given.items() if value is not None for word in (name, value))
    return unbroken(shlex.join(["bullcow", *command, *words]))
