"""One line of progress on a terminal's standard error, wiped at the end."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

import click

from bullcow.terminal.io.output import is_dumb_terminal

_WIDTH = 50


@contextmanager
def progress_line(*, is_wanted: bool = True) -> Iterator[Callable[[str], None]]:
    """Yield a function that shows a text, with the time so far."""
    if not is_wanted or sys.stderr is None or not sys.stderr.isatty() or is_dumb_terminal():
        yield lambda text: None
        return
    started, shown = monotonic(), ""

    def show(text: str) -> None:
        nonlocal shown
        if text != shown:
            click.echo(f"\r{text:{_WIDTH}}\r", nl=False, err=True)
            shown = text

    show("Getting ready...")
    try:
        yield lambda text: show(f"{text}, {monotonic() - started:.0f} s")
    finally:
        show("")
