"""A whole board: its rows, with the notepad's grid beside them or, on a narrow screen, above."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bullcow.core.message import ContextMessage, PluralMessage
from bullcow.core.notes import Notes
from bullcow.core.rules import Rules
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import is_interactive, screen_size
from bullcow.terminal.io.wrapping import screen_width
from bullcow.terminal.render.score_sheet import CROSS, marked_digit
from bullcow.terminal.render.table import Column, table

_POINTER = "»"
_GAP = 3  # the columns between the rows and the grid


class Board(NamedTuple):
    rules: Rules
    rows: Sequence[str]  # the rows as the score sheet writes them
    notes: Notes | None  # None for no grid

    def lines(self, cited: Collection[int] = (), max_height: int | None = None) -> list[str]:
        """The `cited` rows get a pointer. To fit `max_height`, the grid is dropped first, then early rows."""
        rows = [
            _POINTER + row.removeprefix(" ") if number in cited else row
            for number, row in enumerate(self.rows, 1)
        ]
        if max_height is not None and len(rows) > max_height:
            rows = _shortened(rows, cited, max_height)
        if self.notes is None:
            return rows
        whole = self._with_grid(rows, self.notes)
        return whole if max_height is None or len(whole) <= max_height else rows

    def _with_grid(self, rows: list[str], notes: Notes) -> list[str]:
        left = max(map(screen_width, rows), default=0) + _GAP
        if rows and is_interactive():
            for gap in 1, 0:
                grid = notepad_grid(self.rules, notes, gap)
                if left + max(map(screen_width, grid)) < screen_size().columns:
                    return _side_by_side(rows, grid, left)
        roomy = notepad_grid(self.rules, notes, gap=1)
        fits = not is_interactive() or max(map(screen_width, roomy)) < screen_size().columns
        return [*(roomy if fits else notepad_grid(self.rules, notes, gap=0)), "", *rows]


def notepad_grid(rules: Rules, notes: Notes, gap: int) -> list[str]:
    """A column for each digit, headed by its mark, and a line for each position."""

    def cell(position: int, digit: str) -> str:
        if (position, digit) in notes.crossed:
            return CROSS
        is_barred = position == 1 and digit not in rules.first_digits
        return "·" if is_barred or digit in notes.marked_out else digit

    heads = ["", *(marked_digit(digit, notes) for digit in rules.alphabet)]
    lines = (
        [name, *(cell(position, digit) for digit in rules.alphabet)]
        for position, name in enumerate(_position_names()[: rules.digits], 1)
    )
    return table([Column("right", gap=0), *[Column("right", 2, gap)] * len(rules.alphabet)], [heads, *lines])


def _side_by_side(rows: list[str], grid: list[str], left: int) -> list[str]:
    """Both end on the last line, so that the prompt and the next guess come straight after the last row."""
    height = max(len(rows), len(grid))
    rows, grid = ([""] * (height - len(lines)) + lines for lines in (rows, grid))
    return [
        (row + " " * (left - screen_width(row)) + line).rstrip() for row, line in zip(rows, grid, strict=True)
    ]


def _shortened(rows: list[str], cited: Collection[int], height: int) -> list[str]:
    """The cited rows and the latest, under a line that says how many are left out."""
    by_need = sorted(range(1, len(rows) + 1), key=lambda number: (number not in cited, -number))
    kept = sorted(by_need[: max(1, height - 1)])
    left_out = PluralMessage(
        '({count} more row: type "{board}")',
        '({count} more rows: type "{board}")',
        len(rows) - len(kept),
        board="board",
    )
    return [f"  {translated(left_out)}", *(rows[number - 1] for number in kept)]


def _position_names() -> list[str]:
    return [
        ContextMessage("position", "1st"),
        ContextMessage("position", "2nd"),
        ContextMessage("position", "3rd"),
        ContextMessage("position", "4th"),
        ContextMessage("position", "5th"),
        ContextMessage("position", "6th"),
        ContextMessage("position", "7th"),
        ContextMessage("position", "8th"),
        ContextMessage("position", "9th"),
        ContextMessage("position", "10th"),
    ]
