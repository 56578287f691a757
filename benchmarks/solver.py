"""How well and how fast `best_guess` plays, beside a player who guesses a random candidate.

Run: python -m benchmarks.solver [books] [off-book] [five] [large] [speed]. All five by default.
"""

import random
import statistics
import subprocess
import sys
import time

import numpy as np

from bullcow import Clue, Game, Rules
from bullcow.core.drawing import draw
from bullcow.solver import best_guess
from bullcow.solver.choosing import choose
from bullcow.solver.codes import all_codes, pack, split, unpack
from bullcow.solver.filtering import fitting, keep

LARGE = [Rules("conventional", n) for n in range(6, 11)] + [Rules("deranged", n) for n in range(7, 11)]
REPEATS = [Rules("repeats", *size) for size in ((4, 10), (5, 8), (6, 4), (6, 10))]
FIRST_HINT = """
from bullcow import Game, Rules
from bullcow.solver import best_guess
game = Game(Rules.named("conventional", 10), "9081726354").guess("1234567890")
best_guess(game.rules, game.clues)
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def random_candidate(seed):
    rng = random.Random(seed)
    return lambda rules, clues, codes: unpack(codes[rng.randrange(len(codes))], rules.digits)


def lengths(player, rules, secrets, clues=(), codes=None):
    """The guesses that `player` needs for each secret. Games with the same clues so far share a move."""
    codes = fitting(rules, clues) if codes is None else codes
    guess, found = player(rules, clues, codes), []
    for score, group in split(secrets, guess).items():
        if score.bulls == rules.digits:
            found += [1] * len(group)
        else:
            clue = Clue(guess, score)
            found += [n + 1 for n in lengths(player, rules, group, (*clues, clue), keep(codes, clue))]
    return found


def over_all_secrets(rules):
    ours, plain = (sum(lengths(player, rules, all_codes(rules))) for player in (choose, random_candidate(1)))
    print(f"{rules}: total {ours}; random candidate {plain}", flush=True)


def books():
    for name, longest in ("conventional", 4), ("classic", 4), ("baseball", 4), ("deranged", 6):
        for digits in range(2 if name == "deranged" else 1, longest + 1):
            over_all_secrets(Rules(name, digits))


def five():
    for rules in Rules("classic", 5), *REPEATS[:2]:
        over_all_secrets(rules)


def off_book(positions=100):
    from bullcow.solver.exact import least_total

    rules, rng = Rules.named(), random.Random(1)
    least = ours = plain = 0
    for _ in range(positions):
        secret, *guesses = (unpack(word, 4) for word in rng.sample(all_codes(rules).tolist(), 3))
        clues = Game(rules, secret).guess(guesses[0]).guess(guesses[1]).clues
        least += least_total(rules, clues)
        ours += sum(lengths(choose, rules, fitting(rules, clues), clues))
        plain += sum(lengths(random_candidate(1), rules, fitting(rules, clues), clues))
    print(f"{positions} positions after two random guesses, over the least total of {least}:", end=" ")
    print(f"{ours / least - 1:.2%}; random candidate {plain / least - 1:.2%}", flush=True)


def large(games=1000):
    """Only the random player is measured here. benchmarks.levels measures the solver."""
    for rules in LARGE:
        rng = random.Random(1)
        plain = lengths(random_candidate(1), rules, pack(draw(rules, rng) for _ in range(games)))
        print(f"{rules}: a random candidate needs {statistics.fmean(plain):.2f}", flush=True)


def speed(games=20):
    for rules in [Rules.named(), Rules("conventional", 5), *LARGE, *REPEATS]:
        rng, times = random.Random(1), []
        best_guess(rules)
        for _ in range(games):
            game = Game.random(rules, rng)
            game = game.guess(draw(rules, rng))  # The position is then off book, and not in any cache.
            while game.status == "playing":
                started = time.perf_counter()
                guess = best_guess(rules, game.clues)
                times.append((time.perf_counter() - started) * 1000)
                game = game.guess(guess)
        print(
            f"{rules}: a move takes {statistics.median(times):.0f} ms, p95 {np.percentile(times, 95):.0f} ms"
        )
    started = time.perf_counter()
    peak = subprocess.run([sys.executable, "-c", FIRST_HINT], capture_output=True, check=True).stdout
    took = time.perf_counter() - started
    print(f"first hint of a new process, ten digits: {took:.2f} s, {int(peak) // 1024} MB")


if __name__ == "__main__":
    for part in sys.argv[1:] or ["books", "off-book", "five", "large", "speed"]:
        {"books": books, "off-book": off_book, "five": five, "large": large, "speed": speed}[part]()
