"""CPU time of the solver work that a person waits for.

Run: python -m benchmarks.waits [--against CHECKOUT] [WORK ...]. With another checkout, each figure is also a
ratio to that one's. Each is the least of three runs in new processes, so every cache starts empty.
"""

import argparse
import os
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path
from random import Random

from bullcow import Game, Rules
from bullcow.core.drawing import derive, draw
from bullcow.solver import candidates
from bullcow.solver.strategy import whole_strategy

RUNS = 3


def coach_function(name, *modules):
    """The function from the first of the modules that this checkout has."""
    folder = Path(import_module("bullcow.coach").__file__).parent
    module = next(each for each in modules if (folder / f"{each}.py").exists())
    return getattr(import_module(f"bullcow.coach.{module.replace('/', '.')}"), name)


def games(rules, count):
    """The games with seeds from 0. Two guesses in three are candidates, and the rest are any code."""
    rng = Random(1)
    for seed in range(count):
        game = Game(rules, derive(rules, str(seed)))
        while game.status == "playing":
            codes = candidates(rules, game.clues)
            guess = codes[rng.randrange(len(codes))] if rng.random() < 2 / 3 else draw(rules, rng)
            if all(clue.guess != guess for clue in game.clues):
                game = game.guess(guess)
        yield game.clues


def timed(function, calls):
    """The mean CPU seconds of a call."""
    calls, started = list(calls), time.process_time()
    for arguments in calls:
        function(*arguments)
    return (time.process_time() - started) / len(calls)


def strategy(rules):
    return timed(lambda: print(f"total {whole_strategy(rules)[1].total},", end=" "), [()])


def review(rules, count):
    report = coach_function("review_report", "reviews/report", "review_report")
    return timed(report, ((rules, clues) for clues in games(rules, count)))


def puzzle():
    new_puzzle = coach_function("new_puzzle", "puzzles/puzzle", "puzzles")
    return timed(new_puzzle, ((Rules.named(), "hard", str(seed)) for seed in range(100)))


def hint(rows_asked):
    next_hint, rules = coach_function("next_hint", "hints/next_hint", "advice"), Rules.named(digits=10)
    positions = ((rules, clues[:rows]) for clues in games(rules, 12) for rows in rows_asked(clues))
    next_hint(rules, [])  # This lists the codes, which a process does once.
    return timed(next_hint, positions)


WORK = {
    "classic-5": lambda: strategy(Rules("classic", 5)),
    "repeats8-5": lambda: strategy(Rules("repeats", 5, 8)),
    "review": lambda: review(Rules.named(), 100),
    "ten-digit-review": lambda: review(Rules.named(digits=10), 10),
    "hard-puzzle": puzzle,
    "ten-digit-hint": lambda: hint(lambda clues: range(1, len(clues))),
    "ten-digit-first-hint": lambda: hint(lambda clues: [len(clues) // 2]),
}


def measured(checkout, work):
    """What the work has to say, and its seconds."""
    env = {**os.environ, "PYTHONPATH": str(checkout / "src"), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", __file__, "--here", work]
    done = subprocess.run(command, env=env, stdout=subprocess.PIPE, text=True, check=True)
    said, _, seconds = done.stdout.rpartition(" ")
    return said and f"{said} ", float(seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", nargs="*", default=list(WORK), help=", ".join(WORK))
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--here", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    for work in options.work:
        if options.here:
            print(WORK[work]())
            continue
        checkouts = [Path(__file__).parents[1], *filter(None, [options.against])]
        runs = [[measured(checkout, work) for checkout in checkouts] for _ in range(RUNS)]
        (said, ours), *others = map(min, zip(*runs, strict=True))
        print(f"{work}: {said}{ours * 1000:,.1f} ms", end="")
        for said, theirs in others:
            print(f"; {ours / theirs:.2f} of the other's {said}{theirs * 1000:,.1f} ms", end="")
        print(flush=True)


if __name__ == "__main__":
    main()
