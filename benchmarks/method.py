"""How well a player does who only builds numbers as the lesson on choosing says.

Run: python -m benchmarks.method. The exit status is 1 if the mean at conventional 4 is above 5.5 guesses.
"""

import statistics
import sys
import time
from collections import defaultdict
from random import Random

from bullcow import Rules
from bullcow.coach.method.account import account
from bullcow.coach.method.building import build
from bullcow.core.drawing import draw
from bullcow.core.rules import code_at
from bullcow.core.scoring import Clue, score_codes

TARGET = 5.5
SAMPLE = 50


def turns(rules, secrets, clues=()):
    """For each guess in each secret's game: its lines (0 if given up), words, dead ends and CPU seconds."""
    started = time.process_time()
    attempt = build(rules, clues)
    lines = account(clues, attempt) if attempt.number else []
    words = sum(len(line.text.split(" ")) for line in lines)
    yield from [(len(lines), words, attempt.dead_ends, time.process_time() - started)] * len(secrets)
    groups = defaultdict(list)
    for secret in secrets:
        if attempt.number not in (None, secret):
            groups[score_codes(secret, attempt.number)].append(secret)
    for score, group in groups.items():
        yield from turns(rules, group, (*clues, Clue(attempt.number, score)))


def usual(values):
    return f"{statistics.median(values):.0f}, {statistics.quantiles(values, n=10)[-1]:.0f}, {max(values)}"


def report(rules):
    rng, is_whole = Random(1), rules.count < 5000
    secrets = [
        code_at(rules, at) if is_whole else draw(rules, rng)
        for at in range(rules.count if is_whole else SAMPLE)
    ]
    played = list(turns(rules, secrets))
    lines, words, dead_ends, _ = zip(*(turn for turn in played[len(secrets) :] if turn[0]), strict=True)
    mean, given_up = len(played) / len(secrets), sum(not turn[0] for turn in played)
    print(
        f"{rules!s:24} {len(secrets):5} secrets:",
        f"given up in {given_up};" if given_up else f"mean {mean:.3f};",
        f"lines {usual(lines)}; words {usual(words)}; dead ends {usual(dead_ends)};",
        f"slowest {max(turn[-1] for turn in played):.3f} s",
        flush=True,
    )
    return mean


if __name__ == "__main__":
    print("Each three figures are the median, the 90th percentile and the most, after the opening guess.")
    mean = report(Rules("conventional", 4))
    for rules in (
        Rules("repeats", 4, 6),
        Rules("deranged", 5),
        Rules("conventional", 6),
        Rules("repeats", 6),
        Rules("conventional", 10),
    ):
        report(rules)
    sys.exit(mean > TARGET)
