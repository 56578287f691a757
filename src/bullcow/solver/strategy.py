"""Whole strategies: the one that `best_guess` plays, or one that is proved on the spot."""

from collections.abc import Callable
from dataclasses import dataclass

from bullcow.core.errors import Refusal
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.books import book
from bullcow.solver.choosing import choose
from bullcow.solver.codes import Codes, all_codes, split
from bullcow.solver.exact import optimal_tree
from bullcow.solver.tree import Tree, distribution

MAX_SECRETS = 400_000  # at a millisecond or two a secret, under a quarter of an hour


@dataclass(frozen=True, slots=True)
class Figures:
    """How a strategy does over every secret. Field names are the command's JSON."""

    secrets: int
    total: int
    mean: float
    worst: int
    distribution: dict[int, int]
    proved: bool


def whole_strategy(
    rules: Rules, exact: bool = False, report: Callable[[float], None] = lambda share: None
) -> tuple[Tree, Figures]:
    """`report` is told now and then what share of the work is done."""
    optimal = optimal_tree(rules, report) if exact else book(rules)
    tree = optimal or played_tree(rules, report)
    counts = distribution(tree)
    total = sum(guesses * secrets for guesses, secrets in counts.items())
    return tree, Figures(rules.count, total, total / rules.count, max(counts), dict(counts), bool(optimal))


def played_tree(rules: Rules, report: Callable[[float], None]) -> Tree:
    """What `best_guess` does against every secret."""
    if rules.count > MAX_SECRETS:
        raise Refusal(
            "beyond_reach",
            f"That game has {rules.count:,} secrets, too many to play through: the most is {MAX_SECRETS:,}.",
        )
    found = 0

    def grow(clues: tuple[Clue, ...], codes: Codes) -> Tree:
        nonlocal found
        guess = choose(rules, clues, codes)
        groups = split(codes, guess)
        after = {
            score: grow((*clues, Clue(guess, score)), group)
            for score, group in groups.items()
            if score.bulls < rules.digits
        }
        found += len(groups) - len(after)
        report(found / rules.count)
        return Tree(guess, len(after) < len(groups), after)

    return grow((), all_codes(rules))
