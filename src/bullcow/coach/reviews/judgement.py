"""Whether a guess fits, is a test or is a slip. Only this module decides, and far sooner than a review.

A guess fits if it could be the secret. One that does not is a test if it carries on a sweep or cost little.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np

from bullcow.coach.habits import Habit
from bullcow.coach.reviews.oversights import oversight
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, broken_rows
from bullcow.solver.codes import Codes, digits_held, pack, sample
from bullcow.solver.estimates import UNIT, one_move_totals
from bullcow.solver.filtering import Contradiction, fitting_some, narrowing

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
    return [
        explained(rules, clues[:index], clue.guess, kind)
        for index, (clue, kind) in enumerate(zip(clues, kinds_of(rules, clues), strict=True))
    ]


def judge_guess(rules: Rules, earlier: Sequence[Clue], guess: str) -> Judgement:
    """A judgement of a legal code as the next guess."""
    kind = _kind(rules, earlier, guess, partial(fitting_some, rules, earlier))
    return explained(rules, earlier, guess, kind)


def kinds_of(rules: Rules, clues: Sequence[Clue]) -> Iterator[GuessKind]:
    """Only the kind of each guess, which takes much less than finding the habits."""
    # The candidates are narrowed only as far as some guess needs them.
    stages = enumerate(narrowing(rules, clues))

    def candidates(rows: int) -> Codes:
        for row, codes in stages:
            if not len(codes):
                raise Contradiction(row)
            if row == rows:
                break
        return codes

    for index, clue in enumerate(clues):
        yield _kind(rules, clues[:index], clue.guess, partial(candidates, index))


def explained(rules: Rules, earlier: Sequence[Clue], guess: str, kind: GuessKind) -> Judgement:
    """The whole judgement of a guess whose kind is known."""
    return Judgement(kind, *oversight(rules, earlier, guess)) if kind == "slip" else Judgement(kind)


def _kind(rules: Rules, earlier: Sequence[Clue], guess: str, candidates: Callable[[], Codes]) -> GuessKind:
    if not any(broken_rows(earlier, guess)):
        return "fits"
    untried = _untried(rules, earlier)
    sweeps = bool(untried) and (untried >= set(guess) or untried <= set(guess))
    if sweeps and _leaves_room(rules, earlier):
        return "test"
    codes = candidates()
    if sweeps and (digits_held(codes, rules.digits) & sum(1 << int(digit) for digit in untried)).any():
        return "test"
    return "test" if len(codes) > 1 and _cost(rules, codes, guess) < SMALL_COST else "slip"


def _untried(rules: Rules, earlier: Sequence[Clue]) -> set[str]:
    untried = set(rules.alphabet)
    for clue in earlier:
        if not (untried := untried - set(clue.guess)):
            break
    return untried


def _leaves_room(rules: Rules, earlier: Sequence[Clue]) -> bool:
    """Whether the rows' right digits are too few for a whole number, so that an untried digit may be in."""
    return sum(clue.score.digits for clue in earlier) < rules.digits


def _cost(rules: Rules, codes: Codes, guess: str) -> float:
    """The guesses that `guess` is expected to cost, judging each score by how many numbers it leaves."""
    some = sample(codes, _SAMPLE)
    guesses = np.concatenate([pack([guess]), sample(codes, _RIVALS)])
    totals = one_move_totals(rules, [some], guesses, len(some) / len(codes))[0]
    return int(totals[0] - totals[1:].min()) / UNIT / len(some)
