"""Drawing clues that have one answer, in the hope that they suit a level.

Random rows make the most varied puzzles, but in some games few of them suit. So after some attempts the rows
are aimed at the level, which keeps every search short.
"""

from math import isqrt
from random import Random

from bullcow.coach.puzzles.levels import PuzzleLevel
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, score_codes
from bullcow.solver.codes import Codes, all_codes, unpack
from bullcow.solver.filtering import keep, narrowing

_MAX_AIMED_TRIES = 80


def draw_clues(rules: Rules, secret: str, level: PuzzleLevel, rng: Random, attempt: int) -> tuple[Clue, ...]:
    """Clues that only `secret` fits, and of which none is spare."""
    # A large game is aimed sooner, since its attempts are slow. Hard puzzles need no aiming.
    is_aimed = level != "hard" and attempt >= (30 if rules.count < 10_000 else 10)
    candidates, clues = all_codes(rules), list[Clue]()
    while len(candidates) > 1:
        guesses = _aimed(rules, level, clues, candidates, rng) if is_aimed else _random(rules, level, rng)
        if tried := [Clue(guess, score_codes(secret, guess)) for guess in guesses if guess != secret]:
            if is_aimed:  # A row with more right digits says more, which shortens the solution.
                tried.sort(key=lambda clue: -clue.score.digits)
            clue = min(tried, key=_reading_effort)
            if len(left := keep(candidates, clue)) < len(candidates):
                candidates, clues = left, [*clues, clue]
    for clue in rng.sample(clues, len(clues)):
        others = [each for each in clues if each != clue]
        if 1 in map(len, narrowing(rules, others)):
            clues = others
    return tuple(clues)


def _random(rules: Rules, level: PuzzleLevel, rng: Random) -> list[str]:
    """The easier the level, the more guesses are drawn, of which the easiest to read is kept."""
    tries = {"easy": rng.choice([2, 6, 20]), "medium": rng.choice([1, 3, 8]), "hard": 1}[level]
    return _some(rules, all_codes(rules), tries, rng)


def _aimed(rules: Rules, level: PuzzleLevel, clues: list[Clue], candidates: Codes, rng: Random) -> list[str]:
    """A medium puzzle needs rows that are alike enough to compare, and an easy one needs plain rows."""
    if level == "medium":
        if clues and rng.random() < 2 / 5:
            return _with_one_change(rules, rng.choice(clues).guess, rng)
        return _some(rules, candidates, rng.choice([1, 1, 3, 8]), rng)
    tries = rng.randint(2, min(_MAX_AIMED_TRIES, isqrt(rules.count)))
    return _some(rules, candidates if rng.random() < 1 / 3 else all_codes(rules), tries, rng)


def _some(rules: Rules, codes: Codes, count: int, rng: Random) -> list[str]:
    return [unpack(codes[rng.randrange(len(codes))], rules.digits) for _ in range(count)]


def _with_one_change(rules: Rules, guess: str, rng: Random) -> list[str]:
    """One digit is replaced, or two are swapped. The list is empty if the rules forbid the result."""
    digits, position, new = list(guess), rng.randrange(rules.digits), rng.choice(rules.alphabet)
    if new in guess and not rules.repeats:
        digits[guess.index(new)] = guess[position]
    digits[position] = new
    return ["".join(digits)] if digits[0] in rules.first_digits else []


def _reading_effort(clue: Clue) -> int:
    """A row is easiest to read if none or all of its digits are right, and it lacks bulls or cows."""
    got = clue.score
    return 2 * min(got.bulls, got.cows) + min(got.digits, len(clue.guess) - got.digits)
