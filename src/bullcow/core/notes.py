"""A player's notes on one board: digits marked in or out, and cells crossed out."""

from typing import NamedTuple

Cell = tuple[int, str]  # a position, from 1, and a digit


class Notes(NamedTuple):
    marked_in: frozenset[str] = frozenset()
    marked_out: frozenset[str] = frozenset()
    crossed: frozenset[Cell] = frozenset()

    @property
    def is_empty(self) -> bool:
        return not any(self)

    def with_in(self, digits: set[str]) -> "Notes":
        return Notes(self.marked_in | digits, self.marked_out - digits, self.crossed)

    def with_out(self, digits: set[str]) -> "Notes":
        return Notes(self.marked_in - digits, self.marked_out | digits, self.crossed)

    def without_marks(self, digits: set[str]) -> "Notes":
        return Notes(self.marked_in - digits, self.marked_out - digits, self.crossed)

    def with_crosses(self, cells: set[Cell]) -> "Notes":
        return self._replace(crossed=self.crossed | cells)

    def without_crosses(self, cells: set[Cell]) -> "Notes":
        return self._replace(crossed=self.crossed - cells)
