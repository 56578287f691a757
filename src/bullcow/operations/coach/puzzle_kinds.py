"""Which games have puzzles. This is apart from `puzzles.py` because it needs no solver."""

from dataclasses import dataclass

from bullcow.coach.puzzles.levels import puzzle_levels
from bullcow.core.rules import Rules, all_rules
from bullcow.operations.host import Host
from bullcow.operations.welcome import LEVEL_TITLES, MenuOption


@dataclass
class PuzzleKind:
    rules: Rules
    levels: list[MenuOption]  # the easiest first


async def kinds(host: Host) -> list[PuzzleKind]:
    """The rules that have puzzles, each with the levels that it has them at."""
    return [
        PuzzleKind(rules, [MenuOption(each, LEVEL_TITLES[each]) for each in puzzle_levels(rules)])
        for rules in all_rules()
        if puzzle_levels(rules)
    ]
