"""Writing to the player."""

import os
import sys

import click


def interactive() -> bool:
    """Whether a person is typing. If not, there are no prompts and no colour."""
    return sys.stdin is not None and sys.stdin.isatty()


def say(text: str = "") -> None:
    """Print a result."""
    click.echo(text, color=_colour())


def note(text: str = "") -> None:
    """Print what a person wants to know, but a program that reads the results does not."""
    click.echo(text, err=not interactive(), color=_colour())


def warn(text: str) -> None:
    click.echo(click.style(text, fg="red"), err=True, color=_colour())


def strong(text: str) -> str:
    return click.style(text, bold=True)


def accent(text: str) -> str:
    # Green reads on white and on black; yellow, cyan, blue and dim text each fail on one.
    return click.style(text, fg="green")


def symbol(wanted: str, ascii_form: str) -> str:
    """`wanted`, if the terminal's encoding has it."""
    try:
        wanted.encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except UnicodeEncodeError:
        return ascii_form
    return wanted


def dumb_terminal() -> bool:
    return os.environ.get("TERM") in ("dumb", "unknown")


def _colour() -> bool | None:
    """None leaves it to click, which keeps styles only on the way to a terminal."""
    return None if interactive() and not os.environ.get("NO_COLOR") and not dumb_terminal() else False


def remark(text: str) -> None:
    """Print on standard error what must not get into a result."""
    click.echo(text, err=True, color=_colour())


def say_json(value: object) -> None:
    import json

    click.echo(json.dumps(value))
