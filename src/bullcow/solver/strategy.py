"""Whole strategies: anyone's, the one that `best_guess` plays, or one that is proved on the spot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bullcow.core.errors import InvalidCode, Refusal
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score
from bullcow.solver.books import book
from bullcow.solver.choosing import choose
from bullcow.solver.codes import Codes, all_codes, split, unpack
from bullcow.solver.exact import optimal_tree
from bullcow.solver.tree import Tree, secrets_by_length

Strategy = Callable[[Rules, Sequence[Clue]], str]
Progress = Callable[[float], None]  # It is told now and then what share of the work is done.

MAX_SECRETS = 400_000  # The solver plays through this many secrets in a few minutes.
# A strategy gets this many guesses for one secret. Guessing any candidate needs about twenty.
MAX_GUESSES = 200
_MAX_HARDEST = 10


@dataclass(frozen=True, slots=True)
class Figures:
    """How a strategy does over every secret. Field names are the command's JSON."""

    secrets: int
    total: int
    mean: float
    worst: int
    distribution: dict[int, int]
    proved: bool
    hardest: tuple[str, ...] = ()  # the lowest few of the secrets that take `worst` guesses

    @classmethod
    def of(cls, tree: Tree, *, proved: bool = False) -> "Figures":
        by_length = secrets_by_length(tree)
        counts, worst = {length: len(secrets) for length, secrets in by_length.items()}, max(by_length)
        secrets, total = sum(counts.values()), sum(length * count for length, count in counts.items())
        hardest = tuple(sorted(by_length[worst])[:_MAX_HARDEST])
        return cls(secrets, total, total / secrets, worst, counts, proved, hardest)


def evaluate(rules: Rules, strategy: Strategy, progress: Progress | None = None) -> Figures:
    """Play `strategy(rules, clues)` against every secret. It is asked once for each position."""
    return Figures.of(tree_of(rules, strategy, progress))


def tree_of(rules: Rules, strategy: Strategy, progress: Progress | None = None) -> Tree:
    def checked(clues: tuple[Clue, ...], codes: Codes) -> str:
        if len(clues) == MAX_GUESSES:
            secret, last = unpack(codes[0], rules.digits), clues[-1].guess
            raise Refusal(
                "endless_play",
                f"The strategy has not found {secret} in {MAX_GUESSES} guesses. Its last was {last}.",
            )
        try:
            guess = strategy(rules, clues)
        except Refusal as refusal:
            # The same object is raised again, since the caller may catch it by its class.
            refusal.message = f"{_position(clues)}, the strategy stopped. {refusal}"
            raise
        if not isinstance(guess, str):
            raise _illegal(guess, clues, "A guess is a str.")
        try:
            return rules.parse(guess)
        except InvalidCode as refusal:
            raise _illegal(guess, clues, refusal.message) from None

    return _played(rules, checked, progress)


def whole_strategy(
    rules: Rules, exact: bool = False, progress: Progress | None = None
) -> tuple[Tree, Figures]:
    """The solver's own strategy and its figures: from a search if `exact`, else from a book or by play."""
    optimal = optimal_tree(rules, progress) if exact else book(rules)
    tree = optimal or _played(rules, lambda clues, codes: choose(rules, clues, codes), progress)
    return tree, Figures.of(tree, proved=bool(optimal))


def _played(
    rules: Rules, guess_for: Callable[[tuple[Clue, ...], Codes], str], progress: Progress | None
) -> Tree:
    if rules.count > MAX_SECRETS:
        raise Refusal(
            "beyond_reach",
            f"That game has {rules.count:,} secrets, too many to play through: the most is {MAX_SECRETS:,}.",
        )
    found, win = 0, Score(rules.digits, 0)

    def grow(clues: tuple[Clue, ...], codes: Codes) -> Tree:
        nonlocal found
        guess = guess_for(clues, codes)
        # Most positions of a strategy are its last guesses, and `split` is slow for one code.
        is_last = len(codes) == 1 and guess == unpack(codes[0], rules.digits)
        groups = {win: codes} if is_last else split(codes, guess)
        after = {
            score: grow((*clues, Clue(guess, score)), group)
            for score, group in groups.items()
            if score.bulls < rules.digits
        }
        found += len(groups) - len(after)
        if progress:
            progress(found / rules.count)
        return Tree(guess, len(after) < len(groups), after)

    return grow((), all_codes(rules))


def _illegal(guess: object, clues: Sequence[Clue], cause: str) -> Refusal:
    return Refusal("illegal_guess", f"{_position(clues)}, the strategy guessed {guess!r:.40}. {cause}")


def _position(clues: Sequence[Clue]) -> str:
    rows = ", ".join(f"{clue.guess} {clue.score}" for clue in clues[-10:])
    return f"After {rows}" if clues else "At the start"
