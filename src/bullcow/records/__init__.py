"""Games as text: reading what people write, and writing what we export."""

from bullcow.records.reader.record import read_record

__all__ = ["read_record"]
