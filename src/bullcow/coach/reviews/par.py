"""How a game compares with the solver's game on the same secret. This costs far less than a review."""

from collections.abc import Sequence

from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, broken_rows, score_codes
from bullcow.solver.choosing import best_guess


def solver_guesses(rules: Rules, secret: str) -> int:
    """How many guesses it takes to find `secret` by always playing the guess that a review calls best."""
    clues: list[Clue] = []
    while (guess := best_guess(rules, clues)) != secret:
        clues.append(Clue(guess, score_codes(secret, guess)))
    return len(clues) + 1


def every_guess_fitted(clues: Sequence[Clue]) -> bool:
    """Whether each guess could have been the secret, given the rows before it."""
    return not any(any(broken_rows(clues[:index], clue.guess)) for index, clue in enumerate(clues))
