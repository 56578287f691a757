"""What a guess earns."""

from dataclasses import dataclass
from operator import eq

from bullcow.core.errors import InvalidCode
from bullcow.core.rules import require_distinct
from bullcow.core.typed import plural, read_digits


@dataclass(frozen=True, slots=True)
class Score:
    """Bulls are digits in place; cows are digits of the secret that stand elsewhere."""

    bulls: int
    cows: int

    @property
    def digits(self) -> int:
        """How many digits are right, in place or not."""
        return self.bulls + self.cows

    @property
    def order(self) -> int:
        """How many digits are in place."""
        return self.bulls

    def __str__(self) -> str:
        return f"{self.bulls}B {self.cows}C"


@dataclass(frozen=True, slots=True)
class Clue:
    """A guess with its score."""

    guess: str
    score: Score


def score(secret: str, guess: str) -> Score:
    """Score `guess` against `secret`: two rows of distinct digits, of one length."""
    secret, guess = read_digits(secret), read_digits(guess)
    if not secret:
        raise InvalidCode("wrong_length", "The secret needs at least one digit.")
    if len(guess) != len(secret):
        raise InvalidCode(
            "wrong_length", f"The guess needs {plural(len(secret), 'digit')}; this has {len(guess)}."
        )
    require_distinct(secret)
    require_distinct(guess)
    bulls = sum(map(eq, secret, guess))
    return Score(bulls, len(set(secret).intersection(guess)) - bulls)
