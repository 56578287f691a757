"""Options that several commands share."""

import os
import re
from collections.abc import Callable
from functools import wraps
from typing import NamedTuple

import click

from bullcow.core.rules import LENGTHS, Rules
from bullcow.terminal.io.language import NAMED

Command = Callable[..., None]
_DEFAULT = Rules.named()


class AskedRules(NamedTuple):
    """What the options say. Each is None when not given."""

    name: str | None
    digits: int | None
    symbols: int | None

    @property
    def is_empty(self) -> bool:
        return self == (None, None, None)

    @property
    def rules(self) -> Rules:
        """The rules, with the defaults for what was not given."""
        symbols = _DEFAULT.symbols if self.symbols is None else self.symbols
        name = self.name or (_DEFAULT.name if symbols == _DEFAULT.symbols else "classic")
        return Rules(name, _DEFAULT.digits if self.digits is None else self.digits, symbols)


def rules_options(
    default_name: str = _DEFAULT.name, default_digits: str = str(_DEFAULT.digits)
) -> Callable[[Command], Command]:
    """`--rules`, `--digits` and `--symbols`, passed together as `asked`.

    The arguments are how `--help` describes the defaults.
    """

    def decorate(command: Command) -> Command:
        @click.option(
            "--rules",
            "name",
            type=click.Choice(list(LENGTHS), case_sensitive=False),
            metavar="NAME",
            help=f"One of {', '.join(LENGTHS)}. Default: {default_name}.",
        )
        @click.option("--digits", type=int, metavar="N", help=f"How many digits. Default: {default_digits}.")
        @click.option(
            "--symbols", type=int, metavar="N", help="Play classic or repeats with the digits 1 to N."
        )
        @wraps(command)
        def with_rules(name: str | None, digits: int | None, symbols: int | None, **others: object) -> None:
            command(asked=AskedRules(name, digits, symbols), **others)

        return with_rules

    return decorate


def language_option(command: click.Command) -> click.Command:
    help_text = (
        "The language, such as es, ja, ko, ru, zh or zh-TW. Default: the locale's; in a pipe, English."
    )
    return click.option(
        "--lang", metavar="TAG", expose_value=False, is_eager=True, callback=_set_language, help=help_text
    )(command)


def _set_language(context: click.Context, option: click.Parameter, tag: str | None) -> None:
    if tag is None:
        return
    from bullcow.language import all_languages, choose_language

    if choose_language([tag]).tag == "en" and not re.match(r"en\b|en_", tag.lower()):
        raise click.BadParameter(f"Choose from {', '.join(each.tag for each in all_languages())}.")
    os.environ[NAMED] = tag  # Any process that this one starts then has the language too.


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


name_option = click.option("--name", "player", default="", metavar="NAME", help="What the others call you.")
