"""What a person holds in mind while they build a number: first its digits, and then their places."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue

# While digits are chosen, this is a digit and which copy of it. Then it is a digit and its position.
Item = tuple[str, int]


@dataclass(frozen=True, slots=True)
class Beliefs:
    """Each row counts some items exactly: its right digits at first, and then its digits in place."""

    rules: Rules
    believed: tuple[Item, ...]
    undecided: frozenset[Item]
    digits: str = ""  # These are the number's digits, once they are all chosen.

    @classmethod
    def about_digits(cls, rules: Rules) -> Beliefs:
        copies = range(1, rules.digits + 1 if rules.repeats else 2)
        return cls(rules, (), frozenset((digit, copy) for digit in rules.alphabet for copy in copies))

    @classmethod
    def about_places(cls, rules: Rules, digits: str) -> Beliefs:
        cells = ((digit, position) for digit in digits for position in range(1, rules.digits + 1))
        legal = frozenset(cell for cell in cells if cell[1] > 1 or cell[0] in rules.first_digits)
        return cls(rules, (), legal, digits)

    @property
    def room(self) -> int:
        return self.rules.digits - len(self.believed)

    @property
    def unplaced(self) -> str:
        return "".join((Counter(self.digits) - Counter(digit for digit, _ in self.believed)).elements())

    def items(self, clue: Clue) -> tuple[Item, ...]:
        return _cells(clue.guess) if self.digits else _copies(clue.guess)

    def believed_in(self, clue: Clue) -> list[Item]:
        return [item for item in self.items(clue) if item in self.believed]

    def undecided_in(self, clue: Clue) -> list[Item]:
        return [item for item in self.items(clue) if item in self.undecided]

    def needed_by(self, clue: Clue) -> int:
        """How many more of the row's items must be believed. It is negative if too many are."""
        wanted = clue.score.bulls if self.digits else clue.score.digits
        return wanted - len(set(self.believed).intersection(self.items(clue)))

    def choices(self, items: list[Item], count: int) -> Iterator[tuple[Item, ...]]:
        """Each way to believe `count` of the items, starting from the left."""
        if 0 <= count <= self.room:
            yield from filter(self._go_together, combinations(items, count))

    def deciding(self, chosen: tuple[Item, ...], among: list[Item]) -> Beliefs:
        """Believe `chosen`, and leave out the rest of `among`."""
        after, dropped = replace(self, believed=self.believed + chosen), set(among) - set(chosen)
        left = self.undecided - {*among, *chosen}
        if self.digits:
            taken, unplaced = {position for _, position in chosen}, after.unplaced
            left = frozenset(cell for cell in left if cell[0] in unplaced and cell[1] not in taken)
        elif self.rules.repeats:
            left -= {
                (digit, later) for digit, copy in dropped for later in range(copy, self.rules.digits + 1)
            }
        return replace(after, undecided=left)

    def _go_together(self, chosen: tuple[Item, ...]) -> bool:
        if not self.rules.repeats:
            return True
        if self.digits:
            return Counter(digit for digit, _ in chosen) <= Counter(self.unplaced)
        return all(copy == 1 or (digit, copy - 1) in self.believed + chosen for digit, copy in chosen)


@lru_cache(maxsize=64)  # A search reads each row thousands of times.
def _cells(guess: str) -> tuple[Item, ...]:
    return tuple((digit, position) for position, digit in enumerate(guess, 1))


@lru_cache(maxsize=64)
def _copies(guess: str) -> tuple[Item, ...]:
    return tuple((digit, guess[:position].count(digit)) for position, digit in enumerate(guess, 1))
