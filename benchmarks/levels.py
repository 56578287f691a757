"""Measures the computer's levels, and writes the means that players are shown.

Run: python -m benchmarks.levels (about five minutes).
"""

import json
import statistics
from random import Random
from typing import get_args

from bullcow import Game, Rules
from bullcow.core.match import Level
from bullcow.core.rules import LENGTHS, code_at
from bullcow.solver.levels import MEANS, level_guess

SMALL = 6000  # codes


def guesses_needed(rules, level, number):
    small = rules.count < SMALL
    game = Game(rules, code_at(rules, number % rules.count)) if small else Game.random(rules, Random(number))
    dice = number // rules.count if small else number
    while game.status == "playing":
        game = game.guess(
            level_guess(rules, game.clues, level, Random(f"dice {dice if level == 'hard' else number}"))
        )
    return len(game.clues)


def measure(rules, level):
    # Small games take every secret equally often.
    whole = rules.count * -(-1500 // rules.count)
    games = whole if rules.count < SMALL else 100 if rules.count < 500_000 else 40
    counts = [guesses_needed(rules, level, number) for number in range(games)]
    mean, error = statistics.mean(counts), statistics.stdev(counts) / games**0.5
    print(f"{rules}, {level}: {mean:.2f} ± {error:.2f} over {games} games", flush=True)
    return round(float(mean), 1)


if __name__ == "__main__":
    every = [Rules(name, digits) for name, lengths in LENGTHS.items() for digits in lengths]
    means = {f"{r.name} {r.digits}": {level: measure(r, level) for level in get_args(Level)} for r in every}
    MEANS.write_text(
        "{\n" + ",\n".join(f'  "{key}": {json.dumps(row)}' for key, row in means.items()) + "\n}\n"
    )
