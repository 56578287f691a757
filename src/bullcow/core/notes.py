"""A player's notes on one board: digits marked in or out, and cells crossed out."""

from typing import NamedTuple

from bullcow.core.rules import Rules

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

    def with_placed(self, position: int, digit: str, rules: Rules) -> "Notes":
        """Every other cell of that position, and of that digit unless it may repeat, is crossed out."""
        same_place = {(position, other) for other in rules.alphabet}
        same_digit = {(other, digit) for other in range(1, rules.digits + 1) if not rules.repeats}
        return (
            self.with_in({digit}).with_crosses(same_place | same_digit).without_crosses({(position, digit)})
        )

    def without_crosses(self, cells: set[Cell]) -> "Notes":
        return self._replace(crossed=self.crossed - cells)
