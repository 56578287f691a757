"""Reading a change to the notes, such as `in 12 out 3` or `x 5 at 2`.

Each starts with a word or a sign that no guess may hold. A minus is not among them: `-1` quits, and `-1234`
is a guess.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import product

from bullcow.core.errors import InvalidCode, Refusal
from bullcow.core.message import Message, PluralMessage
from bullcow.core.notes import Cell, Notes
from bullcow.core.rules import Rules
from bullcow.core.scoring import order_is_enough
from bullcow.core.text import read_digits

_VERB = re.compile(r"(\+|×|(?<![a-z])(?:in|out|x|cross out|cross|unmark|uncross)(?![a-z]))")
_OTHER_SPELLINGS = {"+": "in", "×": "x", "cross": "x", "cross out": "x", "uncross": "unmark"}
_ROW = re.compile(r"rows?(.*)")
_AT = re.compile(r"at|@")


def is_note(command: str) -> bool:
    return bool(_VERB.match(command))


def changed_notes(notes: Notes, command: str, rules: Rules, guesses: Sequence[str]) -> Notes:
    """`notes` after every change that `command` names. If one is refused, none is made."""
    _, *parts = _VERB.split(command)
    for word, text in zip(parts[::2], parts[1::2], strict=True):
        verb, text = _OTHER_SPELLINGS.get(word, word), text.strip(" ,;:")
        if rows := _ROW.fullmatch(text):
            for guess in _read_rows(rows[1], guesses):
                notes = _change_row(notes, verb, guess)
        elif _AT.search(text):
            digits, places = _AT.split(text, maxsplit=1)
            cells = set(product(_read_places(places, rules), _read_digits(digits, rules)))
            notes = _change_cells(notes, verb, cells, rules)
        elif verb == "x" and order_is_enough(rules):
            raise _refusal(
                Message(
                    'Every digit is in this number, so say where to cross out, as in "{cell}" or "{row}".',
                    cell="x 2 at 1",
                    row="x row 1",
                )
            )
        else:
            notes = _change_digits(notes, verb, _read_digits(text, rules))
    return notes


def _change_digits(notes: Notes, verb: str, digits: set[str]) -> Notes:
    if verb == "unmark":
        return notes.without_marks(digits)
    return notes.with_in(digits) if verb == "in" else notes.with_out(digits)


def _change_row(notes: Notes, verb: str, guess: str) -> Notes:
    """`in` and `out` take the row's digits, and the others the cells in which they stand."""
    if verb in ("in", "out"):
        return _change_digits(notes, verb, set(guess))
    cells = set(enumerate(guess, 1))
    return notes.with_crosses(cells) if verb == "x" else notes.without_crosses(cells)


def _change_cells(notes: Notes, verb: str, cells: set[Cell], rules: Rules) -> Notes:
    if verb == "unmark":
        return notes.without_crosses(cells)
    if verb != "in":
        return notes.with_crosses(cells)
    if len(cells) > 1:
        raise _refusal(Message('Put one digit in one place, as in "{example}".', example="in 2 at 1"))
    ((place, digit),) = cells
    return notes.with_placed(place, digit, rules)


def _read_digits(text: str, rules: Rules) -> set[str]:
    digits = "".join(_read_numbers(text))
    if strangers := [digit for digit in digits if digit not in rules.alphabet]:
        first, last = rules.alphabet[0], rules.alphabet[-1]
        raise _refusal(
            Message(
                "{digit} is out of range: use {first} to {last}.", digit=strangers[0], first=first, last=last
            )
        )
    return set(digits)


def _read_places(text: str, rules: Rules) -> set[int]:
    """There is no place 0, so `10` is the tenth, and any other digit is a place of its own."""
    numbers = _read_numbers(re.sub(r"(?<=\d)(st|nd|rd|th)", " ", text))
    places = [int(place) for number in numbers for place in re.findall(r"10|\d", number)]
    if strangers := [place for place in places if not 1 <= place <= rules.digits]:
        raise _refusal(
            PluralMessage(
                "There is no place {place}: the number has {count} digit.",
                "There is no place {place}: the number has {count} digits.",
                rules.digits,
                place=strangers[0],
            )
        )
    return set(places)


def _read_rows(text: str, guesses: Sequence[str]) -> list[str]:
    by_number = {str(number): guess for number, guess in enumerate(guesses, 1)}
    numbers = _read_numbers(text)
    if strangers := [number for number in numbers if number not in by_number]:
        raise _refusal(Message("There is no row {row}.", row=strangers[0][:10]))
    return [by_number[number] for number in numbers]


def _read_numbers(text: str) -> list[str]:
    """One or more runs of digits."""
    if any(unicodedata.category(char) == "Pd" for char in text):
        # "1-4" could mean two digits or four.
        raise _refusal(Message('List each one, without a dash, as in "{example}".', example="out 1 2 3"))
    try:
        numbers = [number for word in re.split(r"[ ,、،]", text) if (number := read_digits(word))]
    except InvalidCode:
        numbers = []
    if not numbers:
        raise _refusal(
            Message(
                'Write a note as in "{mark_in}", "{mark_out}" or "{cell}". "{notes}" lists every kind.',
                mark_in="in 12",
                mark_out="out 3",
                cell="x 2 at 1",
                notes="notes",
            )
        )
    return numbers


def _refusal(message: Message) -> Refusal:
    return Refusal("bad_note", message)
