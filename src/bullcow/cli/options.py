"""Options that several commands share."""

from collections.abc import Callable
from typing import TypeVar

import click

from bullcow.core.rules import LENGTHS, Rules

Command = TypeVar("Command", bound=Callable[..., object])
_DEFAULT = Rules.named()


def rules_options(
    default_name: str = _DEFAULT.name, default_digits: str = str(_DEFAULT.digits)
) -> Callable[[Command], Command]:
    """`--rules` and `--digits`, passed as `name` and `digits`: None when not given.

    The arguments are how `--help` describes the defaults.
    """
    name = click.option(
        "--rules",
        "name",
        type=click.Choice(list(LENGTHS), case_sensitive=False),
        metavar="NAME",
        help=f"One of {', '.join(LENGTHS)}. Default: {default_name}.",
    )
    digits = click.option(
        "--digits", type=int, metavar="N", help=f"How many digits. Default: {default_digits}."
    )
    return lambda command: name(digits(command))


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def chosen_rules(name: str | None, digits: int | None) -> Rules:
    """The rules that the options name, with the defaults for what was not given."""
    return Rules.named(name or _DEFAULT.name, _DEFAULT.digits if digits is None else digits)


name_option = click.option("--name", "player", default="", metavar="NAME", help="What the others call you.")
