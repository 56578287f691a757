"""A review as a player reads it: a remark on each guess, and a summary."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach import hints
from bullcow.coach.hints import Explanation
from bullcow.coach.reasoning import Reasoning
from bullcow.coach.reviewing import ReviewedGuess, review
from bullcow.core.errors import Refusal
from bullcow.core.message import Message, Number, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue

NOTICEABLE = 0.05  # guesses. The estimates can be off by this much, so less counts as none.
_COSTLY_LOSS = 0.2  # guesses


@dataclass(frozen=True, slots=True)
class Review:
    rules: Rules
    rows: list[ReviewedGuess]
    remarks: list[str]  # one for each row
    known_after: int | None
    solution: Explanation | None  # how the number could have been known then
    summary: str


def review_report(rules: Rules, clues: Sequence[Clue]) -> Review:
    if not clues:
        raise Refusal("no_guesses", Message("There is no guess in that game, so there is nothing to review."))
    rows = review(rules, clues)
    known_after = next((number for number, row in enumerate(rows, 1) if row.after == 1), None)
    solution = None
    if known_after and rows[known_after - 1].bulls < rules.digits:
        solution = hints.solution(Reasoning(rules, clues[:known_after]))
    return Review(rules, rows, [_remark(row) for row in rows], known_after, solution, _summary(rows))


def _remark(row: ReviewedGuess) -> Message:
    if row.loss < NOTICEABLE:
        if row.guess == row.best:
            return (
                Message("The solver’s choice.") if row.could_win else Message("The solver’s choice: a probe.")
            )
        return Message("As good as the solver’s.") if row.could_win else Message("A good probe.")
    if row.before == 1:
        return Message("The number could already be known.")
    if row.after == row.before:
        return Message("It could tell nothing new.")
    if row.loss < _COSTLY_LOSS:
        return Message("A fair guess.")
    return Message("A costly guess.") if row.could_win else Message("A weak probe.")


def _summary(rows: Sequence[ReviewedGuess]) -> Message:
    return sentences(_skill(sum(row.loss for row in rows)), _luck(sum(row.luck for row in rows)))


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
