"""How the time to load a saved game grows with its length. Run: python -m benchmarks.reload"""

import timeit
from functools import partial

from bullcow import Rules
from bullcow.core.match import codec
from bullcow.core.match.codec import SavedMove
from bullcow.core.match.moves import Guess, Join
from bullcow.core.match.state import Match, Setup
from bullcow.core.rules import code_at

RULES = Rules("classic", 10)


def seconds_to_load(guesses):
    moves = [Join("ann"), *(Guess(1, code_at(RULES, index)) for index in range(guesses))]
    saved = [SavedMove(number, number, codec.write_move(move)) for number, move in enumerate(moves, 1)]
    empty = Match("long", Setup("solo", RULES, "9876543210"))
    return min(timeit.repeat(partial(codec.replay, empty, saved), number=1, repeat=5))


if __name__ == "__main__":
    short, long = map(seconds_to_load, (1000, 10_000))
    print(f"1,000 guesses: {1000 * short:.0f} ms; 10,000: {1000 * long:.0f} ms, {long / short:.1f}x")
