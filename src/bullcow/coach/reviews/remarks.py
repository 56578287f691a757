"""What to say of one guess in a review."""

from typing import NamedTuple

from bullcow.coach.habits import HABITS
from bullcow.coach.lessons.names import LessonName
from bullcow.coach.reviews.judgement import SMALL_COST, Judgement
from bullcow.core.message import Message, sentences

NOTICEABLE = 0.05  # The estimates can be off by this many guesses, so a smaller loss counts as none.
COSTLY_LOSS = 0.2


class Remark(NamedTuple):
    text: str
    lesson: LessonName | None = None  # Only a mistake has a lesson, and a test is never one.
    rows: tuple[int, ...] = ()  # the earlier rows that it names


def remark(judged: Judgement, guess: str, *, best: str, loss: float, before: int) -> Remark:
    """`before` counts the candidates."""
    known = Message("The number could already be known.") if before == 1 else None
    if judged.habit:
        return Remark(sentences(known, judged.text), HABITS[judged.habit].lesson, judged.rows)
    if judged.kind == "test":
        if loss < SMALL_COST:
            return Remark(Message("A good test: it could not win, but it told the numbers left apart."))
        better = known or Message("{best} would have told you more.", best=best)
        return Remark(sentences(Message("A test: it could not win."), better))
    if loss < NOTICEABLE:
        return Remark(
            Message("The solver’s choice.") if guess == best else Message("As good as the solver’s.")
        )
    if loss < COSTLY_LOSS:
        return Remark(Message("A fair guess."))
    return Remark(Message("It could have won, but {best} would have told you more.", best=best), "choosing")
