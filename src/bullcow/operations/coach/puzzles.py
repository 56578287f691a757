"""Puzzles and worksheets."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.guess_check import BrokenRow, check_guess
from bullcow.coach.puzzles import worksheets
from bullcow.coach.puzzles.hints import PuzzleHint, puzzle_hint
from bullcow.coach.puzzles.levels import MAX_ON_SHEET, PuzzleLevel, SheetLevel
from bullcow.coach.puzzles.puzzle import PuzzleView, new_puzzle, puzzle_view, read_link, read_links
from bullcow.coach.puzzles.worksheets import WorkedPuzzle
from bullcow.operations.bodies import USUAL_RULES, Body, RulesBody, described
from bullcow.operations.coach.hints import PuzzleHintRequest
from bullcow.operations.host import Host


@dataclass(frozen=True, kw_only=True)
class PuzzleRequest(Body):
    rules: RulesBody = USUAL_RULES
    level: PuzzleLevel = "easy"
    seed: str | None = None


@dataclass(frozen=True, kw_only=True)
class SheetRequest(Body):
    rules: RulesBody = USUAL_RULES
    level: SheetLevel = "easy"
    seed: str | None = None
    count: int = described(ge=1, le=MAX_ON_SHEET)
    earlier: Sequence[str] = described((), max_length=MAX_ON_SHEET, description="The links of those so far.")


@dataclass(frozen=True, kw_only=True)
class PuzzleLink(Body):
    link: str


@dataclass(frozen=True, kw_only=True)
class PuzzleAnswer(PuzzleLink):
    answer: str


@dataclass(frozen=True, kw_only=True)
class HintForLink(PuzzleLink, PuzzleHintRequest):
    pass


@dataclass
class CheckedAnswer:
    number: str  # the answer as the game read it
    broken: BrokenRow | None  # a row that the answer contradicts, or None if it is right


async def new(host: Host, body: PuzzleRequest) -> PuzzleView:
    return await host.solve(
        puzzle_view, await host.solve(new_puzzle, body.rules.read(), body.level, body.seed)
    )


async def open_link(host: Host, body: PuzzleLink) -> PuzzleView:
    return await host.solve(puzzle_view, await host.solve(read_link, body.link))


async def answer(host: Host, body: PuzzleAnswer) -> CheckedAnswer:
    puzzle = await host.solve(read_link, body.link)
    number = puzzle.rules.parse(body.answer)
    return CheckedAnswer(number, check_guess(puzzle.rules, puzzle.clues, number))


async def hint(host: Host, body: HintForLink) -> PuzzleHint:
    return await host.solve(puzzle_hint, await host.solve(read_link, body.link), body.taken, body.read())


async def solution(host: Host, body: PuzzleLink) -> WorkedPuzzle:
    return await host.solve(worksheets.worked, await host.solve(read_link, body.link))


async def example(host: Host, body: RulesBody) -> WorkedPuzzle:
    return await host.solve(worksheets.worked, await host.solve(worksheets.example, body.read()))


async def next_on_sheet(host: Host, body: SheetRequest) -> WorkedPuzzle | None:
    """The sheet's next puzzle, or null if the rules have no more. A call makes one, to hold nobody up."""
    earlier = await host.solve(read_links, list(body.earlier))
    puzzle = await host.solve(
        worksheets.next_on_sheet, body.rules.read(), body.level, body.count, body.seed, earlier
    )
    return await host.solve(worksheets.worked, puzzle) if puzzle else None
