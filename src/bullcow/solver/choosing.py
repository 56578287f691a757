"""Choosing a guess: from a book where there is one, otherwise by a search of fixed size."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement, pairwise

from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, score_codes
from bullcow.solver.books import book_guess
from bullcow.solver.codes import Codes, all_codes, pack, unpack
from bullcow.solver.effort import effort_for
from bullcow.solver.estimates import one_move_totals
from bullcow.solver.filtering import fitting_some, parsed
from bullcow.solver.lookahead import further_guesses
from bullcow.solver.ranking import SAMPLE, best_distinct, most_dividing, ranked_guesses

_MOSTLY_PERFECT = 7  # Up to this many candidates usually include a perfect guess.
_WEIGHED_AGAIN = 64  # This many of the best guesses meet a larger sample.
_KEYS = "1234567890"


def best_guess(rules: Rules, clues: Iterable[Clue] = ()) -> str:
    """A guess that keeps the expected number of guesses low; it may be one that cannot win.

    The same arguments always give the same guess. Raises `Contradiction` if no code fits the clues.
    """
    clues = parsed(rules, clues)
    return choose(rules, clues, fitting_some(rules, clues))


def choose(rules: Rules, clues: Sequence[Clue], codes: Codes) -> str:
    """`best_guess`, for a caller who already has the candidates."""
    if guess := book_guess(rules, clues):
        return guess
    if not clues:
        return _opening(rules)
    if len(codes) <= 2:
        return unpack(codes[0], rules.digits)
    return _perfect_guess(rules, codes) or _search(rules, clues, codes)


@cache
def _opening(rules: Rules) -> str:
    if not rules.repeats:
        return _KEYS[: rules.digits]  # All openings are alike, or nearly, and people know this one.
    # Openings differ only in how often they repeat digits, as 1122 and 1123 do.
    keys = _KEYS[: min(rules.digits, rules.symbols)]
    patterns = [
        "".join(digits)
        for digits in combinations_with_replacement(keys, rules.digits)
        if all(digits.count(one) >= digits.count(other) for one, other in pairwise(keys))
    ]
    return patterns[one_move_totals(rules, all_codes(rules), pack(patterns)).argmin()]


def _perfect_guess(rules: Rules, codes: Codes) -> str | None:
    """Of a few candidates, one that tells all the others apart, or all but two. No guess beats it."""
    if len(codes) > _MOSTLY_PERFECT:
        return None
    candidates, best = [unpack(word, rules.digits) for word in codes.tolist()], None
    for guess in candidates:
        groups = len({score_codes(secret, guess) for secret in candidates})
        if groups == len(codes):
            return guess
        if groups == len(codes) - 1:
            best = best or guess
    return best


def _search(rules: Rules, clues: Sequence[Clue], codes: Codes) -> str:
    effort = effort_for(rules)
    if len(codes) <= effort.counted:
        finalists = most_dividing(rules, codes)
        totals = one_move_totals(rules, codes, finalists)
    elif len(codes) <= SAMPLE:
        guesses, totals = ranked_guesses(rules, clues, codes)
        finalists = best_distinct(guesses, totals, min(effort.finalists, effort.games // len(codes)))
        totals = further_guesses(rules, codes, finalists, guesses).sum(axis=1)
    else:
        finalists = best_distinct(*ranked_guesses(rules, clues, codes), _WEIGHED_AGAIN)
        totals = one_move_totals(rules, codes, finalists)
    return unpack(finalists[totals.argmin()], rules.digits)
