"""What a teacher can choose from."""

from dataclasses import dataclass

from bullcow.coach.lessons.names import TITLES
from bullcow.operations.coach.puzzle_kinds import PuzzleKind, kinds
from bullcow.operations.host import Host
from bullcow.operations.welcome import MenuOption


@dataclass
class HomeworkChoices:
    puzzles: list[PuzzleKind]
    lessons: list[MenuOption]


async def choices(host: Host) -> HomeworkChoices:
    return HomeworkChoices(await kinds(host), [MenuOption(name, title) for name, title in TITLES.items()])
