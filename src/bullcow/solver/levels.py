"""The computer as an opponent, from careless to its best."""

from collections.abc import Sequence
from random import Random

from bullcow.core.match.modes import Level
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.choosing import best_guess
from bullcow.solver.codes import all_codes, unpack
from bullcow.solver.filtering import fitting_some, keep

# On its other turns a level uses only the last clue, as a beginner does.
_CHANCE_OF_USING_EVERY_CLUE = {"easy": 0.17, "medium": 0.55}
_CARELESS_SAMPLE = 20_000  # codes that a careless guess is picked from


def level_guess(rules: Rules, clues: Sequence[Clue], level: Level, rng: Random) -> str:
    """The next guess. Give `rng` the same seed on every turn of a game, and a new seed for each game."""
    if level == "hard":
        return _relabelled_best(rules, clues, rng)
    rng = Random(f"{rng.random()}:{len(clues)}")
    if clues and rng.random() >= _CHANCE_OF_USING_EVERY_CLUE[level]:
        codes = all_codes(rules)
        stride = len(codes) // _CARELESS_SAMPLE + 1
        fit_last_clue = keep(codes[rng.randrange(stride) :: stride], clues[-1])
        if len(fit_last_clue):
            guess = unpack(fit_last_clue[rng.randrange(len(fit_last_clue))], rules.digits)
            if all(clue.guess != guess for clue in clues):
                return guess
    codes = fitting_some(rules, clues)
    return unpack(codes[rng.randrange(len(codes))], rules.digits)


def _relabelled_best(rules: Rules, clues: Sequence[Clue], rng: Random) -> str:
    """The best strategy with its digits and places shuffled, so that no one secret always beats it."""
    # A ban on a leading 0 pins the 0 and the first place.
    pinned = len(rules.alphabet) - len(rules.first_digits)
    free = rules.alphabet[pinned:]
    renamed = "".join(rng.sample(free, len(free)))
    places = [*range(pinned), *rng.sample(range(pinned, rules.digits), rules.digits - pinned)]
    to_renamed, from_renamed = str.maketrans(free, renamed), str.maketrans(renamed, free)
    seen = [Clue("".join(c.guess[place] for place in places).translate(to_renamed), c.score) for c in clues]
    guess = best_guess(rules, seen).translate(from_renamed)
    return "".join(guess[places.index(place)] for place in range(rules.digits))
