"""How long the exact search takes to compile, and to prove the largest games.

Run: python -m benchmarks.proof [NAME-DIGITS ...]. By default, the largest game of each rule set.
"""

import os
import sys
import tempfile
import time

from bullcow import Rules
from bullcow.solver.exact import least_total
from bullcow.solver.strategy import whole_strategy


def timed(rules):
    started = time.process_time()
    return least_total(rules), time.process_time() - started


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as empty:
        os.environ["NUMBA_CACHE_DIR"] = empty
        print(f"compiling: {timed(Rules('classic', 1))[1]:.1f} CPU s", flush=True)
        for game in sys.argv[1:] or ["classic-4", "baseball-4", "conventional-4", "deranged-6"]:
            name, digits = game.split("-")
            rules = Rules(name, int(digits))
            total, seconds = timed(rules)
            print(f"{rules}: least total {total}, proved in {seconds:.1f} CPU s", flush=True)
            if total != whole_strategy(rules)[1].total:
                sys.exit("The book has a different total.")
