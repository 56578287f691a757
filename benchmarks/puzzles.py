"""CPU seconds to make a puzzle with its worked solution, for every kind that is offered.

Run: python -m benchmarks.puzzles [COUNT]. Each kind makes a sheet of COUNT, 30 by default, and each game its
worked example. The exit status is 1 if any of them takes over a second.
"""

import statistics
import sys
import time

from bullcow.coach.puzzles.levels import MAX_ON_SHEET, puzzle_levels
from bullcow.coach.puzzles.worksheets import example, next_on_sheet, worked
from bullcow.core.rules import all_rules

LIMIT_SECONDS = 1


def timed(make, *arguments):
    started = time.process_time()
    if puzzle := make(*arguments):
        worked(puzzle)
    return puzzle, time.process_time() - started


def sheet_seconds(rules, level, count):
    """The last search of a sheet that runs out of puzzles counts too."""
    puzzles = []
    while len(puzzles) < count:
        puzzle, seconds = timed(next_on_sheet, rules, level, count, "sweep", puzzles)
        yield seconds
        if not puzzle:
            return
        puzzles.append(puzzle)


if __name__ == "__main__":
    count, every = int(sys.argv[1]) if sys.argv[1:] else MAX_ON_SHEET, []
    for rules in filter(puzzle_levels, all_rules()):
        every.append(timed(example, rules)[1])
        line = f"{rules!s:23} example {every[-1]:.2f}"
        for level in puzzle_levels(rules):
            every += (seconds := list(sheet_seconds(rules, level, count)))
            line += f"   {level} mean {statistics.mean(seconds):.2f}, slowest {max(seconds):.2f}"
        print(line, flush=True)
    print(f"{len(every):,} puzzles: median {statistics.median(every):.3f}, slowest {max(every):.2f}")
    sys.exit(max(every) > LIMIT_SECONDS)
