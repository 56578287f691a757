"""Whether a guess fits, is a test or is a slip. Only this module decides, and far sooner than a review.

A guess fits if it could be the secret. One that does not is a test if it carries on a sweep or cost little.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from bullcow.coach.habits import Habit
from bullcow.coach.reviews.oversights import oversight
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, broken_rows
from bullcow.solver.books import book_guess
from bullcow.solver.codes import Codes, digits_held, pack, sample
from bullcow.solver.estimates import UNIT, one_move_totals
from bullcow.solver.filtering import fitting, keep

GuessKind = Literal["fits", "test", "slip"]

SMALL_COST = 0.12  # in guesses, against the best of the numbers that fit
_SAMPLE = 2048  # the candidates that a guess is weighed against
_RIVALS = 64  # the numbers that fit which it is compared with


@dataclass(frozen=True, slots=True)
class Judgement:
    """Only a slip has more than its kind."""

    kind: GuessKind
    habit: Habit | None = None
    rows: tuple[int, ...] = ()  # the earlier rows that showed what it overlooked
    text: str = ""  # what it overlooked


def judge(rules: Rules, clues: Sequence[Clue]) -> list[Judgement]:
    """A judgement of each guess. Some code must fit the clues."""
    kinds = enumerate(kinds_of(rules, clues))
    return [explained(rules, clues[:index], clues[index].guess, kind) for index, kind in kinds]


def kinds_of(rules: Rules, clues: Sequence[Clue]) -> Iterator[GuessKind]:
    """Only the kind of each guess, which takes much less than finding the habits."""
    position = _Position(rules)
    for clue in clues:
        yield position.kind_of(clue.guess)
        position.add(clue)


def explained(rules: Rules, earlier: Sequence[Clue], guess: str, kind: GuessKind) -> Judgement:
    """The whole judgement of a guess whose kind is known."""
    return Judgement(kind, *oversight(rules, earlier, guess)) if kind == "slip" else Judgement(kind)


class _Position:
    """The rows so far. Their candidates are found only when a guess needs them."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._clues: dict[Clue, None] = {}  # A pasted game can repeat one row ten thousand times.
        self._untried = set(rules.alphabet)
        self._codes: Codes | None = None

    def add(self, clue: Clue) -> None:
        if self._codes is not None and clue not in self._clues:
            self._codes = keep(self._codes, clue)
        self._clues[clue] = None
        self._untried -= set(clue.guess)

    def kind_of(self, guess: str) -> GuessKind:
        if not any(broken_rows(self._clues, guess)):
            return "fits"
        return "test" if self._carries_on_a_sweep(guess) or self._costs_little(guess) else "slip"

    def _carries_on_a_sweep(self, guess: str) -> bool:
        untried, length = self._untried, self._rules.digits
        if not untried or not (untried >= set(guess) or untried <= set(guess)):
            return False
        if sum(clue.score.digits for clue in self._clues) < length:
            return True  # The rows' right digits are too few for a whole number.
        mask = sum(1 << int(digit) for digit in untried)
        return bool((digits_held(self._candidates(), length) & mask).any())

    def _costs_little(self, guess: str) -> bool:
        """This judges each score only by how many numbers it leaves."""
        rules, codes = self._rules, self._candidates()
        if len(codes) < 2:
            return False
        book = book_guess(rules, list(self._clues))
        guesses = np.concatenate([pack([guess, book or guess]), sample(codes, _RIVALS)])
        played, from_book, *rivals = one_move_totals(rules, codes, guesses, _SAMPLE).tolist()
        # A book sees further than this estimate, so a guess that does as well as the book's is no slip.
        standard = max(min(rivals), from_book if book else 0)
        return bool(played - standard < SMALL_COST * UNIT * min(len(codes), _SAMPLE))

    def _candidates(self) -> Codes:
        if self._codes is None:
            self._codes = fitting(self._rules, list(self._clues))
        return self._codes
