"""How long the exact search takes to compile, and to prove the largest games.

Run: python -m benchmarks.proof [--against CHECKOUT] [VARIANT-DIGITS ...], such as repeats8-4.
With another checkout, each game that it can prove is timed there too, and the ratio is shown.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from bullcow import Rules
from bullcow.core.rules import from_variant
from tests.solver.least import LEAST

GAMES = [
    "classic-4",
    "conventional-4",
    "baseball-4",
    "deranged-6",
    "classic7-5",
    "repeats6-4",
    "repeats7-4",
    "repeats8-4",
    "repeats9-4",
    "repeats-4",
]
# An older checkout may not know these rules, or may not reach them. It then prints nothing.
PROVE = """
import time
from bullcow import Rules
from bullcow.core.errors import Refusal
from bullcow.solver.exact import least_total

try:
    rules = {rules!r}
except (Refusal, TypeError):
    raise SystemExit
if {warm}:
    least_total(Rules("classic", 1))
started = time.process_time()
try:
    print(least_total(rules), time.process_time() - started)
except Refusal:
    pass
"""


@dataclass(frozen=True)
class Proof:
    total: int
    seconds: float


def prove(checkout: Path, rules: Rules, cache: str, *, warm: bool = True) -> Proof | None:
    """Time the proof in a new process. If `warm`, the time leaves out compiling and loading the search."""
    env = {**os.environ, "PYTHONPATH": str(checkout / "src"), "NUMBA_CACHE_DIR": cache}
    command = [sys.executable, "-c", PROVE.format(rules=rules, warm=warm)]
    words = subprocess.run(command, env=env, stdout=subprocess.PIPE, text=True, check=True).stdout.split()
    return Proof(int(words[0]), float(words[1])) if words else None


def compare(label: str, rules: Rules, against: Path | None, cache: str, *, warm: bool = True) -> None:
    ours = prove(Path(__file__).parents[1], rules, cache, warm=warm)
    if ours is None:
        sys.exit(f"The exact search refused {rules}.")
    theirs = prove(against, rules, cache, warm=warm) if against else None
    ratio = f", {ours.seconds / theirs.seconds:.2f} of the other's {theirs.seconds:.1f}" if theirs else ""
    total = f"least total {ours.total}, " if warm else ""
    print(f"{label}: {total}{ours.seconds:.1f} CPU s{ratio}", flush=True)
    if LEAST.get(rules, ours.total) != ours.total or (theirs and theirs.total != ours.total):
        sys.exit("That total differs from the reference, or from the other checkout's.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    options = parser.parse_args()
    if options.against and not (options.against / "src/bullcow").is_dir():
        parser.error(f"{options.against} has no src/bullcow.")
    with tempfile.TemporaryDirectory() as cache:
        compare("compiling", Rules("classic", 1), options.against, cache, warm=False)
        for game in options.games:
            variant, digits = game.split("-")
            rules = from_variant(variant, int(digits))
            compare(str(rules), rules, options.against, cache)


if __name__ == "__main__":
    main()
