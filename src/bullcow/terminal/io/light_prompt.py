"""A prompt from the standard library: for dumb terminals, and where prompt_toolkit starts too slowly."""

from contextlib import suppress
from getpass import getpass

import click

from bullcow.terminal.io.output import is_dumb_terminal

_ERASE_LINE_ABOVE = "\x1b[A\x1b[2K"


def ask(prompt: str, *, hidden: bool = False) -> str:
    """Read one line. Raise `EOFError` on Ctrl-D and `KeyboardInterrupt` on Ctrl-C."""
    _let_tab_submit()
    try:
        line = getpass(prompt) if hidden else input(prompt)
    except UnicodeDecodeError:  # getpass opens the terminal itself, and decodes strictly.
        click.echo()
        line = "\ufffd"
    except (EOFError, KeyboardInterrupt):
        click.echo()
        raise
    if not is_dumb_terminal():
        click.echo(_ERASE_LINE_ABOVE, nl=False)
    return line


def _let_tab_submit() -> None:
    with suppress(ImportError):  # Windows has no readline.
        import readline

        libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I ed-newline" if libedit else "tab: accept-line")
