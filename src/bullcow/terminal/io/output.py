"""Writing to the player. Each `print_` function translates its texts, and gives each a line.

On a screen, a `Message`, a `Paragraph` and any warning are wrapped at words. Other text, such as a table's
line, is not, and nor is anything on its way to a pipe or a file.
"""

import os
import sys
from contextlib import suppress
from typing import Protocol, Self, TextIO

import click

from bullcow.core.message import Message
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.wrapping import FIXED_SPACE, wrap

_USUAL_SIZE = os.terminal_size((80, 24))
_MAX_PROSE_COLUMNS = 100  # Longer lines are hard to read.


class Printer(Protocol):
    def __call__(self, *texts: str) -> None: ...


class Paragraph(str):
    """Translated prose, after `lead`. Where it wraps, its later lines are indented by `hanging` columns."""

    hanging: int

    def __new__(cls, text: str, lead: str = "", hanging: int = 0) -> Self:
        paragraph = super().__new__(cls, lead + translated(text))
        paragraph.hanging = hanging
        return paragraph


def is_interactive() -> bool:
    """Whether a person is typing. If not, there are no prompts and no colour."""
    return sys.stdin is not None and sys.stdin.isatty()


def is_dumb_terminal() -> bool:
    return os.environ.get("TERM") in ("dumb", "unknown")


def print_result(*texts: str) -> None:
    """Print on standard output, where a program may read it."""
    _print(texts, to_stderr=False)


def print_info(*texts: str) -> None:
    """Print what only a person needs. In a piped game it goes to standard error."""
    _print(texts, to_stderr=not is_interactive())


def print_to_stderr(*texts: str) -> None:
    """Print apart from the results, since those may be on their way into a file."""
    _print(texts, to_stderr=True)


def print_warning(*texts: str) -> None:
    paragraphs = tuple(text if isinstance(text, Paragraph) else Paragraph(text) for text in texts)
    _print(paragraphs, to_stderr=True, colour="red")


def print_json(value: object) -> None:
    import json

    click.echo(json.dumps(translated(value, is_for_program=True)))


def bold(text: str) -> str:
    """The text, translated and in bold, to be printed or to fill a slot."""
    return click.style(translated(text), bold=True)


def accent(text: str) -> str:
    # Green reads on white and on black; yellow, cyan, blue and dim text each fail on one.
    return click.style(translated(text), fg="green")


def unbroken(text: str) -> str:
    """Text to type or copy, such as a command in a slot, which wrapping must leave on one line."""
    return text.replace(" ", FIXED_SPACE)


def screen_size() -> os.terminal_size:
    return _size_of(sys.stdout) or _size_of(sys.stderr) or _USUAL_SIZE


def height_on_screen(text: str) -> int:
    return len(_lines(text, screen_size()))


def _size_of(stream: TextIO | None) -> os.terminal_size | None:
    """The size of the stream's terminal, or None if it is not one."""
    if stream is None or not stream.isatty():
        return None
    with suppress(OSError, ValueError):
        if all(size := os.get_terminal_size(stream.fileno())):  # A serial line reports 0 by 0.
            return size
    return _USUAL_SIZE


def _lines(text: str, size: os.terminal_size | None) -> list[str]:
    if size is None or not isinstance(text, Message | Paragraph):
        return [translated(text)]
    # Some terminals start a new line as soon as the last column is filled.
    width = min(size.columns, _MAX_PROSE_COLUMNS) - 1
    return wrap(translated(text), width, text.hanging if isinstance(text, Paragraph) else 0)


def _print(texts: tuple[str, ...], *, to_stderr: bool, colour: str | None = None) -> None:
    stream = sys.stderr if to_stderr else sys.stdout
    size = _size_of(stream)
    whole = "\n".join(line for text in texts for line in _lines(text, size)).replace(FIXED_SPACE, " ")
    allows_styles = is_interactive() and not os.environ.get("NO_COLOR") and not is_dumb_terminal()
    # With None, click keeps the styles only if the stream is a terminal.
    click.echo(
        click.style(whole, fg=colour) if colour else whole,
        file=stream,  # Left to choose, click would write UTF-8 to a terminal that takes only ASCII.
        color=None if allows_styles else False,
    )
