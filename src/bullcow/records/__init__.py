"""Games as text: reading what people write, and writing what we export."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["read_record", "read_records"]

if TYPE_CHECKING:
    from bullcow.records.reader.record import read_record, read_records
else:
    # Every game imports this package for its history, but few commands need the reader.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("bullcow.records.reader.record"), name)
