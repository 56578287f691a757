"""A player's slips over many games, and the habit that stands out among them. This loads no NumPy."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import comb

from bullcow.coach.habits import Habit
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue

_CHANCE = 0.05  # A lead counts if chance alone would give it at most this often.


@dataclass(frozen=True, slots=True)
class Slip:
    game: str  # the id of the past game
    rules: Rules
    earlier: tuple[Clue, ...]  # the rows before it
    guess: str
    habit: Habit

    @property
    def row(self) -> int:
        return len(self.earlier) + 1


def habits_by_row(rules: Rules, clues: Sequence[Clue]) -> list[Habit | None]:
    """The habit behind each guess, or None if it was no slip."""
    # This import is late, so that showing what was judged before needs no NumPy.
    from bullcow.coach.reviews.judgement import judge

    return [each.habit for each in judge(rules, clues)]


def slips_in(
    game: str, rules: Rules, clues: Sequence[Clue], habits: Sequence[Habit | None]
) -> Iterator[Slip]:
    for index, (clue, habit) in enumerate(zip(clues, habits, strict=False)):
        if habit:
            yield Slip(game, rules, tuple(clues[:index]), clue.guess, habit)


def weakest_habit(slips: Iterable[Slip]) -> Habit | None:
    """The commonest habit, if it leads the next by more than chance would. This is a sign test."""
    counts = Counter(slip.habit for slip in slips if not _is_set_opening(slip))
    if not counts:
        return None
    most, second, *_ = *sorted(counts.values(), reverse=True), 0
    chance = sum(comb(most + second, fewer) for fewer in range(second + 1)) / 2 ** (most + second)
    return counts.most_common(1)[0][0] if chance <= _CHANCE else None


def _is_set_opening(slip: Slip) -> bool:
    """Whether the player had only swept so far. Such rows are played by heart, so they show no habit."""
    untried = set(slip.rules.alphabet)
    for guess in (*(clue.guess for clue in slip.earlier), slip.guess):
        if not untried or not (untried >= set(guess) or untried <= set(guess)):
            return False
        untried -= set(guess)
    return True
