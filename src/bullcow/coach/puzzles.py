"""Puzzles: a few clues with one answer and no spare clue, graded by the hardest argument needed.

Nothing is stored: a link is the whole puzzle.
"""

import re
from dataclasses import dataclass
from random import Random

from bullcow.coach.claims import each_bit, in_place, shared_by
from bullcow.coach.constraints import TECHNIQUES, constraints_of
from bullcow.coach.deduction import LONG_SUPPOSE, SHORT_SUPPOSE, Deduction, difficulty
from bullcow.coach.puzzle_levels import LEVELS, Level, level_word, puzzle_levels
from bullcow.coach.reasoning import Reasoning
from bullcow.coach.steps import Step, solution, words_in
from bullcow.core.drawing import checked_seed, draw
from bullcow.core.errors import Refusal
from bullcow.core.match.view import Row
from bullcow.core.message import Message, PluralMessage, sentences
from bullcow.core.rules import Rules, from_variant, rules_word, variant_of
from bullcow.core.scoring import Clue, Score, score_codes
from bullcow.solver.codes import all_codes, pack, unpack
from bullcow.solver.filtering import fitting, keep
from bullcow.solver.near_misses import rows_broken

_MAX_CLUES = 8
_MAX_ATTEMPTS = 3000
# The longest worked solution of a new puzzle, in English words with the steps' numbers, at four digits.
_MAX_WORDS = {"easy": 145, "medium": 245, "hard": 395}


@dataclass(frozen=True, slots=True)
class Puzzle:
    rules: Rules
    clues: tuple[Clue, ...]
    solution: str


@dataclass(frozen=True, slots=True)
class PuzzleView:
    """A puzzle without its answer."""

    rules: Rules
    clues: list[Row]
    level: Level | None
    link: str


def puzzle_view(puzzle: Puzzle) -> PuzzleView:
    return PuzzleView(puzzle.rules, list(map(Row.of, puzzle.clues)), level_of(puzzle), write_link(puzzle))


def new_puzzle(rules: Rules, level: Level, seed: str | None = None) -> Puzzle:
    return make_puzzle(rules, level, puzzle_rng(level, seed))


def puzzle_rng(level: Level, seed: str | None, number: int = 1) -> Random:
    """`number` tells apart the puzzles of one sheet. Each level draws answers of its own."""
    return Random(None if seed is None else f"{checked_seed(seed)}:{level}:{number}")


def worked_solution(puzzle: Puzzle) -> list[Step]:
    return _solution_at(puzzle, level_of(puzzle, longest_suppose=0))


def _solution_at(puzzle: Puzzle, level: Level | None) -> list[Step]:
    """An easy puzzle's takes one row at a time, even where comparing two would be quicker."""
    return solution(Reasoning(puzzle.rules, puzzle.clues, compares_rows=level != "easy"), in_sight=True)


def require_puzzle_rules(rules: Rules) -> None:
    if not puzzle_levels(rules):
        raise Refusal(
            "no_such_puzzle",
            Message("Puzzles have 3 to 6 digits, at least three symbols, and at most 160,000 numbers."),
        )


def make_puzzle(rules: Rules, level: Level, rng: Random) -> Puzzle:
    require_puzzle_rules(rules)
    attempts = _MAX_ATTEMPTS if level in puzzle_levels(rules) else 0
    for _ in range(attempts):
        secret = draw(rules, rng)
        clues = _without_spare_clues(rules, _enough_clues(rules, secret, level, rng), rng)
        puzzle = Puzzle(rules, clues, secret)
        if 1 < len(clues) <= _MAX_CLUES and _suits(puzzle, level):
            return puzzle
    cause = PluralMessage(
        "With {rules}, {count} digit there is no {level} puzzle.",
        "With {rules}, {count} digits there is no {level} puzzle.",
        rules.digits,
        rules=rules_word(rules.name),
        level=level_word(level),
    )
    raise Refusal("no_such_puzzle", sentences(cause, Message("Try another level, or more digits.")))


def level_of(puzzle: Puzzle, longest_suppose: int = LONG_SUPPOSE) -> Level | None:
    """None if the coach has to check every code, or to suppose at greater length."""
    rules, places = puzzle.rules, in_place(puzzle.solution)
    deduction = Deduction(rules, constraints_of(rules, dict(enumerate(puzzle.clues, 1))))
    deduction.prove(shared_by(rules, pack([puzzle.solution])), longest_suppose)
    if places & ~deduction.known:
        return None
    return LEVELS[max(difficulty(deduction.derivations[place].rank) for place in each_bit(places))]


def _suits(puzzle: Puzzle, level: Level) -> bool:
    """Whether it is of that level, and its worked solution is too, and is short."""
    if level_of(puzzle, SHORT_SUPPOSE if level == "hard" else 0) != level:
        return False
    steps = _solution_at(puzzle, level)
    max_words = _MAX_WORDS[level] * max(1, puzzle.rules.digits / 4) ** 2
    return words_in(steps) + len(steps) <= max_words and max(map(_difficulty_of, steps)) == LEVELS.index(
        level
    )


def _difficulty_of(step: Step) -> int:
    return int(len(step.rows) > 1) if step.group else difficulty(TECHNIQUES.index(step.technique))


def _enough_clues(rules: Rules, secret: str, level: Level, rng: Random) -> list[Clue]:
    codes, clues = all_codes(rules), list[Clue]()
    while len(codes) > 1:
        # The easier the level, the more clues are drawn, of which the easiest to read is kept.
        tries = {"easy": rng.choice([2, 6, 20]), "medium": rng.choice([1, 3, 8]), "hard": 1}[level]
        guesses = [guess for _ in range(tries) if (guess := draw(rules, rng)) != secret]
        if guesses:
            clue = min((Clue(guess, score_codes(secret, guess)) for guess in guesses), key=_reading_effort)
            if len(left := keep(codes, clue)) < len(codes):
                codes, clues = left, [*clues, clue]
    return clues


def _reading_effort(clue: Clue) -> int:
    """Least for a row whose right digits are none or all, and all in place or all out of it."""
    got = clue.score
    return 2 * min(got.bulls, got.cows) + min(got.digits, len(clue.guess) - got.digits)


def _without_spare_clues(rules: Rules, clues: list[Clue], rng: Random) -> tuple[Clue, ...]:
    broken = rows_broken(all_codes(rules), clues)
    wrong, kept = broken[broken != 0], (1 << len(clues)) - 1
    for index in rng.sample(range(len(clues)), len(clues)):
        if (wrong & (kept & ~(1 << index))).all():
            kept &= ~(1 << index)
    return tuple(clue for index, clue in enumerate(clues) if kept >> index & 1)


def write_link(puzzle: Puzzle) -> str:
    """The path carries the clues, not a seed, so that it is the same puzzle in every release."""
    clues = ".".join(f"{clue.guess}-{clue.score.bulls}-{clue.score.cows}" for clue in puzzle.clues)
    return f"/puzzle/{variant_of(puzzle.rules)}/{clues}"


def read_link(link: str) -> Puzzle:
    found = re.search(
        r"/puzzle/([a-z]+[2-9]?)/((?:[0-9]{3,6}-[0-9]-[0-9]\.?){1,20})/?(?:[?#].*)?$", link.strip()
    )
    if not found:
        raise Refusal("bad_link", Message("This is not a puzzle's link, or a part of it is missing."))
    rows = re.findall(r"([0-9]{3,6})-([0-9])-([0-9])", found[2])
    rules = from_variant(found[1], len(rows[0][0]))
    require_puzzle_rules(rules)
    clues = tuple(Clue(rules.parse(guess), Score(int(bulls), int(cows))) for guess, bulls, cows in rows)
    codes = fitting(rules, clues)
    if len(codes) != 1:
        raise Refusal(
            "bad_link",
            Message("These clues do not have exactly one answer. A part of the link may be missing."),
        )
    return Puzzle(rules, clues, unpack(codes[0], rules.digits))


def read_links(links: list[str]) -> list[Puzzle]:
    return [read_link(link) for link in links]
