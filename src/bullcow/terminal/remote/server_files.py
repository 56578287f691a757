"""What the data folder remembers about servers, in files that only their owner can read."""

import hashlib
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from bullcow.core.text import plain
from bullcow.service.services import data_folder
from bullcow.terminal.io.output import warn


def recall(key: str) -> str | None:
    with suppress(OSError, ValueError):
        return _file(key).read_text("ascii").strip() or None
    return None


def recall_until_free(keys: Iterable[str]) -> list[str]:
    """What `keep_under_first_free` has kept under these keys."""
    taken = takewhile(lambda key: os.path.lexists(_file(key)), keys)
    return list(filter(None, map(recall, taken)))


def keep(key: str, value: str) -> None:
    """A file to a key, replaced whole, so that two terminals cannot lose each other's."""
    with _writing():
        handle, draft = tempfile.mkstemp(dir=_folder())  # made with mode 0600
        _write(handle, value)
        os.replace(draft, _file(key))


def keep_under_first_free(keys: Iterable[str], value: str) -> None:
    """Overwrites nothing, even if another terminal does the same at the same moment."""
    with _writing():
        for key in keys:
            with suppress(FileExistsError):
                _write(os.open(_file(key), os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), value)
                break


@contextmanager
def _writing() -> Iterator[None]:
    """A folder that cannot be written must not stop play."""
    try:
        with suppress(OSError):  # the write that follows fails too, and says why
            _folder().mkdir(0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        warn(plain(f"Cannot write to {_folder()}: {error.strerror}. If you leave, you may lose your seat."))


def _write(handle: int, value: str) -> None:
    with open(handle, "w", encoding="ascii") as opened:
        opened.write(f"{value}\n")


def _folder() -> Path:
    return data_folder() / "servers"


def _file(key: str) -> Path:
    return _folder() / hashlib.sha256(key.encode()).hexdigest()[:32]
