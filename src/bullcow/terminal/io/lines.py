"""Reading a line, from a person or a pipe."""

import sys
import unicodedata

from bullcow.core.message import Message
from bullcow.core.text import plain
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import is_dumb_terminal, is_interactive, print_warning

QUIT = frozenset({"-1", "quit", "exit", "q"})
HELP = frozenset({"help", "?", "h"})


def read_line(prompt: str, *, hidden: bool = False, light: bool = False) -> str | None:
    """The next line, or None on Ctrl-C, Ctrl-D or the end of input.

    A terminal erases the prompt and the answer afterwards, so that a row can take their place.
    `light` does without prompt_toolkit, whose import takes longer than all the rest of the referee's start.
    """
    try:
        if not is_interactive():
            return (sys.stdin.readline() if sys.stdin else "") or None
        if is_dumb_terminal() or (light and sys.stdout.isatty()):
            from bullcow.terminal.io.light_prompt import ask
        else:
            from bullcow.terminal.io.prompt import ask
        return ask(translated(prompt), hidden=hidden)
    except (EOFError, KeyboardInterrupt):
        return None


def read_move(prompt: str, *, hidden: bool = False, light: bool = False) -> str | None:
    """The next line that is not blank, or None when the player leaves, by key or by word."""
    while (line := read_line(prompt, hidden=hidden, light=light)) is not None:
        if word := as_command(line):
            return None if word in QUIT else line
    return None


def confirm(question: str, *, default: bool = True) -> bool:
    """Enter alone means `default`."""
    while (line := read_line(f"{translated(question)} {'[Y/n]' if default else '[y/N]'} ")) is not None:
        word = as_command(line) or ("y" if default else "n")
        if word in ("y", "yes"):
            return True
        if word in ("n", "no", *QUIT):
            break
        print_warning(Message("Type {yes} or {no}.", yes="y", no="n"))
    return False


def as_command(line: str) -> str:
    """`line` as a command: the same in any case, spacing or width of character."""
    return unicodedata.normalize("NFKC", plain(line)).replace("−", "-").casefold().strip()
