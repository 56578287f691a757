"""A party's results as a file for a spreadsheet."""

import csv
import io
import re
import unicodedata

from bullcow.core.match.results import Results
from bullcow.core.rules import variant_of

_COLUMNS = ("round", "rules", "digits", "seat", "name", "status", "guesses", "place", "broke_a_row")
_MONTH = (
    r"(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?"
    r"|nov(ember)?|dec(ember)?)"
)
# What a spreadsheet would take for a formula, a number, a time, a date, a truth value or an error.
_NOT_TEXT = re.compile(
    rf"[-=+@#'].*|[\W_]*\d([\d\W_e]|[ap]m|{_MONTH})*|true|false|{_MONTH}\W*\d[\d\W]*",
    re.IGNORECASE | re.DOTALL,
)


def write_results(results: Results) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel would guess at the encoding."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(_COLUMNS)
    writer.writerows(
        (
            *(round.round, variant_of(round.rules), round.rules.digits),
            *(each.seat, as_text(each.name), each.status, each.guesses, each.place, each.broke_a_row),
        )
        for round in results.rounds
        for each in round.players
    )
    return file.getvalue().encode("utf-8-sig", "replace")


def as_text(name: str) -> str:
    """An apostrophe in front keeps a cell as text.

    Where lists are written with semicolons, a spreadsheet starts a new cell at each, so those count too.
    """
    parts = name.split(";")
    return ";".join(
        f"'{part}" if _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", part).strip(' "')) else part
        for part in parts
    )
