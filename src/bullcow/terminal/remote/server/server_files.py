"""What the data folder remembers about servers, in files that only their owner can read."""

import hashlib
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from bullcow.core.message import Message
from bullcow.core.text import plain
from bullcow.service.services import data_folder
from bullcow.terminal.io.output import print_warning


def read(key: str) -> str | None:
    with suppress(OSError, ValueError):
        return _file(key).read_text("ascii").strip() or None
    return None


def read_until_free(keys: Iterable[str]) -> list[str]:
    """What `write_under_first_free` has written under these keys."""
    taken = takewhile(lambda key: os.path.lexists(_file(key)), keys)
    return list(filter(None, map(read, taken)))


def write(key: str, value: str) -> None:
    """Each key has its own file, replaced whole, so that two terminals cannot undo each other's writes."""
    with _writing():
        handle, draft = tempfile.mkstemp(dir=_folder())  # The file gets mode 0600.
        _write_and_close(handle, value)
        os.replace(draft, _file(key))


def write_under_first_free(keys: Iterable[str], value: str) -> None:
    """Nothing is overwritten, even if another terminal does the same at the same moment."""
    with _writing():
        for key in keys:
            with suppress(FileExistsError):
                _write_and_close(os.open(_file(key), os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), value)
                break


@contextmanager
def _writing() -> Iterator[None]:
    """A folder that cannot be written must not stop play."""
    try:
        with suppress(OSError):  # The write that follows fails too, and says why.
            _folder().mkdir(0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        print_warning(
            Message(
                "Cannot write to {folder}: {cause}. If you leave, you may lose your seat.",
                folder=plain(str(_folder())),
                cause=error.strerror,
            )
        )


def _write_and_close(handle: int, value: str) -> None:
    with open(handle, "w", encoding="ascii") as opened:
        opened.write(f"{value}\n")


def _folder() -> Path:
    return data_folder() / "servers"


def _file(key: str) -> Path:
    return _folder() / hashlib.sha256(key.encode()).hexdigest()[:32]
