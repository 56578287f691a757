"""The one place where a failure becomes a sentence and an exit status."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bullcow.core.errors import Refusal
from bullcow.core.text import plain
from bullcow.terminal.io.output import warn

BAD_INPUT = 2
INTERRUPTED = 130  # what a shell reports for Ctrl-C


def tolerate_any_text() -> None:
    """Bytes that are not text then make one bad line, and no character is impossible to print."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        warn(refusal.message)
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        _drop_output()
        sys.exit(0)
    except OSError as error:
        where = f": {error.filename}" if error.filename else ""
        warn(plain(f"{error.strerror or error}{where}."))
        _drop_output()
        sys.exit(BAD_INPUT)


def _drop_output() -> None:
    """Python flushes standard output as it exits, and would report the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
