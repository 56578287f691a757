"""The computer guesses a person's number. Nothing is stored: the clues are the whole game."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.paper import Correction, check
from bullcow.core.errors import Refusal
from bullcow.core.message import PluralMessage, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, require_possible
from bullcow.solver import best_guess, candidates

MAX_ROWS = 50


@dataclass(frozen=True, slots=True)
class Disagreement:
    """Scores that contradict each other."""

    row: int  # the first after which nothing fits
    text: str
    suspects: tuple[int, ...]
    corrections: list[Correction]  # where the secret is known


@dataclass(frozen=True, slots=True)
class SolveState:
    """What the clues come to. Exactly one of `guess`, `won_at` and `contradiction` is set."""

    remaining: int
    guess: str | None = None
    won_at: int | None = None  # need not be the last row, since any score can be changed
    contradiction: Disagreement | None = None


def standing(rules: Rules, clues: Sequence[Clue], secret: str | None = None) -> SolveState:
    """Raises a `Refusal` for an illegal guess or an impossible score, but not for a contradiction.

    Told the `secret`, it shows the slip behind a contradiction.
    """
    if len(clues) > MAX_ROWS:
        raise Refusal(
            "too_many_rows",
            PluralMessage(
                "A game can have at most {count} row.", "A game can have at most {count} rows.", MAX_ROWS
            ),
        )
    for clue in clues:
        require_possible(rules, clue.score)
    remaining = len(candidates(rules, clues))
    wins = [row for row, clue in enumerate(clues, 1) if clue.score.bulls == rules.digits]
    if wins and remaining:
        return SolveState(remaining, won_at=wins[0])
    if remaining:
        return SolveState(remaining, guess=best_guess(rules, clues))
    found = check(rules, clues, secret)
    clash = Disagreement(
        found.contradiction_at or 0, sentences(*found.findings), found.suspects, found.corrections
    )
    return SolveState(0, contradiction=clash)
