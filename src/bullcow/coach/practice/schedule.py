"""What a round asks, how answers move the level, and when a slip comes back. This loads no NumPy."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bullcow.coach.habits import HABITS, Habit
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, broken_rows
from bullcow.records.practice import LEVELS, MAX_ROWS, MAX_SLIPS, Moment, PracticeRecord, Recall, newest

ROUND = 5
_SLIP_PLACES = (1, 3)  # Generated positions stand between the slips.
_DAY_MS = 86_400_000
# The wait before a slip comes back, by its streak. After one more right answer it has been learnt.
_WAITS_MS = (600_000, *(days * _DAY_MS - _DAY_MS // 4 for days in (1, 3, 7, 21)))
_FALL = 3  # A wrong answer undoes three right ones, so the level rests where three in four are right.


class Item(NamedTuple):
    """A slip that comes back, or else a position to generate for a habit."""

    slip: Moment | None = None
    habit: Habit = "miscounted_row"


def moment_of(rules: Rules, clues: Sequence[Clue], guess: str) -> Moment:
    """A slip with no more rows than a phone shows: the first that it broke, and the latest others."""
    broken = next(broken_rows(clues, guess)) - 1
    others = [row for row in range(len(clues)) if row != broken][1 - MAX_ROWS :]
    return Moment(rules, tuple(clues[row] for row in sorted([broken, *others])), guess)


def with_slips(record: PracticeRecord, recent: Sequence[Moment]) -> PracticeRecord:
    """`recent` has the oldest first. Only some are taken, so that none that was dropped returns as new."""
    new = {moment: Recall() for moment in recent[-MAX_SLIPS // 2 :] if moment not in record.slips}
    return replace(record, slips=newest({**record.slips, **new}))


def due_slips(record: PracticeRecord, now_ms: int) -> list[Moment]:
    """Those that have come back before are first, and then the newest."""
    due = [
        moment
        for moment, (streak, answered_ms) in reversed(list(record.slips.items()))
        if streak < len(_WAITS_MS) and answered_ms + _WAITS_MS[streak] <= now_ms
    ]
    return sorted(due, key=lambda moment: not record.slips[moment].answered_ms)


def plan_round(record: PracticeRecord, weakest: Habit | None, now_ms: int) -> tuple[Item, ...]:
    """Without a weakest habit, the habits take turns. With one, they do so only in the middle position."""
    habits = list(HABITS)
    turn = record.answered // ROUND
    items = [
        Item(habit=weakest if weakest and place != ROUND // 2 else habits[(turn + place) % len(habits)])
        for place in range(ROUND)
    ]
    for place, slip in zip(_SLIP_PLACES, due_slips(record, now_ms), strict=False):
        items[place] = Item(slip)
    return tuple(items)


def after_answer(record: PracticeRecord, item: Item, right: bool, now_ms: int) -> PracticeRecord:
    """A slip is as hard as its game was, so it does not move the level."""
    level, slips = record.level, dict(record.slips)
    if item.slip:
        streak = slips.get(item.slip, Recall()).streak + 1 if right else 0
        slips[item.slip] = Recall(streak, now_ms)
    else:
        # The first steps are long, so that a strong player soon leaves the easy positions.
        rise = max(0.1, 0.35 - record.answered / 80)
        level = round(min(max(1, level + (rise if right else -_FALL * rise)), LEVELS), 3)
    return PracticeRecord(level, record.answered + 1, now_ms, newest(slips))
