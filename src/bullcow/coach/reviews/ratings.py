"""Rating each guess of a game, with skill and luck kept apart."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from itertools import pairwise
from math import fsum

import numpy as np

from bullcow.coach.habits import Habit
from bullcow.coach.reviews.judgement import GuessKind, explained, kinds_of
from bullcow.coach.reviews.remarks import Remark, remark
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.alike import first_alike
from bullcow.solver.bit_sets import group_scores
from bullcow.solver.choosing import choose
from bullcow.solver.codes import Codes, all_codes, key_of, pack, score_keys
from bullcow.solver.estimates import mean_guesses
from bullcow.solver.filtering import Contradiction, narrowing, parsed
from bullcow.solver.lookahead import further_guesses
from bullcow.solver.near_misses import misses
from bullcow.solver.ranking import ranked_guesses

_MAX_LOOKAHEAD_CANDIDATES = 5040  # With more candidates, a group is judged by its size alone.
_ENOUGH_REPLIES = 500  # Among this many candidates there are good replies, and no others need be sought.
_MAX_ROWS_COMPARED = 100


@dataclass(frozen=True, slots=True)
class ReviewedGuess:
    """`before` and `after` count candidates. `loss` and `luck` are estimates, in guesses."""

    guess: str
    bulls: int
    cows: int
    before: int
    after: int
    best: str
    loss: float  # the guesses that this one is expected to cost against `best`
    luck: float  # the guesses that its score saved against an average score
    could_win: bool
    breaks: tuple[int, ...] = ()  # the earlier rows that it contradicts
    remark: str = ""
    kind: GuessKind = "fits"
    habit: Habit | None = None  # the habit behind a slip


def review(rules: Rules, clues: Sequence[Clue]) -> list[ReviewedGuess]:
    """A rating of each guess. Raises `Contradiction` if no code fits the clues."""
    return [replace(row, remark=str(row.remark)) for row, _ in review_with_remarks(rules, clues)]


def grade(rules: Rules, clues: Sequence[Clue]) -> tuple[float, int]:
    """The guesses lost over the whole game, and how many guesses were slips."""
    rows = review(rules, clues)
    return fsum(row.loss for row in rows), list(kinds_of(rules, clues)).count("slip")


def review_as_json(rules: Rules, clues: Sequence[Clue]) -> dict[str, object]:
    rows = [row for row, _ in review_with_remarks(rules, clues)]
    names = [field.name for field in fields(ReviewedGuess)]
    # `asdict` would copy every value, which takes most of the time in a long game.
    shallow = [{name: getattr(row, name) for name in names} for row in rows]
    return {"rows": shallow, "known_after": known_after(rows), "estimated": True}


def known_after(rows: Sequence[ReviewedGuess]) -> int | None:
    """The first row after which only one code fits."""
    return next((number for number, row in enumerate(rows, 1) if row.after == 1), None)


def review_with_remarks(rules: Rules, clues: Sequence[Clue]) -> list[tuple[ReviewedGuess, Remark]]:
    """Each guess, with all that there is to say of it."""
    clues, verdicts = parsed(rules, clues), []
    best, size, kinds = "", 0, kinds_of(rules, clues)
    # A pasted game can have ten thousand rows, so all its guesses meet each of the first rows at once.
    guesses = pack(clue.guess for clue in clues)
    missed = np.array([misses(guesses, clue) for clue in clues[:_MAX_ROWS_COMPARED]])
    for index, (before, after) in enumerate(pairwise(narrowing(rules, clues))):
        if not len(after):
            raise Contradiction(index + 1)
        if len(before) != size:  # After a row that ruled nothing out, the best guess stays the same.
            best, size = choose(rules, clues[:index], before), len(before)
        clue = clues[index]
        judged = explained(rules, clues[:index], clue.guess, next(kinds))
        could_win = judged.kind == "fits"
        if len(after) == len(before):
            loss, luck = float(not could_win), 0.0
        else:
            if index:
                further = _further_guesses(rules, clues[:index], before, [*dict.fromkeys([clue.guess, best])])
            else:
                further = [_after_opening(rules, first_alike(rules, each)) for each in (clue.guess, best)]
            played, rival = further[0], further[-1]
            loss = (fsum(played) - fsum(rival)) / size
            luck = fsum(played) / size - played[group_scores(rules).index(clue.score)] / len(after)
        score, loss = clue.score, round(max(0.0, loss), 2)
        luck = round(luck, 2) + 0.0  # Adding zero turns -0.0 into 0.0.
        breaks = tuple((np.flatnonzero(missed[:index, index]) + 1).tolist())
        said = remark(judged, clue.guess, best=best, loss=loss, before=size)
        figures = size, len(after), best, loss, luck
        verdict = could_win, breaks, said.text, judged.kind, judged.habit
        verdicts.append((ReviewedGuess(clue.guess, score.bulls, score.cows, *figures, *verdict), said))
    return verdicts


@lru_cache(maxsize=64)  # The opening has the most candidates by far, and a game has few unlike ones.
def _after_opening(rules: Rules, guess: str) -> list[float]:
    return _further_guesses(rules, (), all_codes(rules), [guess])[0]


def _further_guesses(
    rules: Rules, clues: Sequence[Clue], codes: Codes, guesses: list[str]
) -> list[list[float]]:
    """By [guess, score]: the guesses that its group would still need, summed over the members."""
    # Three candidates make groups of two at most, whose sizes say all.
    if 3 < len(codes) <= _MAX_LOOKAHEAD_CANDIDATES:
        replies = ranked_guesses(rules, clues, codes)[0] if len(codes) < _ENOUGH_REPLIES else codes[:0]
        return list(further_guesses(rules, codes, pack(guesses), replies).tolist())
    keys = list(map(key_of, group_scores(rules)))
    sizes = np.array(
        [np.bincount(score_keys(codes, guess), minlength=keys[-1] + 1)[keys] for guess in guesses]
    )
    sizes[:, -1] = 0  # A win needs no further guess.
    return list((sizes * mean_guesses(rules, sizes.astype(float))).tolist())
