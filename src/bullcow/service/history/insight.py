"""What the recent games show: whether the player is improving, and which habit to work on."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, correlation, fmean

from bullcow.coach.habits import HABITS, Habit
from bullcow.coach.lessons.names import TITLES, LessonName
from bullcow.coach.reviews.weakness import Slip, clearest_example, explained_by, how_it_shows, weakest_habit
from bullcow.core.descriptions import title_with_length
from bullcow.core.match.view import Row
from bullcow.core.message import Message, Number, PluralMessage
from bullcow.core.rules import Rules
from bullcow.service.history.recent import Recent

_GAMES_TO_SAY_YES = 10
_GAMES_TO_SAY_NO = 20  # With fewer, even a large change would often go unseen.
_GAMES_TO_SAY_NO_HABIT = 10
_CHANCE = 0.025  # This is strict, because a player asks again after every game.
_HARDLY_ANY = 0.25  # slips in a game
_MAX_UNJUDGED = 5  # With more games still to judge, the rest could mislead.


@dataclass(frozen=True, slots=True)
class Example:
    game: str
    rows: list[Row]  # The last is the slip.
    text: str


@dataclass(frozen=True, slots=True)
class NamedHabit:
    name: Habit
    title: str
    advice: str
    lesson: LessonName
    lesson_title: str
    example: Example


@dataclass(frozen=True, slots=True)
class Insight:
    improving: bool | None  # None while the games cannot tell
    improving_text: str
    habit: NamedHabit | None
    habit_text: str  # how common the habit is, or why none is named
    games: int  # how many recent games there are
    unjudged: int  # how many of them still have to be judged


def insight_into(recent: Recent) -> Insight:
    counts = len(recent.latest), len(recent.unjudged)
    if len(recent.unjudged) > _MAX_UNJUDGED:
        return Insight(None, Message("Reviewing…"), None, Message("Reviewing…"), *counts)
    return Insight(*_improvement(recent), *_habit(recent), *counts)


def has_fallen(earlier: Sequence[int], later: Sequence[int]) -> bool:
    """A permutation test, in its normal approximation: would shuffled games seldom show such a fall?"""
    slips, is_earlier = [*earlier, *later], [1] * len(earlier) + [0] * len(later)
    if len(set(slips)) == 1:
        return False
    return NormalDist().cdf(-correlation(is_earlier, slips) * sqrt(len(slips) - 1)) <= _CHANCE


def _improvement(recent: Recent) -> tuple[bool | None, Message]:
    games = recent.comparable
    slips = [len(recent.judged[game.id]) for game in reversed(games) if game.id in recent.judged]
    earlier, later = slips[: len(slips) // 2], slips[len(slips) // 2 :]
    rules = title_with_length(next((game.rules for game in (*games, *recent.latest)), Rules.named()))
    improved = len(slips) >= _GAMES_TO_SAY_YES and has_fallen(earlier, later)
    if not improved and len(games) < _GAMES_TO_SAY_NO:
        return None, PluralMessage(
            "It is too soon to tell. Solve {count} more game without help ({rules}).",
            "It is too soon to tell. Solve {count} more games without help ({rules}).",
            _GAMES_TO_SAY_NO - len(games),
            rules=rules,
        )
    figures = {"before": Number(fmean(earlier), 1), "after": Number(fmean(later), 1), "rules": rules}
    if improved:
        return True, Message(
            "Yes: your slips in a game have fallen from {before} to {after} ({rules}).", **figures
        )
    if fmean(later) <= _HARDLY_ANY:
        return False, Message(
            "There is no clear change, but you make hardly any slips ({rules}).", rules=rules
        )
    return False, Message(
        "The games do not show it: your slips in a game went from {before} to {after} ({rules}).", **figures
    )


def _habit(recent: Recent) -> tuple[NamedHabit | None, Message]:
    slips = recent.slips
    if habit := weakest_habit(slips):
        title, advice, lesson = HABITS[habit]
        example = _example(habit, clearest_example(habit, slips), recent)
        return NamedHabit(habit, title, advice, lesson, TITLES[lesson], example), PluralMessage(
            "It explains {explained} of your last {count} slip.",
            "It explains {explained} of your last {count} slips.",
            len(slips),
            explained=Number(len(explained_by(habit, slips))),
        )
    if len(recent.latest) < _GAMES_TO_SAY_NO_HABIT:
        return None, Message("It is too soon to name a habit.")
    return None, Message("No habit stands out.") if slips else Message("Your recent games have no slips.")


def _example(habit: Habit, slip: Slip, recent: Recent) -> Example:
    clues = next(game.clues for game in recent.latest if game.id == slip.game)[: slip.row]
    return Example(slip.game, [Row(clue.guess, *clue.score) for clue in clues], how_it_shows(habit, slip))
