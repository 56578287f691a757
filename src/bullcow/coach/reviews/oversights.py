"""What a slip overlooked: the plainest fact that it goes against, and the habit behind that."""

from collections.abc import Sequence
from typing import NamedTuple

from bullcow.coach.guess_check import check_guess
from bullcow.coach.habits import Habit
from bullcow.coach.logic.claims import (
    ABSENCES,
    AFFIRMATIONS,
    PRESENCES,
    Claim,
    bits_of,
    claims_in,
    deny,
    digits_of,
    in_place,
    row_numbers,
)
from bullcow.coach.logic.constraints import constraints_of
from bullcow.coach.logic.deduction import Deduction
from bullcow.coach.wording.statements import state
from bullcow.core.message import Message, PluralMessage, all_of, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue

_MAX_EARLIER_ROWS = 15  # Later in a game, a slip is told a broken row, and no fact is looked for.
_MAX_ROWS_FOR_A_FACT = 3  # A fact that takes more rows is harder to see than a broken row.


class Oversight(NamedTuple):
    habit: Habit
    rows: tuple[int, ...]
    text: str


def oversight(rules: Rules, earlier: Sequence[Clue], guess: str) -> Oversight:
    """The guess must contradict an earlier row."""
    overlooked = _overlooked_fact(rules, earlier, guess) if len(earlier) <= _MAX_EARLIER_ROWS else None
    return overlooked or _miscounted_row(rules, earlier, guess)


def _overlooked_fact(rules: Rules, earlier: Sequence[Clue], guess: str) -> Oversight | None:
    held = digits_of(guess) | in_place(guess)
    opposite = deny(held) | (AFFIRMATIONS & ~held)
    deduction = Deduction(rules, constraints_of(rules, dict(enumerate(earlier, 1))))
    # Which digits are in is plainer than where they stand, so the search goes on past facts about places.
    about_digits = opposite & (PRESENCES | ABSENCES)
    deduction.prove(0, longest=0, enough=about_digits)
    found = [
        each
        for each in deduction.derivations.values()
        if each.conclusions & opposite and each.rows.bit_count() <= _MAX_ROWS_FOR_A_FACT
    ]
    if not found:
        return None
    plain = (each for each in found if each.conclusions & about_digits and each.rows.bit_count() <= 2)
    derivation = next(plain, found[0])
    facts, rows = claims_in(derivation.conclusions & opposite), row_numbers(derivation.rows)
    habit = _habit_behind(facts[0], guess)
    alike = [fact for fact in facts if _habit_behind(fact, guess) == habit]
    text = PluralMessage(
        "It overlooked what row {rows} showed: {facts}",
        "It overlooked what rows {rows} showed: {facts}",
        len(rows),
        rows=all_of(rows),
        facts=state(bits_of(alike[: rules.digits])),
    )
    return Oversight(habit, rows, text)


def _habit_behind(fact: Claim, guess: str) -> Habit:
    if fact.kind == "absent":
        # With repeats, a digit that is in can be used too often.
        return "used_out_digit" if fact.times == 1 else "miscounted_row"
    return "left_out_digit" if fact.kind == "present" or fact.digit not in guess else "forgot_place"


def _miscounted_row(rules: Rules, earlier: Sequence[Clue], guess: str) -> Oversight:
    broken = check_guess(rules, earlier, guess)
    assert broken, "a slip contradicts a row"
    text = sentences(Message("It overlooked row {row}.", row=broken.row), broken.text)
    return Oversight("miscounted_row", (broken.row,), text)
