"""Which lessons there are. The names are stored with a player's progress and are in links, so keep them."""

from typing import Literal

from bullcow.core.errors import NotFound
from bullcow.core.message import Message

LessonName = Literal[
    "scores", "out", "checking", "counting", "groups", "comparing", "derangements", "suppose", "choosing"
]

# In the order to take them.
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
DRILLS_TO_PASS = 3  # each without a wrong answer


def lesson_named(text: str) -> LessonName:
    """By its name or its number."""
    for number, name in enumerate(TITLES, 1):
        if text in (name, str(number)):
            return name
    raise NotFound(
        "unknown_lesson", Message("There is no such lesson. They go from 1 to {last}.", last=len(TITLES))
    )
