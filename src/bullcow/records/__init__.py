"""Games as text: reading what people write, and writing what we export."""

from typing import TYPE_CHECKING

__all__ = ["read_record"]

if TYPE_CHECKING:
    from bullcow.records.reader.record import read_record
else:
    # Every game imports this package for its history, but few commands need the reader.
    def __getattr__(name: str) -> object:
        if name != "read_record":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from bullcow.records.reader.record import read_record

        return read_record
