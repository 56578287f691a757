"""Which codes fit the clues."""

import operator
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import overload

from bullcow.core.errors import InvalidCode, Refusal
from bullcow.core.message import Message
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score
from bullcow.solver.codes import Codes, all_codes, key_of, pack, score_keys, unpack

_REMEMBERED_ROWS = 3  # These rows are nearly all of a game's filtering, and every move starts from them.


class Contradiction(Refusal):
    """No code fits the clues. `row` is the first after which none does."""

    def __init__(self, row: int) -> None:
        if row == 1:
            message = Message("The scores contradict each other: no number fits row 1.")
        else:
            message = Message("The scores contradict each other: no number fits rows 1 to {row}.", row=row)
        super().__init__("contradiction", message)
        self.args = (row,)  # Pickling calls the constructor with these.
        self.row = row


class CodeList(Sequence[str]):
    """Millions of codes stay packed, and become text one at a time."""

    def __init__(self, rules: Rules, codes: Codes) -> None:
        self._rules = rules
        self._codes = codes

    def __len__(self) -> int:
        return len(self._codes)

    @overload
    def __getitem__(self, index: int) -> str: ...

    @overload
    def __getitem__(self, index: slice) -> "CodeList": ...

    def __getitem__(self, index: int | slice) -> "str | CodeList":
        if isinstance(index, slice):
            return CodeList(self._rules, self._codes[index])
        return unpack(self._codes[operator.index(index)], self._rules.digits)

    def __iter__(self) -> Iterator[str]:
        return (unpack(word, self._rules.digits) for word in self._codes)

    def index(self, code: str, start: int = 0, stop: int | None = None) -> int:
        first = range(len(self))[start:stop]
        if code not in self[start:stop]:
            raise ValueError(f"{code!r} is not among these codes.")
        return first.start + int((self._codes[start:stop] == pack([code])).argmax())

    def __contains__(self, code: object) -> bool:
        try:
            return (
                isinstance(code, str) and self._rules.parse(code) == code and pack([code])[0] in self._codes
            )
        except InvalidCode:
            return False

    def __repr__(self) -> str:
        return f"<{len(self):,} candidates>"


def candidates(rules: Rules, clues: Iterable[Clue] = ()) -> CodeList:
    """The codes that fit every clue, in numerical order: none, if the clues contradict each other."""
    return CodeList(rules, fitting(rules, parsed(rules, clues)))


def parsed(rules: Rules, clues: Iterable[Clue]) -> tuple[Clue, ...]:
    """The clues with their guesses checked against the rules."""
    return tuple(_checked(rules, clue) for clue in clues)


def _checked(rules: Rules, clue: Clue) -> Clue:
    guess, score = getattr(clue, "guess", None), getattr(clue, "score", None)
    if not (isinstance(guess, str) and isinstance(score, Score)):
        raise TypeError(f'A clue is written as Clue("1234", Score(1, 0)), and this is {clue!r:.60}.')
    return Clue(rules.parse(guess), score)


def narrowing(rules: Rules, clues: Sequence[Clue]) -> Iterator[Codes]:
    """The candidates before any clue, and then after each."""
    yield (codes := all_codes(rules))
    seen: dict[Clue, None] = {}
    for clue in clues:
        if clue not in seen:  # A pasted game can repeat one row ten thousand times.
            seen[clue] = None
            codes = _after_first_rows(rules, *seen) if len(seen) <= _REMEMBERED_ROWS else keep(codes, clue)
        yield codes


def fitting(rules: Rules, clues: Sequence[Clue]) -> Codes:
    for codes in narrowing(rules, clues):
        if not len(codes):
            break
    return codes


def fitting_some(rules: Rules, clues: Sequence[Clue]) -> Codes:
    """The codes that fit every clue. Raises `Contradiction` if there are none."""
    for row, codes in enumerate(narrowing(rules, clues)):
        if not len(codes):
            raise Contradiction(row)
    return codes


def keep(codes: Codes, clue: Clue) -> Codes:
    return codes.compress(score_keys(codes, clue.guess) == key_of(clue.score))


@lru_cache(maxsize=9)  # An entry takes 11 MB at most, and most take far less.
def _after_first_rows(rules: Rules, *clues: Clue) -> Codes:
    codes = keep(_after_first_rows(rules, *clues[:-1]) if clues[1:] else all_codes(rules), clues[-1])
    codes.flags.writeable = False
    return codes
