"""Optimal strategies that the exact search produced, followed under every symmetry of the rules."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from pathlib import Path

from bullcow.core.rules import Rules, all_rules, variant_of
from bullcow.core.scoring import Clue
from bullcow.solver.tree import Tree, read_tree

_FOLDER = Path(__file__).parent
WITH_BOOKS = tuple(rules for rules in all_rules() if rules.digits <= (6 if rules.name == "deranged" else 4))


def book_path(rules: Rules, folder: Path = _FOLDER) -> Path:
    return folder / f"{variant_of(rules)}-{rules.digits}.txt"


@cache
def book(rules: Rules) -> Tree | None:
    path = book_path(rules)
    # The site fetches a book's file when it is first looked for, and has none if that fails.
    return read_tree(path.read_text("ascii")) if rules in WITH_BOOKS and path.exists() else None


def book_guess(rules: Rules, clues: Sequence[Clue]) -> str | None:
    """The optimal next guess, if the guesses so far are a book's with digits renamed and places exchanged."""
    tree, played = book(rules), []
    for clue in clues:
        if tree is None:
            return None
        played.append(tree.guess)
        tree = tree.after.get(clue.score)
    if tree is None:
        return None
    for order in place_orders(rules):
        names = {(digit, digit) for digit in fixed_digits(rules)}
        for guess, clue in zip(played, clues, strict=True):
            names.update(zip((guess[place] for place in order), clue.guess, strict=True))
        renaming = dict(names)
        if len(names) == len(set(renaming.values())):  # The renaming is one to one.
            unplayed = (digit for digit in rules.alphabet if digit not in renaming)
            spare = [digit for digit in rules.alphabet if digit not in renaming.values()]
            renaming.update(zip(unplayed, spare, strict=True))
            return "".join(renaming[tree.guess[place]] for place in order)
    return None


def fixed_digits(rules: Rules) -> set[str]:
    """The digits that cannot be renamed, since they alone may not come first."""
    return set(rules.alphabet) - set(rules.first_digits)


def place_orders(rules: Rules) -> Iterator[tuple[int, ...]]:
    """The rearrangements that keep every code legal, starting with the one that moves nothing."""
    free = not fixed_digits(rules)
    return (order for order in permutations(range(rules.digits)) if free or order[0] == 0)
