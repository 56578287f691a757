"""A party's results as a file for a spreadsheet."""

import csv
import io
import re
import unicodedata
from typing import Literal

from bullcow.core.match.results import Results
from bullcow.core.rules import variant_of

Separator = Literal["comma", "semicolon"]

_COLUMNS = (
    "round",
    "rules",
    "digits",
    "seat",
    "name",
    "status",
    "guesses",
    "place",
    "broke_a_row",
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
    """The results as CSV. Without the UTF-8 byte-order mark, Excel would guess at the encoding."""
    file = io.StringIO()
    own, other = (",", ";") if separator == "comma" else (";", ",")
    writer = csv.writer(file, delimiter=own)
    writer.writerow(_COLUMNS)
    writer.writerows(
        (
            *(round.round, variant_of(round.rules), round.rules.digits),
            *(each.seat, as_text(each.name, other), each.status, each.guesses, each.place, each.broke_a_row),
            "true" if each.removed else "false",
        )
        for round in results.rounds
        for each in round.players
    )
    return file.getvalue().encode("utf-8-sig", "replace")


def as_text(name: str, other_separator: str = ";") -> str:
    """An apostrophe in front keeps a cell as text.

    A spreadsheet that expects the other separator starts a new cell at each, so no formula may follow one.
    """
    first, *others = name.split(other_separator)
    parts = [first, *(f"'{part}" if _FORMULA.match(_as_read(part)) else part for part in others)]
    return ("'" if _NOT_TEXT.fullmatch(_as_read(name)) else "") + other_separator.join(parts)


def _as_read(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip(' "')
