"""Reading JSON a value at a time, so that neither memory nor one step grows with the file."""

from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, BinaryIO

from bullcow.core.steps import Steps
from bullcow.records.decoding import open_text

Event = tuple[str, Any]  # as ijson gives it: ("start_map", None), ("map_key", "id"), ("number", 1)

CHUNK = 16_384  # The parser gets this many characters between two pauses.
# ijson scans an unfinished text again with every chunk, so a huge one would take quadratic time.
_MAX_TEXT = 1_000_000
_PAUSE = ("pause", None)
_NESTING = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


class NotJson(Exception):
    """The text is not JSON, or is cut short."""


class NotUnicode(Exception):
    """The file has bytes that its encoding does not allow."""


class TooManyValues(Exception):
    """A value has more parts than its reader takes."""


class JsonStream:
    def __init__(self, file: BinaryIO) -> None:
        self._events = _events(file)

    def next(self) -> Steps[Event]:
        """After the last event comes ("end", None)."""
        for event in self._events:
            if event is not _PAUSE:
                return event
            yield
        return "end", None

    def value(self, first: Event, max_values: int | None, keys: Container[str] | None = None) -> Steps[Any]:
        """The value that starts with `first`. If `keys` are given, its objects keep only those."""
        from ijson import ObjectBuilder

        builder, depth, count = ObjectBuilder(), 0, 0
        for kind, value in chain([first], self._events):
            if kind == "pause":
                yield
            elif kind != "map_key":
                builder.event(kind, value)
                nesting = _NESTING.get(kind, 0)
                depth += nesting
                count += nesting >= 0
                if not depth:
                    break
                if max_values and count > max_values:
                    raise TooManyValues
            elif keys is None or value in keys:
                builder.event(kind, value)
            else:
                yield from self.skip((yield from self.next()))
        return builder.value

    def skip(self, first: Event) -> Steps[None]:
        """Pass over the value that starts with `first`."""
        depth = _NESTING.get(first[0], 0)
        while depth:
            kind, _ = next(self._events)
            depth += _NESTING.get(kind, 0)
            if kind == "pause":
                yield


def _events(file: BinaryIO) -> Iterator[Event]:
    import ijson  # Only an import of games needs it, and play should start without it.

    text, events, unfinished = open_text(file), ijson.sendable_list(), 0
    # Without `use_float`, ijson's C parser fails with a SystemError on an integer of thousands of digits.
    parser = ijson.basic_parse_coro(events, use_float=True)
    try:
        while chunk := text.read(CHUNK):
            parser.send(chunk.encode())
            unfinished = 0 if events else unfinished + len(chunk)
            if unfinished > _MAX_TEXT:
                raise NotJson
            yield from events
            events.clear()
            yield _PAUSE
        parser.close()
    except UnicodeEncodeError:
        raise NotUnicode from None
    except (ijson.JSONError, UnicodeDecodeError):  # The second comes of half an escaped surrogate pair.
        raise NotJson from None
    finally:
        with suppress(ijson.JSONError):  # Left open, the pure-Python parser complains when it is collected.
            parser.close()
    yield from events
