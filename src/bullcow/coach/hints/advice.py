"""The solver's guess for `bullcow hint FILE`, and why it is good."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bullcow.coach.logic.claims import PRESENCES, at, shared_by, undecided_by
from bullcow.coach.wording.statements import digits_in
from bullcow.core.message import Message, PluralMessage, all_of, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, broken_rows
from bullcow.solver.choosing import choose
from bullcow.solver.codes import score_keys
from bullcow.solver.filtering import fitting_some


@dataclass(frozen=True, slots=True)
class Advice:
    remaining: int
    guess: str
    can_win: bool
    text: str  # the guess, and why it is good


def advise(rules: Rules, clues: Sequence[Clue]) -> Advice:
    codes = fitting_some(rules, clues)
    guess, certain = choose(rules, clues, codes), shared_by(rules, codes)
    can_win = not any(broken_rows(clues, guess))
    if len(codes) == 1:
        return Advice(1, guess, can_win, Message("Only {guess} fits every row.", guess=guess))
    in_doubt = at(0, guess) & PRESENCES & undecided_by(certain)
    untried = in_doubt & ~at(0, "".join({digit for clue in clues for digit in clue.guess}))
    worst = int(np.bincount(score_keys(codes, guess)).max())
    if tested := digits_in(untried or in_doubt):
        reason = PluralMessage(
            "It tests {digits}, and at most {count} number can be left.",
            "It tests {digits}, and at most {count} numbers can be left.",
            worst,
            digits=all_of(tested),
        )
    else:
        reason = PluralMessage(
            "It tests a new order, and at most {count} number can be left.",
            "It tests a new order, and at most {count} numbers can be left.",
            worst,
        )
    chance = (
        Message("It could also be the number.")
        if can_win
        else Message("It is a test: it cannot win, but its score will tell you a lot.")
    )
    return Advice(
        len(codes),
        guess,
        can_win,
        sentences(Message("A good guess is {guess}.", guess=guess), reason, chance),
    )
