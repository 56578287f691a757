"""Puzzles: a few clues with one answer and no spare clue, graded by the hardest argument needed.

Nothing is stored: a link is the whole puzzle.
"""

import re
from collections.abc import Container
from dataclasses import dataclass
from itertools import count
from random import Random

from bullcow.coach.logic.claims import each_bit, in_place, shared_by
from bullcow.coach.logic.constraints import TECHNIQUES, Constraint, constraints_of
from bullcow.coach.logic.deduction import Deduction, difficulty, direct_consequences
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.logic.suppositions import LONG_SUPPOSE, SHORT_SUPPOSE
from bullcow.coach.puzzles.clues import draw_clues
from bullcow.coach.puzzles.levels import LEVELS, PuzzleLevel, level_word, puzzle_levels
from bullcow.coach.steps import Step, solution, words_in
from bullcow.core.drawing import checked_seed, draw
from bullcow.core.errors import Refusal
from bullcow.core.match.view import Row
from bullcow.core.message import Message, with_commas
from bullcow.core.rules import Rules, from_variant, variant_of
from bullcow.core.scoring import Clue, Score
from bullcow.solver.codes import pack, unpack
from bullcow.solver.filtering import fitting

_MAX_CLUES = 8
_DRAWS_FOR_A_NEW_ANSWER = 12
# A new four-digit puzzle's solution has at most this many English words.
_MAX_WORDS = {"easy": 150, "medium": 250, "hard": 400}
_WORDS_FOR_A_CLUE = 33  # A solution uses every clue, and seldom in fewer words than this for each.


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
    level: PuzzleLevel | None
    link: str


def puzzle_view(puzzle: Puzzle) -> PuzzleView:
    return PuzzleView(puzzle.rules, list(map(Row.of, puzzle.clues)), level_of(puzzle), write_link(puzzle))


def new_puzzle(rules: Rules, level: PuzzleLevel, seed: str | None = None) -> Puzzle:
    return make_puzzle(rules, level, puzzle_rng(level, seed))


def puzzle_rng(level: PuzzleLevel, seed: str | None, number: int = 1) -> Random:
    """`number` tells apart the puzzles of one sheet. Each level draws answers of its own."""
    return Random(None if seed is None else f"{checked_seed(seed)}:{level}:{number}")


def worked_solution(puzzle: Puzzle) -> list[Step]:
    return _solution_at(puzzle, level_of(puzzle, longest_suppose=0))


def _solution_at(puzzle: Puzzle, level: PuzzleLevel | None) -> list[Step]:
    """An easy puzzle's solution takes one row at a time, even where comparing two would be quicker."""
    return solution(Evidence(puzzle.rules, puzzle.clues, compares_rows=level != "easy"))


def require_puzzle_rules(rules: Rules) -> None:
    if not puzzle_levels(rules):
        raise Refusal(
            "no_such_puzzle",
            Message("Puzzles have 3 to 6 digits, at least three symbols, and at most 160,000 numbers."),
        )


def require_level(rules: Rules, level: PuzzleLevel) -> None:
    require_puzzle_rules(rules)
    if level not in puzzle_levels(rules):
        cause = Message(
            "No {level} puzzle is offered for this game. Choose from {levels}.",
            level=level_word(level),
            levels=with_commas(map(level_word, puzzle_levels(rules))),
        )
        raise Refusal("no_such_puzzle", cause)


def make_puzzle(rules: Rules, level: PuzzleLevel, rng: Random, used_answers: Container[str] = ()) -> Puzzle:
    """A new puzzle. Its answer is among `used_answers` only if few others are left."""
    require_level(rules, level)

    def drawn(attempt: int) -> Puzzle:
        for _ in range(_DRAWS_FOR_A_NEW_ANSWER):
            if (secret := draw(rules, rng)) not in used_answers:
                break
        return Puzzle(rules, draw_clues(rules, secret, level, rng, attempt), secret)

    return next(
        each for each in map(drawn, count()) if 1 < len(each.clues) <= _MAX_CLUES and _suits(each, level)
    )


def level_of(puzzle: Puzzle, longest_suppose: int = LONG_SUPPOSE) -> PuzzleLevel | None:
    """The level of the hardest argument needed, or None if that is harder than the longest "suppose"."""
    return _level_from(
        puzzle, constraints_of(puzzle.rules, dict(enumerate(puzzle.clues, 1))), longest_suppose
    )


def _level_from(puzzle: Puzzle, constraints: list[Constraint], longest_suppose: int) -> PuzzleLevel | None:
    rules, places = puzzle.rules, in_place(puzzle.solution)
    deduction = Deduction(rules, constraints)
    deduction.prove(shared_by(rules, pack([puzzle.solution])), longest_suppose)
    if places & ~deduction.known:
        return None
    return LEVELS[max(difficulty(deduction.derivations[place].rank) for place in each_bit(places))]


def _suits(puzzle: Puzzle, level: PuzzleLevel) -> bool:
    """Whether the puzzle and its worked solution are both of that level, and the solution is short."""
    max_words = _MAX_WORDS[level] * max(1, puzzle.rules.digits / 4) ** 2
    if len(puzzle.clues) * _WORDS_FOR_A_CLUE > max_words:
        return False
    constraints = constraints_of(
        puzzle.rules, dict(enumerate(puzzle.clues, 1)), compares_rows=level != "easy"
    )
    # Most draws for a hard puzzle end here, before any argument is sought.
    if level == "hard" and not in_place(puzzle.solution) & ~direct_consequences(puzzle.rules, constraints):
        return False
    if _level_from(puzzle, constraints, SHORT_SUPPOSE if level == "hard" else 0) != level:
        return False
    steps = _solution_at(puzzle, level)
    return words_in(steps) <= max_words and max(map(_difficulty_of, steps)) == LEVELS.index(level)


def _difficulty_of(step: Step) -> int:
    return int(len(step.rows) > 1) if step.group else difficulty(TECHNIQUES.index(step.technique))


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
    return checked_puzzle(rules, clues)


def checked_puzzle(rules: Rules, clues: tuple[Clue, ...]) -> Puzzle:
    """The puzzle with these clues, which anyone may have written."""
    require_puzzle_rules(rules)
    codes = fitting(rules, clues)
    if len(codes) != 1:
        raise Refusal(
            "bad_link",
            Message("These clues do not have exactly one answer. A part of the link may be missing."),
        )
    return Puzzle(rules, clues, unpack(codes[0], rules.digits))


def read_links(links: list[str]) -> list[Puzzle]:
    return [read_link(link) for link in links]
