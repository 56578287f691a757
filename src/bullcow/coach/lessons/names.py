"""Which lessons there are. The names are stored with a player's progress and are in links, so keep them."""

from typing import Literal

from bullcow.core.errors import NotFound
from bullcow.core.message import Message

LessonName = Literal[
    "scores", "out", "checking", "counting", "groups", "comparing", "derangements", "suppose", "choosing"
]

# The lessons are taken in this order.
TITLES: dict[LessonName, Message] = {
    "scores": Message("Reading a score"),
    "out": Message("All or nothing"),
    "checking": Message("Could it be the number?"),
    "counting": Message("Using up a count"),
    "groups": Message("Thinking in groups"),
    "comparing": Message("Comparing two rows"),
    "derangements": Message("Derangements"),
    "suppose": Message("Suppose…"),
    "choosing": Message("Choosing a guess"),
}
DRILLS_TO_PASS = 3  # A drill counts only if none of its answers was wrong.


def lesson_named(text: str) -> LessonName:
    """The lesson whose name or number is `text`."""
    for number, name in enumerate(TITLES, 1):
        if text in (name, str(number)):
            return name
    raise NotFound(
        "unknown_lesson", Message("There is no such lesson. They go from 1 to {last}.", last=len(TITLES))
    )
