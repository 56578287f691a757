"""Measures the computer's levels, and writes the spreads from which players are shown the means.

Run: python -m benchmarks.levels [VARIANT-DIGITS ...], such as repeats6-4. All of them take about an hour.
"""

import json
import sys
from collections import Counter
from functools import cache
from random import Random

from benchmarks.solver import lengths
from bullcow import Game
from bullcow.core.drawing import draw
from bullcow.core.rules import all_rules
from bullcow.service.spreads import FILE, key_of, mean_and_margin
from bullcow.solver.choosing import choose
from bullcow.solver.codes import all_codes, pack
from bullcow.solver.levels import level_guess

MAX_PLAYED_THROUGH = 160_000  # With more secrets than this, the solver plays a sample.
SAMPLE = 3000
MAX_MARGIN = 0.45  # Below this margin, the mean may be shown as a whole number.


def of_the_solver(rules):
    """The solver's spread. Relabelling changes nothing over all secrets, so it is the hard level's too."""
    rng = Random(1)
    is_small = rules.count <= MAX_PLAYED_THROUGH
    secrets = all_codes(rules) if is_small else pack(draw(rules, rng) for _ in range(SAMPLE))
    return Counter(lengths(choose, rules, secrets))


def of_a_level(rules, level):
    spread = Counter()
    while spread.total() < (1000 if rules.count < 6000 else 50) or mean_and_margin(spread)[1] > MAX_MARGIN:
        game = Game.random(rules, Random(spread.total()))
        while game.status == "playing":
            game = game.guess(level_guess(rules, game.clues, level, Random(f"rng {spread.total()}")))
        spread[len(game.clues)] += 1
    return spread


@cache
def measure(rules):
    spreads = {
        "easy": of_a_level(rules, "easy"),
        "medium": of_a_level(rules, "medium"),
        "hard": of_the_solver(rules),
    }
    means = ("{} {:.3f} ± {:.3f}".format(level, *mean_and_margin(each)) for level, each in spreads.items())
    print(f"{rules}: {', '.join(means)}; the solver played {spreads['hard'].total()} games", flush=True)
    return {level: dict(sorted(spread.items())) for level, spread in spreads.items()}


def first_alike(rules):
    """Classic 4 of 9 is baseball 4 by another name."""

    def codes(each):
        return each.digits, each.alphabet, each.first_digits, each.repeats

    return next(each for each in all_rules() if codes(each) == codes(rules))


if __name__ == "__main__":
    for rules in sorted(all_rules(), key=lambda each: each.count):
        if not sys.argv[1:] or key_of(rules).replace(" ", "-") in sys.argv[1:]:
            measured = measure(first_alike(rules))
            table = json.loads(FILE.read_text("utf-8")) | {key_of(rules): measured}
            lines = (
                f'  "{key}": {json.dumps(row, separators=(",", ":"))}' for key, row in sorted(table.items())
            )
            FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
