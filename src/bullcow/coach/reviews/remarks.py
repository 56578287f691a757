"""What to say of one guess in a review: above all, what it overlooked and which row showed that."""

from collections.abc import Sequence
from typing import NamedTuple

from bullcow.coach.guess_check import check_guess
from bullcow.coach.lessons.names import LessonName
from bullcow.coach.logic.claims import AFFIRMATIONS, deny, digits_of, each_bit, in_place, row_numbers
from bullcow.coach.logic.constraints import TECHNIQUES, constraints_of
from bullcow.coach.logic.deduction import Deduction
from bullcow.coach.wording.statements import state
from bullcow.core.message import Message, PluralMessage, all_of, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, order_is_enough

NOTICEABLE = 0.05  # The estimates can be off by this many guesses, so a smaller loss counts as none.
SMALL_LOSS = 0.12  # A guess that cannot win is called a probe if it costs less than this.
COSTLY_LOSS = 0.2
_MAX_ROWS = 15  # In a longer game, a remark names a broken row and looks for no fact.

_LESSONS: dict[str, LessonName] = {
    "nothing_right": "out",
    "everything_right": "out",
    "one_digit_differs": "comparing",
    "across_rows": "comparing",
}


class Remark(NamedTuple):
    text: str
    lesson: LessonName | None = None  # Only a mistake has a lesson.


def remark(
    rules: Rules, earlier: Sequence[Clue], guess: str, *, best: str, loss: float, before: int, could_win: bool
) -> Remark:
    """`before` counts the candidates."""
    if could_win:
        if loss < NOTICEABLE:
            return Remark(
                Message("The solver’s choice.") if guess == best else Message("As good as the solver’s.")
            )
        if loss < COSTLY_LOSS:
            return Remark(Message("A fair guess."))
        return Remark(
            Message("It could have won, but {best} would have told you more.", best=best), "choosing"
        )
    if loss < SMALL_LOSS:
        return Remark(Message("A good probe: it could not win, but it told the numbers left apart."))
    text, lesson = oversight(rules, earlier, guess)
    return Remark(
        sentences(Message("The number could already be known.") if before == 1 else None, text), lesson
    )


def oversight(rules: Rules, earlier: Sequence[Clue], guess: str) -> Remark:
    """What a guess that cannot win went against, and the lesson on that."""
    overlooked = _overlooked(rules, earlier, guess) if len(earlier) <= _MAX_ROWS else None
    return overlooked or _broke_a_row(rules, earlier, guess)


def _overlooked(rules: Rules, earlier: Sequence[Clue], guess: str) -> Remark | None:
    """The easiest fact that the guess goes against, if one follows from a row or two."""
    held = digits_of(guess) | in_place(guess)
    opposite = deny(held) | (AFFIRMATIONS & ~held)
    deduction = Deduction(rules, constraints_of(rules, dict(enumerate(earlier, 1))))
    deduction.prove(0, longest=0, enough=opposite)
    for derivation in deduction.derivations.values():
        if (facts := derivation.conclusions & opposite) and len(rows := row_numbers(derivation.rows)) <= 2:
            few = sum(list(each_bit(facts))[: rules.digits])
            text = PluralMessage(
                "It overlooked what row {rows} showed: {facts}",
                "It overlooked what rows {rows} showed: {facts}",
                len(rows),
                rows=all_of(rows),
                facts=state(few),
            )
            if order_is_enough(rules):
                return Remark(text, "derangements")
            topic, technique = derivation.inferences[0].constraint.topic, TECHNIQUES[derivation.rank]
            is_group = topic == "left_out" and len(derivation.inferences[0].constraint.rows) > 1
            return Remark(
                text,
                "groups"
                if is_group
                else _LESSONS.get(technique, "checking" if len(rows) == 1 else "counting"),
            )
    return None


def _broke_a_row(rules: Rules, earlier: Sequence[Clue], guess: str) -> Remark:
    broken = check_guess(rules, earlier, guess)
    assert broken, "a guess that cannot win breaks a row"
    return Remark(sentences(Message("It overlooked row {row}.", row=broken.row), broken.text), "checking")
