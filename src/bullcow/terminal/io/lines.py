"""Reading a line, from a person or a pipe."""

import sys
import unicodedata

from bullcow.core.text import plain
from bullcow.terminal.io.output import dumb_terminal, interactive, warn

QUIT = frozenset({"-1", "quit", "exit", "q"})
HELP = frozenset({"help", "?", "h"})


def read_line(prompt: str, *, hidden: bool = False, light: bool = False) -> str | None:
    """The next line, or None on Ctrl-C, Ctrl-D or the end of input.

    A terminal erases the prompt and the answer afterwards, so that a row can take their place.
    `light` does without prompt_toolkit, whose import takes longer than all the rest of the referee's start.
    """
    try:
        if not interactive():
            return (sys.stdin.readline() if sys.stdin else "") or None
        if dumb_terminal() or (light and sys.stdout.isatty()):
            from bullcow.terminal.io.light_prompt import ask
        else:
            from bullcow.terminal.io.prompt import ask
        return ask(prompt, hidden=hidden)
    except (EOFError, KeyboardInterrupt):
        return None


def read_move(prompt: str, *, hidden: bool = False, light: bool = False) -> str | None:
    """The next line that is not blank, or None when the player leaves, by key or by word."""
    while (line := read_line(prompt, hidden=hidden, light=light)) is not None:
        if word := word_of(line):
            return None if word in QUIT else line
    return None


def confirm(question: str) -> bool:
    """Ask a question to which Enter means yes."""
    while (line := read_line(f"{question} [Y/n] ")) is not None:
        word = word_of(line)
        if word in ("", "y", "yes"):
            return True
        if word in ("n", "no", *QUIT):
            break
        warn("Type y or n.")
    return False


def word_of(line: str) -> str:
    """`line` as a command: the same in any case, spacing or width of character."""
    return unicodedata.normalize("NFKC", plain(line)).replace("−", "-").casefold().strip()
