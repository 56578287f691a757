"""Which games the exact search can prove."""

from dataclasses import replace

import numpy as np

from bullcow.core.errors import Refusal
from bullcow.core.rules import LENGTHS, Rules
from bullcow.solver.codes import all_codes, score_keys, unpack

MAX_SCORES = 14  # Four digits have this many scores, and the inner loops keep a counter for each.
_SHORT = 4
# Up to these sizes a proof takes a minute or two at most, and the time grows steeply with the size.
# Long codes that have so few scores need more guesses, so their search is deeper.
_MAX_SHORT_CODES, _MAX_LONG_CODES = 10_000, 3000


def within_reach(rules: Rules) -> bool:
    most = _MAX_SHORT_CODES if rules.digits <= _SHORT else _MAX_LONG_CODES
    return rules.count <= most and _score_count(rules) <= MAX_SCORES


def require_within_reach(rules: Rules) -> None:
    if not within_reach(rules):
        shorter = (digits for digits in LENGTHS[rules.name] if digits < rules.digits)
        longest = max(digits for digits in shorter if within_reach(replace(rules, digits=digits)))
        game = f"{rules.name} rules" + (f" with {rules.symbols} symbols" if rules.symbols < 10 else "")
        raise Refusal(
            "beyond_reach",
            f"The exact search reaches {longest} digits under {game}, not {rules.digits}.",
        )


def _score_count(rules: Rules) -> int:
    codes = all_codes(rules)
    guesses = (unpack(word, rules.digits) for word in codes)
    # Guesses that repeat their digits equally often get the same scores, so one of each kind will do.
    kinds = {tuple(sorted(map(guess.count, guess))): guess for guess in guesses}
    return len(np.unique([score_keys(codes, guess) for guess in kinds.values()]))
