"""CPU seconds to evaluate "most groups", and to review a four-digit game in a batch.

Run: python -m benchmarks.kit [CHECKOUT]. With another checkout, the review is also a ratio to that one's.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from bullcow import Game, Rules
from bullcow.core.drawing import draw
from bullcow.solver import candidates, evaluate, partitions

GAMES = 200
# The same program runs on both checkouts, and does what a worker of `review --batch` does with each line.
REVIEW = """
import dataclasses, json, sys, time
from bullcow import Game, Rules
from bullcow.coach import review
lines, started = sys.stdin.readlines(), time.process_time()
for line in lines:
    saved = json.loads(line)
    game = Game(Rules.named(), saved["secret"])
    for guess in saved["guesses"]:
        game = game.guess(guess)
    json.dumps([dataclasses.asdict(row) for row in review(game.rules, game.clues)])
print((time.process_time() - started) / len(lines))
"""


def most_groups(rules, clues):
    table = partitions(rules, clues)
    return table.guesses[(2 * (table.sizes > 0).sum(axis=1) + table.sizes[:, -1]).argmax()]


def logged_game(rng):
    """A game as a line of JSON. Two guesses in three are candidates, and the rest are any code."""
    game = Game.random(Rules.named(), rng)
    while game.status == "playing":
        guess = (
            rng.choice(candidates(game.rules, game.clues)) if rng.random() < 2 / 3 else draw(game.rules, rng)
        )
        if all(guess != clue.guess for clue in game.clues):
            game = game.guess(guess)
    return json.dumps({"secret": game.secret, "guesses": [clue.guess for clue in game.clues]})


def review_seconds(checkout, log):
    env = {**os.environ, "PYTHONPATH": str(Path(checkout) / "src")}
    done = subprocess.run(
        [sys.executable, "-c", REVIEW], input=log, env=env, capture_output=True, text=True, check=True
    )
    return float(done.stdout)


if __name__ == "__main__":
    started = time.process_time()
    total = evaluate(Rules.named(), most_groups).total
    print(
        f'"most groups", conventional 4: total {total} in {time.process_time() - started:.1f} CPU s',
        flush=True,
    )
    rng = Random(1)
    log = "\n".join(logged_game(rng) for _ in range(GAMES))
    ours = review_seconds(Path(__file__).parents[1], log)
    print(f"review: {ours:.3f} CPU s a game", flush=True)
    for checkout in sys.argv[1:]:
        theirs = review_seconds(checkout, log)
        print(f"{checkout}: {theirs:.3f}, so the ratio is {ours / theirs:.2f}")
