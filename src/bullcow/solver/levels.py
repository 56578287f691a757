"""The computer as an opponent, from careless to its best."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

from bullcow.core.match.modes import Level
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.choosing import best_guess
from bullcow.solver.codes import all_codes, unpack
from bullcow.solver.filtering import fitting_some, keep

MEANS = Path(__file__).with_name("level_means.json")
SPREADS = Path(__file__).with_name("best_spreads.json")
# How often a level heeds every clue. Otherwise it heeds only the last, as a beginner does.
_CARE = {"easy": 0.17, "medium": 0.55}
_GLANCE = 20_000  # codes that a careless guess is picked from


def level_guess(rules: Rules, clues: Sequence[Clue], level: Level, rng: Random) -> str:
    """The next guess. Pass `rng` seeded alike for every turn of one game, and unlike any other game's."""
    if level == "hard":
        return _relabelled_best(rules, clues, rng)
    rng = Random(f"{rng.random()}:{len(clues)}")
    if clues and rng.random() >= _CARE[level]:
        codes = all_codes(rules)
        stride = len(codes) // _GLANCE + 1
        glanced = keep(codes[rng.randrange(stride) :: stride], clues[-1])
        if len(glanced):
            guess = unpack(glanced[rng.randrange(len(glanced))], rules.digits)
            if all(clue.guess != guess for clue in clues):
                return guess
    codes = fitting_some(rules, clues)
    return unpack(codes[rng.randrange(len(codes))], rules.digits)


def _relabelled_best(rules: Rules, clues: Sequence[Clue], rng: Random) -> str:
    """The best strategy with its digits and places shuffled, so that no one secret always beats it."""
    pinned = len(rules.alphabet) - len(rules.first_digits)  # a ban on a leading 0 pins 0 and the first place
    free = rules.alphabet[pinned:]
    renamed = "".join(rng.sample(free, len(free)))
    places = [*range(pinned), *rng.sample(range(pinned, rules.digits), rules.digits - pinned)]
    inward, outward = str.maketrans(free, renamed), str.maketrans(renamed, free)
    seen = [Clue("".join(c.guess[place] for place in places).translate(inward), c.score) for c in clues]
    guess = best_guess(rules, seen).translate(outward)
    return "".join(guess[places.index(place)] for place in range(rules.digits))


@cache
def level_means() -> dict[str, dict[Level, float]]:
    """Mean guesses by "rules digits" and level, as `python -m benchmarks.levels` measured them."""
    means: dict[str, dict[Level, float]] = json.loads(MEANS.read_text("utf-8"))
    return means


@cache
def best_spread(rules: Rules) -> dict[int, int]:
    """How many of the measured games the solver finished in each number of guesses."""
    spread = json.loads(SPREADS.read_text("utf-8"))[f"{rules.name} {rules.digits}"]
    return {int(guesses): games for guesses, games in spread.items()}
