"""What the rules and the rows say, each in one shape: at most so many of these claims are true.

Once that many are known, the rest are false. Every argument that the coach makes is a chain of such steps.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import combinations
from typing import Literal, NamedTuple

from bullcow.coach.logic.claims import Group, at, deny, digits_of, held, in_place, possible_digits, union
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, order_is_enough

Topic = Literal[
    "place",  # a position needs a digit
    "digit",  # a digit that is in needs a position
    "how_often",  # with repeats: a digit has a position for each time that it appears
    "digits",  # a row's right digits
    "left_out",  # the right digits that none of the rows holds. With no row, that is the length
    "group",  # a group that was found earlier
    "bulls",
    "cows",
    "more_digits",  # the second row's right digits against the first's
    "more_bulls",  # the same for bulls. With `caps_right`: one place changed, and the bulls did not
    "sum",  # the right digits of two rows that overlap, against the length
    "shared_bulls",  # the bulls of two rows that are too many to fit where the rows differ
]

# The techniques run from the easiest to the hardest.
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
_RANKS = {technique: rank for rank, technique in enumerate(TECHNIQUES)}
_MAX_COMPARED_ROWS = 14  # The number of pairs grows with the square of this.
_MAX_MOVED = 5  # A person cannot compare two rows that differ in more positions than this.

Row = tuple[int, Clue]  # a row's number and its clue


class Constraint(NamedTuple):
    claims: int
    at_most: int
    topic: Topic
    caps_right: bool  # whether it caps how many digits are right, or else how many are wrong
    rows: tuple[int, ...]
    rank: int  # its place in TECHNIQUES
    group: Group | None = None  # the group that it states, or that is taken out of its count
    repeated: str = ""  # the digit whose copies in the row it counts, in an inference from `repeats.py`


def constraints_of(rules: Rules, rows: Mapping[int, Clue], *, compares_rows: bool = True) -> list[Constraint]:
    """All that the coach can argue from, easiest first."""
    found = [*_of_rules(rules)]
    for row in rows.items():
        found += _of_row(rules, row)
    paired = list(rows.items())[:_MAX_COMPARED_ROWS] if compares_rows else []
    for one, other in combinations(paired, 2):
        found += _bulls_of_pair(rules, one, other)
        if not order_is_enough(rules):
            found += _digits_of_pair(rules, one, other)
    if 3 * rules.digits <= len(rules.alphabet):
        for three in combinations(paired, 3):
            if union(digits_of(clue.guess) for _, clue in three).bit_count() == 3 * rules.digits:
                found += _left_out(rules, three, "across_rows")
    return _useful(found)


def with_groups(constraints: list[Constraint], groups: Iterable[Group]) -> list[Constraint]:
    """Each group itself, and what it leaves for the other digits of a count that holds all of it."""
    found = list(constraints)
    for group in groups:
        digits = at(0, group.digits)
        counts = [*_exactly(digits, group.count, "group", (), "row_count")]
        for whole in constraints:
            if whole.topic in ("digits", "left_out") and whole.claims & digits == digits != whole.claims:
                rest = whole.at_most - group.count
                counts += _exactly(whole.claims & ~digits, rest, whole.topic, whole.rows, "across_rows")
        found += (count._replace(group=group) for count in counts)
    return _useful(found)


def _useful(constraints: Iterable[Constraint]) -> list[Constraint]:
    # A constraint that allows all its claims to be true rules nothing out.
    useful = (each for each in constraints if each.at_most < each.claims.bit_count())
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
        Constraint(claims, count, topic, True, rows, _RANKS[technique]),
        _at_least(claims, count, topic, rows, denial_technique or technique),
    )


def _at_least(claims: int, count: int, topic: Topic, rows: tuple[int, ...], technique: str) -> Constraint:
    return Constraint(deny(claims), claims.bit_count() - count, topic, False, rows, _RANKS[technique])


@cache
def _of_rules(rules: Rules) -> list[Constraint]:
    """The rules' constraints. `implied_by` covers the obvious ones, such as one digit to a position."""
    positions = range(1, rules.digits + 1)
    found = [_at_least(at(position, rules.alphabet), 1, "place", (), "only_digit") for position in positions]
    for digit in rules.alphabet:
        choices = union(at(position, digit) for position in positions) | deny(at(0, digit))
        found.append(_at_least(choices, 1, "digit", (), "only_place"))
        if rules.repeats:
            found += _how_often(rules, digit)
    return [*found, *_left_out(rules, (), "only_digit")]


def _how_often(rules: Rules, digit: str) -> Iterator[Constraint]:
    """The places that a digit has, and the times that it falls short of, add up to the length."""
    places = [at(position, digit) for position in range(1, rules.digits + 1)]
    yield from _exactly(
        union(places) | deny(possible_digits(rules, digit)), rules.digits, "how_often", (), "only_place"
    )
    # That says nothing until the digit's count is bounded, so the bounds get constraints of their own.
    for times in range(2, rules.digits + 1):
        for some in combinations(places, times):
            yield Constraint(
                union(some) | deny(held(times, digit)), times, "how_often", True, (), _RANKS["only_place"]
            )


def _of_row(rules: Rules, row: Row) -> Iterator[Constraint]:
    number, clue = row
    guess, score = clue.guess, clue.score
    bulls = "row_count" if score.bulls else "no_bulls"
    won = "everything_right" if score.bulls == rules.digits else "row_count"
    yield from _exactly(in_place(guess), score.bulls, "bulls", (number,), bulls, won)
    if order_is_enough(rules):
        return
    none = "row_count" if score.digits else "nothing_right"
    every = "everything_right" if score.digits == rules.digits else "row_count"
    yield from _exactly(digits_of(guess), score.digits, "digits", (number,), none, every)
    yield from _left_out(rules, [row], every, "row_count")
    if rules.repeats:
        return  # A digit in another place need not be a cow, since the guess may have too few of it.
    elsewhere = union(at(position, guess) for position in range(1, rules.digits + 1)) & ~in_place(guess)
    yield Constraint(elsewhere, score.cows, "cows", True, (number,), _RANKS["row_count"])


def _left_out(rules: Rules, rows: Iterable[Row], *techniques: str) -> tuple[Constraint, Constraint]:
    """How many right digits the rows leave for the digits that they lack. They must share no digit."""
    clues = dict(rows)
    others = possible_digits(rules, rules.alphabet) & ~union(digits_of(clue.guess) for clue in clues.values())
    count = rules.digits - sum(clue.score.digits for clue in clues.values())
    return _exactly(others, count, "left_out", tuple(clues), *techniques)


def _bulls_of_pair(rules: Rules, one: Row, other: Row) -> Iterator[Constraint]:
    (first, a), (second, b) = one, other
    cells_a, cells_b = in_place(a.guess), in_place(b.guess)
    moved = (cells_a & ~cells_b).bit_count()
    if not 0 < moved < rules.digits:
        return
    if moved == 1 and a.score.bulls == b.score.bulls:
        # The two digits cannot both stand there, so neither does.
        yield Constraint(
            cells_a ^ cells_b, 0, "more_bulls", True, (first, second), _RANKS["one_digit_differs"]
        )
        return
    if moved <= _MAX_MOVED:
        yield _change(cells_a, cells_b, b.score.bulls - a.score.bulls, "more_bulls", (first, second))
        yield _change(cells_b, cells_a, a.score.bulls - b.score.bulls, "more_bulls", (second, first))
    # Each position where the rows differ is a bull for one of them at most. A shared bull counts for both.
    shared = (a.score.bulls + b.score.bulls - moved + 1) // 2
    if shared > max(0, a.score.bulls - moved, b.score.bulls - moved):
        yield _at_least(cells_a & cells_b, shared, "shared_bulls", (first, second), "across_rows")


def _digits_of_pair(rules: Rules, one: Row, other: Row) -> Iterator[Constraint]:
    (first, a), (second, b) = one, other
    held_a, held_b = digits_of(a.guess), digits_of(b.guess)
    if not held_a & held_b:
        yield from _left_out(rules, [one, other], "across_rows")
    elif held_a != held_b:
        yield _change(held_a, held_b, b.score.digits - a.score.digits, "more_digits", (first, second))
        yield _change(held_b, held_a, a.score.digits - b.score.digits, "more_digits", (second, first))
        if rules.repeats:
            return  # With repeats, what neither row holds is too much to list.
        # In the rows' sum, a right digit that both hold counts twice, and one that neither holds not at all.
        twice, never = held_a & held_b, at(0, rules.alphabet) & ~(held_a | held_b)
        surplus = a.score.digits + b.score.digits - rules.digits
        yield from _exactly(
            twice | deny(never), surplus + never.bit_count(), "sum", (first, second), "across_rows"
        )


def _change(before: int, after: int, gain: int, topic: Topic, rows: tuple[int, int]) -> Constraint:
    """At least `gain` more of the claims in `after` are true than of those in `before`."""
    new, dropped = after & ~before, before & ~after
    technique = "one_digit_differs" if new.bit_count() == 1 else "across_rows"
    return _at_least(new | deny(dropped), gain + dropped.bit_count(), topic, rows, technique)
