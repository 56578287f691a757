"""The results of a party or a homework as a file for a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from typing import Literal

from bullcow.core.match.results import PlayerResult, Results
from bullcow.core.rules import Rules, variant_of

Separator = Literal["comma", "semicolon"]

COLUMNS = (
    "round",
    "rules",
    "digits",
    "seat",
    "name",
    "status",
    "guesses",
    "place",
    "broke_a_row",
    "slips",
    "removed",
)
_MONTH = (
    r"(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?"
    r"|nov(ember)?|dec(ember)?)"
)
_FORMULA = re.compile(r"[-=+@]")
# A spreadsheet would take these for a formula, a number, a time, a date, a truth value or an error.
_NOT_TEXT = re.compile(
    rf"[-=+@#'].*|[\W_]*\d([\d\W_e]|[ap]m|{_MONTH})*|true|false|{_MONTH}\W*\d[\d\W]*",
    re.IGNORECASE | re.DOTALL,
)


def write_results(results: Results, separator: Separator = "comma") -> bytes:
    lines = (
        {"round": round.round, **cells_of(round.rules, each)}
        for round in results.rounds
        for each in round.players
    )
    return write_lines(COLUMNS, lines, separator)


def cells_of(rules: Rules | None, player: PlayerResult) -> dict[str, object]:
    game = {"rules": variant_of(rules), "digits": rules.digits} if rules else {}
    return game | {field.name: getattr(player, field.name) for field in fields(player)}


def write_lines(columns: Sequence[str], lines: Iterable[Mapping[str, object]], separator: Separator) -> bytes:
    """The lines as CSV. Without the UTF-8 byte-order mark, Excel would guess at the encoding."""
    file = io.StringIO()
    own, other = (",", ";") if separator == "comma" else (";", ",")
    writer = csv.writer(file, delimiter=own)
    writer.writerow(columns)
    writer.writerows([_written(line.get(column), other) for column in columns] for line in lines)
    return file.getvalue().encode("utf-8-sig", "replace")


def _written(cell: object, other_separator: str) -> object:
    if isinstance(cell, bool):
        return "true" if cell else "false"
    return as_text(cell, other_separator) if isinstance(cell, str) else cell


def as_text(name: str, other_separator: str = ";") -> str:
    """An apostrophe in front keeps a cell as text.

    A spreadsheet that expects the other separator starts a new cell at each, so no formula may follow one.
    """
    first, *others = name.split(other_separator)
    parts = [first, *(f"'{part}" if _FORMULA.match(_as_read(part)) else part for part in others)]
    return ("'" if _NOT_TEXT.fullmatch(_as_read(name)) else "") + other_separator.join(parts)


def _as_read(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip(' "')
