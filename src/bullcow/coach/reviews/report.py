"""A review as a player reads it: the moments that mattered first, and the figures after."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from bullcow.coach.habits import HABITS, Habit
from bullcow.coach.lessons.names import TITLES, LessonName
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.reviews.ratings import ReviewedGuess, known_after, review_with_remarks
from bullcow.coach.reviews.remarks import NOTICEABLE
from bullcow.coach.steps import Step, solution
from bullcow.core.errors import Refusal
from bullcow.core.message import Message, Number, PluralMessage, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue

_MAX_MISTAKES = 2
_MAX_ROWS = 1000
_MAX_SOLVED_LENGTH = 7  # With more digits, a solution takes seconds and runs to thousands of words.


@dataclass(frozen=True, slots=True)
class Mistake:
    row: int
    text: str
    lesson: LessonName
    lesson_title: str
    habit: Habit | None  # A guess that fits has none, though it may be costly.
    habit_title: str | None


@dataclass(frozen=True, slots=True)
class Review:
    rules: Rules
    well_done: str
    mistakes: list[Mistake]  # the costliest ones, in the order played
    rows: list[ReviewedGuess]
    known_after: int | None
    solution: list[Step]  # how the number could have been known then, if that was before the win
    summary: str


def why_no_review(clues: Sequence[Clue]) -> Message | None:
    if len(clues) <= _MAX_ROWS:
        return None
    return PluralMessage(
        "This game is too long to review: it has over {count} row.",
        "This game is too long to review: it has over {count} rows.",
        _MAX_ROWS,
    )


def review_report(rules: Rules, clues: Sequence[Clue]) -> Review:
    if not clues:
        raise Refusal("no_guesses", Message("There is no guess in that game, so there is nothing to review."))
    cause: Message | None = why_no_review(clues)
    if cause:
        raise Refusal("too_large", cause)
    reviewed = review_with_remarks(rules, clues)
    rows = [row for row, _ in reviewed]
    known = known_after(rows)
    steps = []
    if known and rows[known - 1].bulls < rules.digits <= _MAX_SOLVED_LENGTH:
        steps = solution(Evidence(rules, clues[:known]))
    mistakes = [
        Mistake(
            number,
            sentences(Message("Guess {row} was {guess}.", row=number, guess=row.guess), row.remark),
            said.lesson,
            TITLES[said.lesson],
            row.habit,
            HABITS[row.habit].title if row.habit else None,
        )
        for number, (row, said) in enumerate(reviewed, 1)
        if said.lesson
    ]
    # Only the costliest mistake is kept for each lesson, since a second would teach the same again.
    by_loss = sorted(mistakes, key=lambda each: rows[each.row - 1].loss)
    of_each_kind = {each.lesson: each for each in by_loss}.values()
    costliest = sorted(sorted(of_each_kind, key=by_loss.index)[-_MAX_MISTAKES:], key=lambda each: each.row)
    return Review(rules, _well_done(rules, rows), costliest, rows, known, steps, _summary(rows))


def _well_done(rules: Rules, rows: Sequence[ReviewedGuess]) -> Message:
    """The highest praise that is true of the game."""
    # The first guess earns no praise, since all openings are much alike.
    later = list(enumerate(rows, 1))[1:]
    last = rows[-1]
    if later and last.bulls == rules.digits and last.before == 1 and rows[-2].before > 1:
        return Message("Well done: as soon as only one number was left, you found it.")
    if good := [(number, row) for number, row in later if row.loss < NOTICEABLE and row.before > 2]:
        number, row = max(good, key=lambda each: each[1].before)
        return Message(
            "Well chosen: guess {row}, {guess}, was as good as the solver’s. "
            "It cut the numbers left from {before} to {after}.",
            row=number,
            guess=row.guess,
            before=Number(row.before),
            after=Number(row.after),
        )
    if fitting := sum(row.could_win for _, row in later):
        return PluralMessage(
            "Well done: after the first, {count} of your guesses fitted every row before it.",
            "Well done: after the first, {count} of your guesses fitted every row before them.",
            fitting,
        )
    if last.bulls == rules.digits:
        return Message("You found it at the first guess. That is luck: enjoy it!")
    return Message(
        "You made a start: your guesses cut the numbers left from {before} to {after}.",
        before=Number(rows[0].before),
        after=Number(last.after),
    )


def _summary(rows: Sequence[ReviewedGuess]) -> Message:
    return sentences(_skill(fsum(row.loss for row in rows)), _luck(fsum(row.luck for row in rows)))


def _skill(loss: float) -> Message:
    if loss < NOTICEABLE:
        return Message("Skill: you played as well as the solver.")
    return Message("Skill: your choices cost about {guesses} guesses.", guesses=Number(loss, 1))


def _luck(saved: float) -> Message:
    if abs(saved) < NOTICEABLE:
        return Message("Luck: the answers were about average.")
    if saved > 0:
        return Message("Luck: the answers were kind, saving about {guesses}.", guesses=Number(saved, 1))
    return Message("Luck: the answers were unkind, costing about {guesses}.", guesses=Number(-saved, 1))
