"""Rating each guess of a game, with skill and luck kept apart."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from itertools import pairwise
from math import fsum

import numpy as np

from bullcow.coach.habits import Habit
from bullcow.coach.reviews.judgement import GuessKind, explained, kinds_of
from bullcow.coach.reviews.remarks import Remark, remark
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score
from bullcow.solver.alike import unlike_guesses
from bullcow.solver.choosing import MAX_GUESSES, choose, ranked_guesses
from bullcow.solver.codes import Codes, pack, sample, score_keys, score_of, split
from bullcow.solver.estimates import UNIT, least_totals, mean_guesses
from bullcow.solver.filtering import Contradiction, narrowing, parsed
from bullcow.solver.near_misses import misses

_MAX_LOOKAHEAD_CANDIDATES = 5040  # With more candidates, a group is judged by its size alone.
_MAX_REPLIES = 1000
_MAX_ROWS_COMPARED = 100
_Replies = Callable[[str], Codes]  # It gives the guesses to try after a given one.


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
            replies = _replies(rules, before, [each.guess for each in clues[:index]])
            mean, by_score = _guesses_needed(rules, before, clue.guess, replies)
            loss = 0.0 if clue.guess == best else mean - _guesses_needed(rules, before, best, replies)[0]
            luck = mean - by_score[clue.score]
        score, loss = clue.score, round(max(0.0, loss), 2)
        luck = round(luck, 2) + 0.0  # Adding zero turns -0.0 into 0.0.
        breaks = tuple((np.flatnonzero(missed[:index, index]) + 1).tolist())
        said = remark(judged, clue.guess, best=best, loss=loss, before=size)
        figures = size, len(after), best, loss, luck
        verdict = could_win, breaks, said.text, judged.kind, judged.habit
        verdicts.append((ReviewedGuess(clue.guess, score.bulls, score.cows, *figures, *verdict), said))
    return verdicts


def _replies(rules: Rules, codes: Codes, played: list[str]) -> _Replies | None:
    """The guesses to look ahead with, or None if there are too many candidates to look ahead."""
    if len(codes) > _MAX_LOOKAHEAD_CANDIDATES:
        return None
    if rules.count <= MAX_GUESSES:
        return lambda guess: unlike_guesses(rules, [*played, guess], codes)
    some = np.concatenate([sample(codes, _MAX_REPLIES), ranked_guesses(rules, codes)[0][:_MAX_REPLIES]])
    return lambda guess: some


def _guesses_needed(
    rules: Rules, codes: Codes, guess: str, replies: _Replies | None
) -> tuple[float, dict[Score, float]]:
    """The guesses still needed after `guess`: on average, and for each score."""
    counts = np.bincount(score_keys(codes, guess))
    sizes = {score_of(key): int(counts[key]) for key in np.flatnonzero(counts).tolist()}
    needed = dict(
        zip(sizes, mean_guesses(rules, np.array(list(sizes.values()), float)).tolist(), strict=True)
    )
    if replies is not None and (groups := {s: g for s, g in split(codes, guess).items() if len(g) > 2}):
        totals = least_totals(rules, list(groups.values()), replies(guess))
        needed |= {
            score: int(total) / UNIT / sizes[score] for score, total in zip(groups, totals, strict=True)
        }
    needed[Score(rules.digits, 0)] = 0.0
    # Python 3.12 changed how `sum` rounds. With `fsum`, every version gives the same review.
    return fsum(needed[score] * size for score, size in sizes.items()) / len(codes), needed
