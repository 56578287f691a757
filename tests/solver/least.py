"""The least totals, and a replay that trusts nothing but the core's scorer."""

from collections import Counter

from bullcow import Rules, score
from bullcow.core.rules import code_at

# Classic 1 and the baseball totals are this search's own. The rest come from other searches.
_TOTALS = {
    "conventional": {1: 45, 2: 391, 3: 3151, 4: 23283},
    "classic": {1: 55, 2: 451, 3: 3575, 4: 26274},
    "baseball": {1: 45, 2: 332, 3: 2337, 4: 14914},
    "deranged": {2: 3, 3: 15, 4: 86, 5: 535, 6: 3924},
}
LEAST = {Rules(name, digits): total for name, row in _TOTALS.items() for digits, total in row.items()}


def replayed(rules, tree):
    """How many secrets take each number of guesses."""
    lengths = Counter()
    for index in range(rules.count):
        secret, branch, guesses = code_at(rules, index), tree, 1
        while rules.parse(branch.guess) != secret:
            branch, guesses = branch.after[score(secret, branch.guess)], guesses + 1
        lengths[guesses] += 1
    return lengths
