"""The least totals, and a replay that trusts nothing but the core's scorer."""

from collections import Counter

from bullcow.core.rules import code_at, from_variant
from bullcow.core.scoring import score_codes

# The baseball totals are this search's own. One digit of n takes 1 + 2 + ... + n guesses, and classic 2 of 5
# is the naive search's. The rest come from other searches.
_TOTALS = {
    "conventional": {1: 45, 2: 391, 3: 3151, 4: 23283},
    "classic": {1: 55, 2: 451, 3: 3575, 4: 26274},
    "classic5": {1: 15, 2: 60, 3: 196},
    "classic6": {3: 436, 4: 1446},
    "classic8": {4: 7817},
    "baseball": {1: 45, 2: 332, 3: 2337, 4: 14914},
    "deranged": {2: 3, 3: 15, 4: 86, 5: 535, 6: 3924},
    "repeats": {1: 55, 2: 517, 3: 5242},
    "repeats4": {4: 905},
    "repeats5": {4: 2463},
    "repeats6": {1: 21, 2: 132, 3: 854, 4: 5625},
    "repeats7": {4: 11228},
    "repeats8": {4: 20471},
}
LEAST = {
    from_variant(variant, digits): total for variant, row in _TOTALS.items() for digits, total in row.items()
}


def replayed(rules, tree):
    """How many secrets take each number of guesses."""
    lengths = Counter()
    for index in range(rules.count):
        secret, branch, guesses = code_at(rules, index), tree, 1
        while rules.parse(branch.guess) != secret:
            branch, guesses = branch.after[score_codes(secret, branch.guess)], guesses + 1
        lengths[guesses] += 1
    return lengths
