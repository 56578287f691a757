"""A homework's items as its pupil sees them listed. No number and no answer is here."""

from dataclasses import dataclass
from typing import Literal

from bullcow.coach.lessons.names import DRILLS_TO_PASS, TITLES, lesson_named
from bullcow.core.message import Message, PluralMessage
from bullcow.records.links.content import Attempt, Item, LessonItem, NumberItem, Task, played

Stage = Literal["new", "begun", "solved", "gave_up"]


@dataclass(frozen=True, slots=True)
class ListedItem:
    kind: Literal["number", "puzzle", "lesson"]
    title: str
    stage: Stage
    is_over: bool
    outcome: str  # what has been done, in a few words


def checklist(task: Task, attempts: tuple[Attempt, ...] | None = None) -> list[ListedItem]:
    """The items are numbered as they are in the teacher's results."""
    pairs = zip(task.items, attempts or (Attempt(),) * len(task.items), strict=True)
    return [_listed(item, number, attempt) for number, (item, attempt) in enumerate(pairs, 1)]


def _listed(item: Item, number: int, attempt: Attempt) -> ListedItem:
    stage, tries = _stage(item, attempt), len(attempt.guesses)
    is_over = stage in ("solved", "gave_up")
    if isinstance(item, LessonItem):
        title = Message("{number}. Lesson: {title}", number=number, title=TITLES[lesson_named(item.name)])
        outcomes = {
            "begun": Message("{done} of {all}", done=attempt.drills, all=DRILLS_TO_PASS),
            "solved": Message("Passed"),
        }
        return ListedItem("lesson", title, stage, is_over, outcomes.get(stage, ""))
    if isinstance(item, NumberItem):
        title = Message("{number}. Secret number", number=number)
        outcomes = {
            "begun": Message("Begun"),
            "solved": PluralMessage("Found in {count} guess", "Found in {count} guesses", tries),
            "gave_up": Message("You gave up"),
        }
        return ListedItem("number", title, stage, is_over, outcomes.get(stage, ""))
    title = Message("{number}. Puzzle", number=number)
    outcomes = {"begun": Message("Begun"), "solved": Message("Solved"), "gave_up": Message("Solution seen")}
    return ListedItem("puzzle", title, stage, is_over, outcomes.get(stage, ""))


def _stage(item: Item, attempt: Attempt) -> Stage:
    if isinstance(item, LessonItem):
        return "solved" if attempt.drills >= DRILLS_TO_PASS else "begun" if attempt.drills else "new"
    status = played(item.rules, item.secret, attempt).status
    if status == "playing":
        return "begun" if attempt.guesses or attempt.hinted else "new"
    return status
