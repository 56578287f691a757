"""A cache that threads can share. cachetools leaves locking to its caller."""

import threading
from typing import Generic, TypeVar

from cachetools import LRUCache

Value = TypeVar("Value")


class SharedCache(Generic[Value]):
    """The `size` most recently used values."""

    def __init__(self, size: int) -> None:
        self._values: LRUCache[str, Value] = LRUCache(size)
        self._lock = threading.Lock()

    def get(self, key: str) -> Value | None:
        with self._lock:
            return self._values.get(key)

    def put(self, key: str, value: Value) -> None:
        with self._lock:
            self._values[key] = value

    def clear(self) -> None:
        with self._lock:
            self._values.clear()

    def remove(self, key: str) -> None:
        with self._lock:
            self._values.pop(key, None)
