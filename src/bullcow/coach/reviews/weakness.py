"""A player's slips over many games, and the habit that stands out among them. This loads no NumPy."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import comb

from bullcow.coach.guess_check import check_guess
from bullcow.coach.habits import HABITS, Habit
from bullcow.core.message import Message, all_of
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue

Causes = dict[Habit, list[str]]  # each habit that could explain a slip, with the digits that show it
SlipInGame = tuple[int, Habit, Causes]  # the row, the habit that a review names, and all of the causes

GAMES_WITH_A_HABIT = 3  # One bad game makes no habit, however many slips it has.
_CHANCE = 0.05


@dataclass(frozen=True, slots=True)
class Slip:
    game: str  # the id of the past game
    rules: Rules
    earlier: tuple[Clue, ...]  # the rows before it
    guess: str
    habit: Habit  # the one that a review names
    causes: Causes

    @property
    def row(self) -> int:
        return len(self.earlier) + 1


def find_slips(rules: Rules, clues: Sequence[Clue]) -> list[SlipInGame]:
    # This import is late, so that showing what was judged before needs no NumPy.
    from bullcow.coach.reviews.causes import slips_with_causes

    return slips_with_causes(rules, clues)


def weakest_habit(slips: Iterable[Slip]) -> Habit | None:
    """The habit that explains the most slips, if a binomial test shows that to be more than an even share."""
    telling = [slip for slip in slips if not _is_set_opening(slip)]
    # A tie goes to the habit that the reviews name more often.
    named = Counter(slip.habit for slip in telling)
    habit = max(HABITS, key=lambda each: (len(explained_by(each, telling)), named[each]))
    explained, count, share = explained_by(habit, telling), len(telling), 1 / len(HABITS)
    chance = sum(
        comb(count, hits) * share**hits * (1 - share) ** (count - hits)
        for hits in range(len(explained), count + 1)
    )
    # Any of the habits could have come first, so each is allowed only its part of the chance.
    stands_out = chance <= _CHANCE / len(HABITS)
    return habit if stands_out and len({slip.game for slip in explained}) >= GAMES_WITH_A_HABIT else None


def explained_by(habit: Habit, slips: Iterable[Slip]) -> list[Slip]:
    return [slip for slip in slips if habit in slip.causes]


def clearest_example(habit: Habit, slips: Iterable[Slip]) -> Slip:
    """The shortest that the game's review puts down to this habit too, if there is one."""
    return min(
        explained_by(habit, slips), key=lambda slip: (_is_set_opening(slip), slip.habit != habit, slip.row)
    )


def how_it_shows(habit: Habit, slip: Slip) -> str:
    slots = {"guess": slip.guess, "digits": all_of(slip.causes[habit])}
    if habit == "used_out_digit":
        return Message("Your guess {guess} uses {digits}, which the earlier rows had ruled out.", **slots)
    if habit == "left_out_digit":
        return Message("Your guess {guess} lacks {digits}, which the earlier rows showed to be in.", **slots)
    if habit == "forgot_place":
        return Message(
            "Your guess {guess} puts {digits} in a place that the earlier rows had ruled out.", **slots
        )
    broken = check_guess(slip.rules, slip.earlier, slip.guess)
    assert broken, "a slip contradicts a row"
    return broken.text


def _is_set_opening(slip: Slip) -> bool:
    """Whether the player had only swept so far. Such rows are played by heart, so they show no habit."""
    untried = set(slip.rules.alphabet)
    for guess in (*(clue.guess for clue in slip.earlier), slip.guess):
        if not untried or not (untried >= set(guess) or untried <= set(guess)):
            return False
        untried -= set(guess)
    return True
