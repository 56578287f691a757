"""Measures the computer's levels, and writes the means and spreads that players are shown.

Run: python -m benchmarks.levels (about five minutes).
"""

import json
import statistics
from collections import Counter
from random import Random
from typing import get_args

from bullcow import Game, Rules
from bullcow.core.match.modes import Level
from bullcow.core.rules import LENGTHS, code_at
from bullcow.solver.levels import MEANS, SPREADS, level_guess

SMALL = 6000  # codes


def guesses_needed(rules, level, number):
    small = rules.count < SMALL
    game = Game(rules, code_at(rules, number % rules.count)) if small else Game.random(rules, Random(number))
    rng = number // rules.count if small else number
    while game.status == "playing":
        game = game.guess(
            level_guess(rules, game.clues, level, Random(f"rng {rng if level == 'hard' else number}"))
        )
    return len(game.clues)


def measure(rules, level):
    # Small games take every secret equally often.
    whole = rules.count * -(-1500 // rules.count)
    games = whole if rules.count < SMALL else 100 if rules.count < 500_000 or level == "hard" else 40
    counts = [guesses_needed(rules, level, number) for number in range(games)]
    mean, error = statistics.mean(counts), statistics.stdev(counts) / games**0.5
    print(f"{rules}, {level}: {mean:.2f} ± {error:.2f} over {games} games", flush=True)
    return counts


def write(path, table):
    path.write_text(
        "{\n" + ",\n".join(f'  "{key}": {json.dumps(row)}' for key, row in table.items()) + "\n}\n"
    )


if __name__ == "__main__":
    means, spreads = {}, {}
    for name, lengths in LENGTHS.items():
        for digits in lengths:
            counts = {level: measure(Rules(name, digits), level) for level in get_args(Level)}
            means[f"{name} {digits}"] = {level: round(statistics.fmean(c), 1) for level, c in counts.items()}
            spreads[f"{name} {digits}"] = dict(sorted(Counter(counts["hard"]).items()))
    write(MEANS, means)
    write(SPREADS, spreads)
