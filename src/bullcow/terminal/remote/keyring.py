"""What the data folder remembers about servers, in files that only their owner can read."""

import hashlib
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from bullcow.core.typed import plain
from bullcow.service.database import data_folder
from bullcow.terminal.output import warn


def recall(key: str) -> str | None:
    with suppress(OSError, ValueError):
        return _file(key).read_text("ascii").strip() or None
    return None


def keep(key: str, value: str) -> None:
    """A file to a key, replaced whole, so that two terminals cannot lose each other's."""
    file = _file(key)
    try:
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=file.parent)  # made with mode 0600
        with open(handle, "w", encoding="ascii") as opened:
            opened.write(f"{value}\n")
        os.replace(draft, file)
    except OSError as error:
        warn(plain(f"Cannot write to {file.parent}: {error.strerror}. If you leave, you may lose your seat."))


def _file(key: str) -> Path:
    return data_folder() / "servers" / hashlib.sha256(key.encode()).hexdigest()[:32]
