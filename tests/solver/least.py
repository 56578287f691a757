"""The least totals, and a replay that trusts nothing but the core's scorer."""

from collections import Counter

from bullcow.core.rules import code_at, from_variant
from bullcow.core.scoring import score_codes

# The totals of baseball and of repeats 4 of 9 and 10 are this search's own. One digit of n takes
# 1 + 2 + ... + n guesses, and classic 2 of 5 is the naive search's. The rest come from other searches.
_TOTALS = {
    "conventional": {1: 45, 2: 391, 3: 3151, 4: 23283},
    "classic": {1: 55, 2: 451, 3: 3575, 4: 26274},
    "classic5": {1: 15, 2: 60, 3: 196},
    "classic6": {3: 436, 4: 1446},
    "classic8": {4: 7817},
    "baseball": {1: 45, 2: 332, 3: 2337, 4: 14914},
    "deranged": {2: 3, 3: 15, 4: 86, 5: 535, 6: 3924},
    "repeats": {1: 55, 2: 517, 3: 5242, 4: 55632},
    "repeats4": {4: 905},
    "repeats5": {4: 2463},
    "repeats6": {1: 21, 2: 132, 3: 854, 4: 5625},
    "repeats7": {4: 11228},
    "repeats8": {4: 20471},
    "repeats9": {4: 34666},
}
LEAST = {
    from_variant(variant, digits): total for variant, row in _TOTALS.items() for digits, total in row.items()
}


def guesses_for(secret, tree):
    return 1 if tree.guess == secret else 1 + guesses_for(secret, tree.after[score_codes(secret, tree.guess)])


def replayed(rules, tree):
    """How many secrets take each number of guesses. Every guess must be legal."""
    branches = [tree]
    for branch in branches:
        assert rules.parse(branch.guess) == branch.guess
        branches += branch.after.values()
    return Counter(guesses_for(code_at(rules, index), tree) for index in range(rules.count))
