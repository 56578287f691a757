"""How much the coach can explain, how near its estimates are, and how fast it is.

Run: python -m benchmarks.coach [arguments] [loss] [speed]. All three by default.
"""

import random
import statistics
import sys
import time
from itertools import islice

from bullcow import Clue, Game, Rules
from bullcow.coach import facts, review
from bullcow.coach.advice import next_hint
from bullcow.coach.review_report import review_report
from bullcow.core.drawing import draw
from bullcow.solver.codes import split, unpack
from bullcow.solver.filtering import fitting


def games(rules):
    """Played as a fair player would: a candidate two times in three, otherwise any code."""
    rng = random.Random(1)
    while True:
        game = Game.random(rules, rng)
        while game.status == "playing":
            codes = fitting(rules, game.clues)
            guess = (
                unpack(codes[rng.randrange(len(codes))], rules.digits)
                if rng.random() < 2 / 3
                else draw(rules, rng)
            )
            if all(clue.guess != guess for clue in game.clues):
                game = game.guess(guess)
        yield game.clues


def positions(rules):
    """After each row but the winning one, which would explain everything."""
    return (clues[:rows] for clues in games(rules) for rows in range(1, len(clues)))


def arguments():
    for rules in Rules.named(), *(Rules("deranged", digits) for digits in range(4, 8)):
        found = [
            f for clues in islice(positions(rules), 1000) for f in facts(rules, clues) if f.kind != "not_at"
        ]
        human = sum(fact.technique != "enumeration" for fact in found) / len(found)
        rows = statistics.mean(len(fact.rows) for fact in found)
        print(
            f"{rules}: {human:.1%} of {len(found)} facts have an argument, citing {rows:.1f} rows", flush=True
        )


def loss():
    from bullcow.solver.exact import least_total

    rules, errors = Rules.named(), []
    for clues in islice(games(rules), 40):
        for index, row in list(enumerate(review(rules, clues)))[1:]:
            before = clues[:index]
            scores = [score for score in split(fitting(rules, before), row.guess) if score.bulls < 4]
            played = row.before + sum(least_total(rules, (*before, Clue(row.guess, s))) for s in scores)
            errors.append(abs(row.loss - (played - least_total(rules, before)) / row.before))
    print(f"loss against the exact search, {len(errors)} rows after the first:", end=" ")
    print(f"off by {statistics.mean(errors):.3f} on average, {max(errors):.2f} at most", flush=True)


def speed():
    def slowest(work, rules, cases):
        times = []
        for clues in cases:
            started = time.perf_counter()
            work(rules, clues)
            times.append(time.perf_counter() - started)
        return f"median {statistics.median(times) * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms"

    for rules, count in (Rules.named(), 50), (Rules("conventional", 10), 6), (Rules("deranged", 10), 6):
        print(f"{rules}: hint {slowest(next_hint, rules, islice(positions(rules), 10 * count))};", end=" ")
        print(f"review {slowest(review_report, rules, islice(games(rules), count))}", flush=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or ["arguments", "loss", "speed"]:
        {"arguments": arguments, "loss": loss, "speed": speed}[part]()
