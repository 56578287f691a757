"""A review as a player reads it: a remark on each guess, and a summary."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach import hints
from bullcow.coach.hints import Lesson
from bullcow.coach.reasoning import Reasoning
from bullcow.coach.reviewing import Verdict, review
from bullcow.core.errors import Refusal
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue

NOTICEABLE = 0.05  # guesses: the estimates' own error, so a smaller loss is called none


@dataclass(frozen=True, slots=True)
class Review:
    rules: Rules
    rows: list[Verdict]
    remarks: list[str]  # one for each row
    known_after: int | None
    solution: Lesson | None  # how the number could have been known then
    summary: str


def look_back(rules: Rules, clues: Sequence[Clue]) -> Review:
    if not clues:
        raise Refusal("no_guesses", "There is no guess in that game, so there is nothing to review.")
    rows = review(rules, clues)
    known_after = next((number for number, row in enumerate(rows, 1) if row.after == 1), None)
    solution = None
    if known_after and rows[known_after - 1].bulls < rules.digits:
        solution = hints.solution(Reasoning(rules, clues[:known_after]))
    return Review(rules, rows, [_remark(row) for row in rows], known_after, solution, _summary(rows))


def _remark(row: Verdict) -> str:
    if row.loss < NOTICEABLE:
        if row.guess == row.best:
            return "The solver’s choice." if row.could_win else "The solver’s choice: a probe."
        return "As good as the solver’s." if row.could_win else "A good probe."
    if row.before == 1:
        return "The number could already be known."
    if row.after == row.before:
        return "It could tell nothing new."
    return "A fair guess." if row.loss < 0.2 else "A costly guess." if row.could_win else "A weak probe."


def _summary(rows: Sequence[Verdict]) -> str:
    loss, luck = sum(row.loss for row in rows), sum(row.luck for row in rows)
    skill = (
        "you played as well as the solver"
        if loss < NOTICEABLE
        else f"your choices cost about {loss:.1f} guesses"
    )
    answers = f"{'kind, saving' if luck > 0 else 'unkind, costing'} about {abs(luck):.1f}"
    return (
        f"Skill: {skill}. Luck: the answers were {answers if abs(luck) >= NOTICEABLE else 'about average'}."
    )
