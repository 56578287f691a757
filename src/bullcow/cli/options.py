"""Options that several commands share."""

from collections.abc import Callable
from typing import TypeVar

import click

from bullcow.core.rules import LENGTHS, Rules

Command = TypeVar("Command", bound=Callable[..., object])
_USUAL = Rules.named()


def rules_options(
    usual_name: str = _USUAL.name, usual_digits: str = str(_USUAL.digits)
) -> Callable[[Command], Command]:
    """`--rules` and `--digits`, passed as `name` and `digits`: None when not given.

    The arguments tell the reader of `--help` what happens then.
    """
    name = click.option(
        "--rules",
        "name",
        type=click.Choice(list(LENGTHS), case_sensitive=False),
        metavar="NAME",
        help=f"One of {', '.join(LENGTHS)}. Default: {usual_name}.",
    )
    digits = click.option(
        "--digits", type=int, metavar="N", help=f"How many digits. Default: {usual_digits}."
    )
    return lambda command: name(digits(command))


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def chosen_rules(name: str | None, digits: int | None) -> Rules:
    """The rules that the options name, with the usual ones for what was not given."""
    return Rules.named(name or _USUAL.name, _USUAL.digits if digits is None else digits)


name_option = click.option("--name", "player", default="", metavar="NAME", help="What the others call you.")
