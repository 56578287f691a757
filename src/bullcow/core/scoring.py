"""What a guess earns."""

from dataclasses import dataclass
from operator import eq

from bullcow.core.errors import InvalidCode, Refusal
from bullcow.core.rules import Rules, require_distinct
from bullcow.core.text import plural, read_digits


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


def order_is_enough(rules: Rules) -> bool:
    """Whether every code holds the whole alphabet, so that the bulls give the cows."""
    return rules.digits == len(rules.alphabet)


def possible_scores(rules: Rules) -> list[Score]:
    """Every score that some guess earns against some secret, by bulls and then cows."""
    counts = range(rules.digits + 1)
    scores = (Score(bulls, cows) for bulls in counts for cows in counts)
    return [each for each in scores if not _why_impossible(rules, each)]


def require_possible(rules: Rules, given: Score) -> None:
    if reason := _why_impossible(rules, given):
        raise Refusal("impossible_score", f"That score is impossible: {reason}.")


def _why_impossible(rules: Rules, given: Score) -> str | None:
    length, alphabet = rules.digits, len(rules.alphabet)
    if given.bulls < 0 or given.digits < 0:
        return "a count cannot be below zero"
    if given.cows < 0:
        return "Order cannot be more than Digits, which counts those in place too"
    if given.digits > length:
        return f"it counts {given.digits} right digits, and the number has only {length}"
    if given.digits < (shared := 2 * length - alphabet):
        least = "all" if shared == length else "at least"
        return f"with only {alphabet} digits to choose from, any two numbers share {least} {shared}"
    if given == Score(length - 1, 1):
        if length == 1:
            return "a single digit has no other place to be"
        return f"with {given.bulls} of {length} in place, the last digit has no other place to be"
    return None
