"""The one place where a failure becomes a sentence and an exit status."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.text import plain
from bullcow.terminal.io.output import print_warning

WRONG_SCORE = 1
BAD_INPUT = 2
INTERRUPTED = 130  # what a shell reports for Ctrl-C


@contextmanager
def report_failures() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        print_warning(refusal.translatable)
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        _drop_output()
        sys.exit(0)
    except OSError as error:
        cause = plain(str(error.strerror or error))  # The cause is in the system's words.
        if error.filename:
            print_warning(Message("{cause}: {file}.", cause=cause, file=plain(str(error.filename))))
        else:
            print_warning(Message("{cause}.", cause=cause))
        _drop_output()
        sys.exit(BAD_INPUT)


def _drop_output() -> None:
    """Python flushes standard output as it exits, and would report the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
