"""What the rules and the rows say, each in one shape: at most so many of these claims are true.

Once that many are known, the rest are false. Every argument that the coach makes is a chain of such steps.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from bullcow.coach.claims import at, deny, in_place, union
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, order_is_enough

Topic = Literal[
    "place",  # one digit to a position
    "digit",  # one position to a digit that is in, and none to one that is out
    "length",
    "digits",  # a row's right digits
    "left_out",  # the right digits that a row does not hold
    "bulls",
    "cows",
    "more_digits",  # the first row against the second
    "more_bulls",
    "sum",  # the rows' right digits together, against the length
]

# From the easiest to the hardest.
TECHNIQUES = (
    "follows",
    "nothing_right",
    "everything_right",
    "no_bulls",
    "only_digit",
    "only_place",
    "row_count",
    "one_digit_differs",
    "across_rows",
    "suppose",
    "enumeration",
)
_MAX_COMPARED_ROWS = 14  # the number of pairs grows with the square of this
_MAX_MOVED = 5  # positions in which two rows may differ, for a person still to compare them


@dataclass(frozen=True, slots=True)
class Constraint:
    claims: int
    at_most: int
    topic: Topic
    caps_right: bool  # whether it caps how many digits are right, or else how many are wrong
    rows: tuple[int, ...]
    rank: int  # its place in TECHNIQUES


def constraints_of(rules: Rules, rows: Mapping[int, Clue]) -> list[Constraint]:
    """All that the coach can argue from, easiest first."""
    found = [*_of_rules(rules)]
    for number, clue in rows.items():
        found += _of_row(rules, number, clue)
    paired = list(rows.items())[:_MAX_COMPARED_ROWS]
    for one, other in combinations(paired, 2):
        found += _of_pair(rules, one, other)
    if 3 * rules.digits <= len(rules.alphabet):
        for three in combinations(paired, 3):
            if len({digit for _, clue in three for digit in clue.guess}) == 3 * rules.digits:
                found += _together(rules, dict(three))
    # One that allows all its claims to be true rules nothing out.
    useful = (each for each in found if each.at_most < each.claims.bit_count())
    return sorted(useful, key=lambda each: each.rank)


def _exactly(
    claims: int,
    count: int,
    topic: Topic,
    rows: tuple[int, ...],
    technique: str,
    denial_technique: str | None = None,
) -> tuple[Constraint, Constraint]:
    """Exactly `count` of the claims are true: at most that many are true, and at most the rest are false."""
    return (
        Constraint(claims, count, topic, True, rows, TECHNIQUES.index(technique)),
        Constraint(
            deny(claims),
            claims.bit_count() - count,
            topic,
            False,
            rows,
            TECHNIQUES.index(denial_technique or technique),
        ),
    )


def _of_rules(rules: Rules) -> Iterator[Constraint]:
    positions = range(1, rules.digits + 1)
    for position in positions:
        yield from _exactly(at(position, rules.alphabet), 1, "place", (), "follows", "only_digit")
    for digit in rules.alphabet:
        choices = union(at(position, digit) for position in positions) | deny(at(0, digit))
        yield from _exactly(choices, 1, "digit", (), "follows", "only_place")
    yield from _exactly(at(0, rules.alphabet), rules.digits, "length", (), "only_digit")


def _of_row(rules: Rules, number: int, clue: Clue) -> Iterator[Constraint]:
    guess, score, row = clue.guess, clue.score, (number,)
    bulls = "row_count" if score.bulls else "no_bulls"
    won = "everything_right" if score.bulls == rules.digits else "row_count"
    yield from _exactly(in_place(guess), score.bulls, "bulls", row, bulls, won)
    if order_is_enough(rules):
        return
    none = "row_count" if score.digits else "nothing_right"
    every = "everything_right" if score.digits == rules.digits else "row_count"
    yield from _exactly(at(0, guess), score.digits, "digits", row, none, every)
    others = at(0, rules.alphabet) & ~at(0, guess)
    yield from _exactly(others, rules.digits - score.digits, "left_out", row, every, "row_count")
    elsewhere = union(at(position, guess) for position in range(1, rules.digits + 1)) & ~in_place(guess)
    yield _exactly(elsewhere, score.cows, "cows", row, "row_count")[0]


def _of_pair(rules: Rules, one: tuple[int, Clue], other: tuple[int, Clue]) -> Iterator[Constraint]:
    (first, a), (second, b) = one, other
    moved = sum(x != y for x, y in zip(a.guess, b.guess, strict=True))
    if 0 < moved <= _MAX_MOVED and moved < rules.digits:
        lead = a.score.bulls - b.score.bulls
        yield from _difference(in_place(a.guess), in_place(b.guess), lead, "more_bulls", (first, second))
    if order_is_enough(rules):
        return
    if 0 < len(set(a.guess) - set(b.guess)) < rules.digits:
        lead = a.score.digits - b.score.digits
        yield from _difference(at(0, a.guess), at(0, b.guess), lead, "more_digits", (first, second))
    if set(a.guess) != set(b.guess):
        yield from _together(rules, dict([one, other]))


def _difference(
    one: int, other: int, lead: int, topic: Topic, rows: tuple[int, int]
) -> tuple[Constraint, Constraint]:
    """`lead` more of the claims in `one` are true than of those in `other`."""
    gained, lost = one & ~other, other & ~one
    technique = "one_digit_differs" if gained.bit_count() == 1 else "across_rows"
    return _exactly(gained | deny(lost), lead + lost.bit_count(), topic, rows, technique)


def _together(rules: Rules, rows: Mapping[int, Clue]) -> tuple[Constraint, Constraint]:
    """The rows' right digits, added up. A digit in two rows counts twice, and one in no row not at all."""
    held = [at(0, clue.guess) for clue in rows.values()]
    twice, never = held[0] & held[1], at(0, rules.alphabet) & ~union(held)
    surplus = sum(clue.score.digits for clue in rows.values()) - rules.digits
    return _exactly(twice | deny(never), surplus + never.bit_count(), "sum", tuple(rows), "across_rows")
