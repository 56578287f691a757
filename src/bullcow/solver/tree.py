"""A whole strategy, and its text: a line for each guess, indented under the guess before it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from bullcow.core.scoring import Score

_INDENT = "  "


@dataclass(frozen=True, slots=True)
class Tree:
    """A guess, and how to go on after each score that it can get, other than a win."""

    guess: str
    wins: bool  # whether the guess can be the secret
    after: dict[Score, "Tree"] = field(default_factory=dict)


def secrets_by_length(tree: Tree) -> dict[int, list[str]]:
    """The secrets that take each number of guesses."""
    secrets, level = dict[int, list[str]](), [tree]
    while level:
        secrets[len(secrets) + 1] = [branch.guess for branch in level if branch.wins]
        level = [later for branch in level for later in branch.after.values()]
    return secrets


def write_tree(tree: Tree) -> str:
    return "".join(_lines(tree, "", 1))


def read_tree(text: str) -> Tree:
    """The reverse of `write_tree`."""
    path: list[Tree] = []
    for line in text.splitlines():
        label, _, guess = line.lstrip().rpartition(": ")
        branch = Tree(guess.rstrip("*"), not guess.endswith("*"))
        del path[(len(line) - len(line.lstrip())) // len(_INDENT) :]
        if path:
            path[-1].after[_score(label)] = branch
        path.append(branch)
    return path[0]


def _lines(tree: Tree, label: str, depth: int) -> Iterator[str]:
    yield f"{label}{tree.guess}{'' if tree.wins else '*'}\n"
    for score in sorted(tree.after, key=lambda score: (score.bulls, score.cows)):
        yield from _lines(tree.after[score], f"{_INDENT * depth}{score}: ", depth + 1)


@cache  # A book has thousands of lines, and few scores.
def _score(label: str) -> Score:
    bulls, cows = label.split()
    return Score(int(bulls[:-1]), int(cows[:-1]))
