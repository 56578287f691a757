"""Writing to the player. Each `print_` function translates its texts, and gives each a line."""

import os
import sys
import unicodedata
from typing import Protocol

import click

from bullcow.terminal.io.language import translated


class Printer(Protocol):
    def __call__(self, *texts: str) -> None: ...


def is_interactive() -> bool:
    """Whether a person is typing. If not, there are no prompts and no colour."""
    return sys.stdin is not None and sys.stdin.isatty()


def is_dumb_terminal() -> bool:
    return os.environ.get("TERM") in ("dumb", "unknown")


def print_result(*texts: str) -> None:
    """On standard output, where a program may read it."""
    _print(texts, to_stderr=False)


def print_info(*texts: str) -> None:
    """What only a person needs. In a piped game it goes to standard error."""
    _print(texts, to_stderr=not is_interactive())


def print_to_stderr(*texts: str) -> None:
    """Never among the results, since those may be on their way into a file."""
    _print(texts, to_stderr=True)


def print_warning(*texts: str) -> None:
    print_to_stderr(click.style("\n".join(map(translated, texts)), fg="red"))


def print_json(value: object) -> None:
    import json

    click.echo(json.dumps(translated(value)))


def bold(text: str) -> str:
    """Translated and styled, to be printed or to fill a slot."""
    return click.style(translated(text), bold=True)


def accent(text: str) -> str:
    # Green reads on white and on black; yellow, cyan, blue and dim text each fail on one.
    return click.style(translated(text), fg="green")


def symbol(wanted: str, ascii_form: str) -> str:
    """`wanted`, if the terminal's encoding has it."""
    try:
        wanted.encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except UnicodeEncodeError:
        return ascii_form
    return wanted


def screen_width(text: str) -> int:
    """How many columns translated text takes: two for a wide character, none for a mark or a style."""
    shown = (char for char in click.unstyle(text) if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in ("W", "F") else 1 for char in shown)


def _print(texts: tuple[str, ...], *, to_stderr: bool) -> None:
    allows_styles = is_interactive() and not os.environ.get("NO_COLOR") and not is_dumb_terminal()
    # With None, click keeps the styles only if the stream is a terminal.
    click.echo("\n".join(map(translated, texts)), err=to_stderr, color=None if allows_styles else False)
