"""What the replies to a homework came to. Each item is counted like a round in a room."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from bullcow.coach.lessons.names import DRILLS_TO_PASS, TITLES, LessonName, lesson_named
from bullcow.core.game import Status
from bullcow.core.match.results import Board, BoardKey, PlayerResult, Slips, Total, player_result, totals_of
from bullcow.core.rules import Rules
from bullcow.core.steps import Steps
from bullcow.records.links.content import Attempt, Item, LessonItem, NumberItem, played
from bullcow.records.results_csv import COLUMNS, Separator, cells_of, write_lines
from bullcow.service.links.class_work import ClassWork, Pupil, key_of

_ONLY_IN_ROOMS = ("round", "place", "removed")
_COLUMNS = ("item", "kind", "lesson", *(c for c in COLUMNS if c not in _ONLY_IN_ROOMS), "drills", "hinted")


@dataclass(frozen=True, slots=True)
class PupilResult:
    result: PlayerResult  # A puzzle's guesses are the answers tried, and a lesson is solved once passed.
    drills: int | None
    hinted: bool
    is_begun: bool


@dataclass(frozen=True, slots=True)
class ItemResult:
    item: int
    kind: Literal["number", "puzzle", "lesson"]
    rules: Rules | None
    lesson: LessonName | None
    lesson_title: str | None
    pupils: list[PupilResult]  # in the order of their seats


@dataclass(frozen=True, slots=True)
class ClassResults:
    key: str
    title: str
    saved_ms: int
    drills_to_pass: int
    items: list[ItemResult]
    totals: list[Total]  # Every item counts as solved or not, and only the numbers count for guesses.


def class_boards(work: ClassWork) -> Steps[dict[BoardKey, Board]]:
    """The boards whose slips `class_results` needs."""
    boards: dict[BoardKey, Board] = {}
    for pupil in work.pupils:
        boards |= {(item, pupil.seat): (game.rules, game.clues) for item, game in pupil.games().items()}
        yield
    return boards


def class_results(work: ClassWork, slips: Slips) -> Steps[ClassResults]:
    items = []
    for number, item in enumerate(work.task.items, 1):
        pupils = []
        for pupil in work.pupils:
            attempt, slipped = pupil.reply.attempts[number - 1], slips.get((number, pupil.seat), ())
            pupils.append((yield from _pupil_result(pupil, item, attempt, slipped)))
        items.append(_item_result(number, item, pupils))
    totals = totals_of(
        each.result if item.kind == "number" else replace(each.result, guesses=0)
        for item in items
        for each in item.pupils
    )
    task = work.task
    return ClassResults(key_of(task), task.title, work.saved_ms, DRILLS_TO_PASS, items, totals)


def write_class_results(results: ClassResults, separator: Separator) -> bytes:
    lines = (
        {"item": item.item, "kind": item.kind, "lesson": item.lesson}
        | cells_of(item.rules, each.result)
        | {"drills": each.drills, "hinted": each.hinted}
        for item in results.items
        for each in item.pupils
    )
    return write_lines(_COLUMNS, lines, separator)


def _item_result(number: int, item: Item, pupils: list[PupilResult]) -> ItemResult:
    if isinstance(item, LessonItem):
        lesson = lesson_named(item.name)
        return ItemResult(number, "lesson", None, lesson, TITLES[lesson], pupils)
    return ItemResult(
        number, "number" if isinstance(item, NumberItem) else "puzzle", item.rules, None, None, pupils
    )


def _pupil_result(pupil: Pupil, item: Item, attempt: Attempt, slips: Collection[int]) -> Steps[PupilResult]:
    if isinstance(item, LessonItem):
        drills = min(attempt.drills, DRILLS_TO_PASS)
        status: Status = "solved" if drills == DRILLS_TO_PASS else "playing"
        result = yield from player_result(pupil.seat, pupil.name, status, (), (), ())
        return PupilResult(result, drills, hinted=False, is_begun=drills > 0)
    game = played(item.rules, item.secret, attempt)
    # A puzzle's answers get no scores, so they are not judged as a game's rows are.
    judged = range(len(game.clues) if isinstance(item, NumberItem) else 0)
    result = yield from player_result(pupil.seat, pupil.name, game.status, game.clues, judged, slips)
    return PupilResult(replace(result, guesses=len(game.clues)), None, attempt.hinted, attempt != Attempt())
