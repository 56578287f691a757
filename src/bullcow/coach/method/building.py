"""The method that the lesson on choosing teaches. It looks only at the rows, and lists no candidates."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Literal

from bullcow.coach.logic.claims import Claim
from bullcow.coach.method.beliefs import Beliefs, Item
from bullcow.coach.wording.statements import in_order
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, order_is_enough

# The method is given up after this many looks at a row, which is far beyond a person's patience.
MAX_LOOKS = 4000


@dataclass(frozen=True, slots=True)
class Move:
    kind: Literal["forced", "chosen", "broken", "too_few", "fill", "order", "no_place", "finish"]
    before: Beliefs
    row: int = 0
    items: tuple[Item, ...] = ()  # These are believed from now on.


@dataclass(slots=True)
class Attempt:
    """Moves up to a number, a dead end or a choice. Each option that was tried is an attempt of its own."""

    moves: list[Move]
    options: list[Attempt] = field(default_factory=list)
    number: str | None = None

    @property
    def dead_ends(self) -> int:
        return sum(each.dead_ends for each in self.options) if self.options else int(not self.number)


def build(rules: Rules, clues: Sequence[Clue], known: Sequence[Claim] = ()) -> Attempt:
    """`known` says which digits are in, out or in place. There is no number if the method was given up."""
    builder = _Builder(clues, tuple((each.digit, each.position) for each in known if each.position))
    if order_is_enough(rules):
        return builder.order(rules, "".join(in_order(rules.alphabet)), [])
    present = Counter(each.digit for each in known if each.kind == "at")
    present |= Counter(each.digit for each in known if each.kind == "present")
    copies = tuple((digit, copy + 1) for digit in in_order(present) for copy in range(present[digit]))
    absent = [(each.digit, 1) for each in known if each.kind == "absent"]
    start = Beliefs.about_digits(rules).deciding(copies, absent)
    return builder.go_on(start, [])


class _Builder:
    def __init__(self, clues: Sequence[Clue], in_place: tuple[Item, ...]) -> None:
        self._rows, self._in_place, self._looks = dict(enumerate(clues, 1)), in_place, 0

    def order(self, rules: Rules, digits: str, moves: list[Move]) -> Attempt:
        beliefs = Beliefs.about_places(rules, digits).deciding(self._in_place, [])
        return self.go_on(beliefs, [*moves, Move("order", beliefs)])

    def go_on(self, beliefs: Beliefs, moves: list[Move]) -> Attempt:
        """Use the rows that leave no choice, and then choose."""
        while True:
            self._looks += len(self._rows)
            ways = {}
            for row in self._rows:
                ways[row] = list(islice(self._choices(beliefs, row), 2))
                if not ways[row]:
                    return Attempt([*moves, Move("broken", beliefs, row)])
            if not beliefs.digits and len(beliefs.undecided) < beliefs.room:
                return Attempt([*moves, Move("too_few", beliefs)])
            unused = [row for row, clue in self._rows.items() if beliefs.room and beliefs.undecided_in(clue)]
            forced = [row for row in unused if len(ways[row]) == 1]
            if not forced:
                break
            row = min(forced, key=lambda row: len(ways[row][0]))
            moves = [*moves, Move("forced", beliefs, row, ways[row][0])]
            beliefs = self._after(moves[-1])
        if unused:
            row = max(unused, key=lambda row: self._promise(beliefs, row))
            options = (Move("chosen", beliefs, row, items) for items in self._choices(beliefs, row))
            return self._try(moves, options)
        if beliefs.digits:
            return _place_the_rest(beliefs, moves)
        if not beliefs.room:
            return self.order(beliefs.rules, "".join(digit for digit, _ in beliefs.believed), moves)
        spare = sorted(beliefs.undecided, key=lambda item: (item[1], item[0] == "0", item[0]))
        fillings = beliefs.choices(spare, beliefs.room)
        return self._try(moves, (Move("fill", beliefs, 0, items) for items in fillings))

    def _promise(self, beliefs: Beliefs, row: int) -> tuple[int, int]:
        """The row with the best score comes first, and of equal ones the newest."""
        score = self._rows[row].score
        return score.bulls if beliefs.digits else score.digits, row

    def _try(self, moves: list[Move], options: Iterable[Move]) -> Attempt:
        attempt = Attempt(moves)
        for move in options:
            attempt.options.append(self.go_on(self._after(move), [move]))
            attempt.number = attempt.options[-1].number
            if attempt.number or self._looks > MAX_LOOKS:
                break
        return attempt

    def _choices(self, beliefs: Beliefs, row: int) -> Iterable[tuple[Item, ...]]:
        clue = self._rows[row]
        return beliefs.choices(beliefs.undecided_in(clue), beliefs.needed_by(clue))

    def _after(self, move: Move) -> Beliefs:
        among = move.before.undecided_in(self._rows[move.row]) if move.row else []
        return move.before.deciding(move.items, among)


def _place_the_rest(beliefs: Beliefs, moves: list[Move]) -> Attempt:
    """From the left, each empty place takes the first digit that no row has had there."""
    kept = {position: digit for digit, position in beliefs.believed}

    @cache
    def ending(position: int, digits: str) -> str | None:
        if position > beliefs.rules.digits:
            return ""
        if position in kept:
            rest = ending(position + 1, digits)
            return None if rest is None else kept[position] + rest
        for digit in digits:
            is_free = (digit, position) in beliefs.undecided
            if is_free and (rest := ending(position + 1, digits.replace(digit, "", 1))) is not None:
                return digit + rest
        return None

    number = ending(1, beliefs.unplaced)
    return Attempt([*moves, Move("finish" if number else "no_place", beliefs)], number=number)
