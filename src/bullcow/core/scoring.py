"""Scoring a guess, and which scores are possible."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import eq
from typing import Literal

from bullcow.core.errors import InvalidCode, Refusal
from bullcow.core.message import ContextMessage, Message, PluralMessage
from bullcow.core.rules import Rules, require_distinct
from bullcow.core.text import read_digits

Vocabulary = Literal["bulls-cows", "digits-order"]


@dataclass(frozen=True, slots=True, order=True)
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

    @classmethod
    def parse(cls, text: str) -> "Score":
        """Read a score in any notation that a paper game may have. Two bare numbers are bulls and cows."""
        # The word lists and patterns are slow to load, and most programs never parse a score.
        from bullcow.core.notation.single_score import parse_score

        return cls(*parse_score(text))

    def __iter__(self) -> Iterator[int]:
        return iter((self.bulls, self.cows))

    def __str__(self) -> str:
        return f"{self.bulls}B {self.cows}C"


@dataclass(frozen=True, slots=True)
class Clue:
    """A guess with its score."""

    guess: str
    score: Score


def score(secret: str, guess: str, *, repeats: bool = False) -> Score:
    """Score `guess` against `secret`: two rows of digits of one length, distinct unless `repeats`."""
    secret, guess = read_digits(secret), read_digits(guess)
    if not secret:
        raise InvalidCode("wrong_length", Message("The secret needs at least one digit."))
    if len(guess) != len(secret):
        raise InvalidCode(
            "wrong_length",
            PluralMessage(
                "The guess needs {count} digit; this has {given}.",
                "The guess needs {count} digits; this has {given}.",
                len(secret),
                given=len(guess),
            ),
        )
    if not repeats:
        require_distinct(secret)
        require_distinct(guess)
    return score_codes(secret, guess)


def score_codes(secret: str, guess: str) -> Score:
    """Score two codes without checking them, since the rules have allowed both."""
    bulls = sum(map(eq, secret, guess))
    return Score(bulls, sum([min(secret.count(digit), guess.count(digit)) for digit in set(guess)]) - bulls)


def short_form(score: Score) -> Message:
    return ContextMessage("short form of a score", "{bulls}B {cows}C", bulls=score.bulls, cows=score.cows)


def in_vocabulary(score: Score, vocabulary: Vocabulary) -> Message:
    if vocabulary == "digits-order":
        return Message("Digits {digits}, Order {order}", digits=score.digits, order=score.order)
    return short_form(score)


def order_is_enough(rules: Rules) -> bool:
    """Whether every code holds the whole alphabet, so that the bulls give the cows."""
    return rules.digits == len(rules.alphabet) and not rules.repeats


def possible_scores(rules: Rules) -> list[Score]:
    """Every score that some guess earns against some secret, by bulls and then cows."""
    counts = range(rules.digits + 1)
    scores = (Score(bulls, cows) for bulls in counts for cows in counts)
    return [each for each in scores if not _why_impossible(rules, each)]


def require_possible(rules: Rules, given: Score) -> None:
    if reason := _why_impossible(rules, given):
        raise Refusal("impossible_score", reason)


def _why_impossible(rules: Rules, given: Score) -> Message | None:
    length, alphabet = rules.digits, len(rules.alphabet)
    if given.bulls < 0 or given.digits < 0:
        return Message("That score is impossible: a count cannot be below zero.")
    if given.cows < 0:
        return Message(
            "That score is impossible: Order cannot be more than Digits, which counts those in place too."
        )
    if given.digits > length:
        return PluralMessage(
            "That score is impossible: it counts {count} right digit, and the number has only {length}.",
            "That score is impossible: it counts {count} right digits, and the number has only {length}.",
            given.digits,
            length=length,
        )
    if given.digits < length and order_is_enough(rules):
        return Message(
            "That score is impossible: with only {digits} digits to choose from, "
            "any two numbers share all {digits}.",
            digits=alphabet,
        )
    if given.digits < (shared := 2 * length - alphabet) and not rules.repeats:
        return Message(
            "That score is impossible: with only {digits} digits to choose from, "
            "any two numbers share at least {shared}.",
            digits=alphabet,
            shared=shared,
        )
    if alphabet == 2 and given.cows % 2:
        return Message("That score is impossible: with two digits to choose from, cows come in pairs.")
    if given == Score(length - 1, 1):
        if length == 1:
            return Message("That score is impossible: a single digit has no other place to be.")
        return Message(
            "That score is impossible: with {bulls} of {length} in place, "
            "the last digit has no other place to be.",
            bulls=given.bulls,
            length=length,
        )
    return None


def broken_rows(clues: Iterable[Clue], guess: str) -> Iterator[int]:
    """The rows, from 1, that would have scored otherwise if `guess` were the secret."""
    return (row for row, clue in enumerate(clues, 1) if score_codes(guess, clue.guess) != clue.score)
