"""Finding the slip in a game that a person scored."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score, score_codes
from bullcow.solver.codes import Codes
from bullcow.solver.filtering import narrowing, parsed
from bullcow.solver.near_misses import misses, near_misses


@dataclass(frozen=True, slots=True)
class Audit:
    remaining: int  # how many codes fit the clues as written
    contradiction_at: int | None  # the first row after which no code fits
    secret: str | None  # the secret, if it was stated or shown by a win
    suspects: tuple[int, ...]  # the wrong rows; without a secret, those in any simplest explanation
    slips: int  # the fewest rows that can be wrong
    corrections: dict[int, Score]  # the true scores, where the secret is known


def audit(rules: Rules, clues: Sequence[Clue], secret: str | None = None) -> Audit:
    """Which rows are wrong, or may be. A game that ends in a win shows its own secret."""
    clues, secret = parsed(rules, clues), None if secret is None else rules.parse(secret)
    remaining, contradiction_at = 0, None
    for row, codes in enumerate(narrowing(rules, clues)):
        if not (remaining := len(codes)):
            contradiction_at = row
            break
    if secret is None and clues and clues[-1].score == Score(rules.digits, 0):
        secret = clues[-1].guess
    if secret is not None:
        scores = ((row, clue, score_codes(secret, clue.guess)) for row, clue in enumerate(clues, 1))
        wrong = {row: true for row, clue, true in scores if true != clue.score}
        return Audit(remaining, contradiction_at, secret, tuple(wrong), len(wrong), wrong)
    if remaining:
        return Audit(remaining, None, None, (), 0, {})
    codes, slips = _closest(rules, clues)
    doubted = {clue for clue in set(clues) if misses(codes, clue).any()}
    suspects = tuple(row for row, clue in enumerate(clues, 1) if clue in doubted)
    return Audit(0, contradiction_at, None, suspects, slips, {})


def _closest(rules: Rules, clues: Sequence[Clue]) -> tuple[Codes, int]:
    """The codes that break the fewest rows, and how many rows that is."""
    max_broken = 1
    while not len((found := near_misses(rules, clues, max_broken))[0]):
        max_broken = min(4 * max_broken, len(clues))
    codes, broken = found
    return codes[broken == broken.min()], int(broken.min())
