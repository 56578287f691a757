"""Reading JSON a piece at a time, so that neither memory nor one step grows with the file."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO

from bullcow.core.steps import Steps

WINDOW = 32_768  # characters. A value that is no longer than this is always read in one piece.
MAX_DEPTH = 20  # of large values within each other
LARGE = object()  # stands for a value that has to be walked through, or skipped

_SPACE = re.compile(r"[ \t\n\r]*")
_STRING_PART = re.compile(r'(?:[^"\\\x00-\x1f]+|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*')
_decode = json.JSONDecoder().raw_decode


class NotJson(Exception):
    """The text is not JSON, or is cut short."""


class JsonStream:
    """A position in a file of JSON, in any encoding that `json.loads` takes."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        start = file.read(4)
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(start))("surrogatepass")
        self._text, self._position, self._ended, self._depth = "", 0, False, 0
        self._append(start)

    def peek(self) -> str:
        """The next character that is not white space, or "" at the end of the file."""
        while True:
            self._fill()
            char = self._text[self._position : self._position + 1]
            if not char or char not in " \t\n\r":
                return char
            self._skip(_SPACE)

    def small_value(self) -> Any:
        """The next value. If it is too long, `LARGE`, and the position stays before it."""
        first = self.peek()
        try:
            value, self._position = _decode(self._text, self._position)
        except (ValueError, RecursionError):
            # The window's end may be the cause. If not, walking through the value finds the fault.
            if first not in ("{", "[", '"'):
                raise NotJson from None
            return LARGE
        return value

    def value(self) -> Steps[Any]:
        """The next value. If it is too long, `LARGE`, and it is skipped."""
        value = self.small_value()
        if value is LARGE:
            if self.peek() == "{":
                for _ in self.keys():
                    yield from self.value()
            elif self.peek() == "[":
                for _ in self.items():
                    yield from self.value()
            else:
                self._skip_string()
        yield
        return value

    def fields(self, *names: str) -> Steps[Any]:
        """As `value`, except that of an object that is too long the keys in `names` are kept."""
        if self.peek() != "{":
            return (yield from self.value())
        kept = self.small_value()
        if kept is LARGE:
            kept = {}
            for key in self.keys():
                value = yield from self.value()
                if key in names:
                    kept[key] = value
        yield
        return kept

    def keys(self) -> Iterator[Any]:
        """Walk through an object. After each key, the caller reads its value."""
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise NotJson
            if (key := self.small_value()) is LARGE:
                self._skip_string()
            self._expect(":")
            yield key

    def items(self) -> Iterator[int]:
        """Walk through an array, counting from 1. After each number, the caller reads the item."""
        return self._members("[", "]")

    def require_end(self) -> None:
        if self.peek():
            raise NotJson

    def _members(self, opening: str, closing: str) -> Iterator[int]:
        self._expect(opening)
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise NotJson
        count = 0
        while self.peek() != closing:
            if count:
                self._expect(",")
            count += 1
            yield count
        self._position += 1
        self._depth -= 1

    def _skip_string(self) -> None:
        self._expect('"')
        while self._skip(_STRING_PART):
            self._fill()
        if not self._text.startswith('"', self._position):
            raise NotJson
        self._position += 1

    def _expect(self, char: str) -> None:
        if self.peek() != char:
            raise NotJson
        self._position += 1

    def _skip(self, pattern: re.Pattern[str]) -> bool:
        """Move past what `pattern` matches here, and say whether that was anything."""
        match, start = pattern.match(self._text, self._position), self._position
        self._position = match.end() if match else start
        return self._position > start

    def _fill(self) -> None:
        while len(self._text) - self._position < WINDOW and not self._ended:
            self._append(self._file.read(WINDOW))

    def _append(self, data: bytes) -> None:
        self._ended = not data
        try:
            self._text, self._position = (
                self._text[self._position :] + self._decoder.decode(data, self._ended),
                0,
            )
        except UnicodeError:
            raise NotJson from None
