"""A player's progress through the lessons."""

from dataclasses import dataclass

from bullcow.coach.lessons.names import DRILLS_TO_PASS, TITLES, LessonName
from bullcow.store.learning import LearningQueries
from bullcow.store.matches import Store


@dataclass(frozen=True, slots=True)
class Progress:
    name: LessonName
    title: str
    drills: int  # how many drills were right at the first try
    to_pass: int


class Lessons:
    def __init__(self, store: Store) -> None:
        self._store = store

    def progress(self, player: str) -> list[Progress]:
        """The player's progress in every lesson, in the order of the course."""
        drills = LearningQueries(self._store, player).drills()
        return [
            Progress(name, title, min(drills.get(name, 0), DRILLS_TO_PASS), DRILLS_TO_PASS)
            for name, title in TITLES.items()
        ]

    def reach(self, player: str, name: LessonName, drills: int) -> list[Progress]:
        """`drills` is the new total and not an increment, so that a repeated request counts once."""
        LearningQueries(self._store, player).raise_drills({name: min(drills, DRILLS_TO_PASS)})
        return self.progress(player)

    def restart(self, player: str, name: LessonName) -> list[Progress]:
        LearningQueries(self._store, player).delete_drills(name)
        return self.progress(player)
