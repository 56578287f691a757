"""Columns that are as wide as their text, in any language."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import Paragraph, bold
from bullcow.terminal.io.wrapping import screen_width


class Column(NamedTuple):
    align: Literal["left", "right"] = "left"
    min_width: int = 0
    gap: int = 2  # the spaces before the column


def table(columns: Sequence[Column], rows: Iterable[Sequence[str]]) -> list[str]:
    """A line for each row, translated."""
    cells = [[translated(cell) for cell in row] for row in rows]
    widths = [
        max([column.min_width, *(screen_width(row[index]) for row in cells)])
        for index, column in enumerate(columns)
    ]
    return ["".join(map(_padded, row, columns, widths)).rstrip() for row in cells]


def command_list(commands: dict[str, str]) -> list[str]:
    """What can be typed, each beside what it does, which wraps within its own column."""
    width = max(map(screen_width, commands), default=0)
    leads = (f"{_padded(bold(typed), Column(), width)}  " for typed in commands)
    return [
        Paragraph(effect, lead, hanging=screen_width(lead))
        for lead, effect in zip(leads, commands.values(), strict=True)
    ]


def _padded(cell: str, column: Column, width: int) -> str:
    padding = " " * (width - screen_width(cell))
    return " " * column.gap + (padding + cell if column.align == "right" else cell + padding)
