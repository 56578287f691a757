"""The page's own routes for puzzles."""

from dataclasses import dataclass

from fastapi import APIRouter, Request
from pydantic import Field

from bullcow.coach import worksheets
from bullcow.coach.breaking import BrokenRow, check_guess
from bullcow.coach.puzzle_levels import (
    MAX_ON_SHEET,
    Level,
    SheetLevel,
    puzzle_levels,
)
from bullcow.coach.puzzles import PuzzleView, new_puzzle, puzzle_view, read_link, read_links
from bullcow.coach.worksheets import WorkedPuzzle
from bullcow.core.rules import Rules, all_rules
from bullcow.web.api.bodies import Body, RulesBody
from bullcow.web.http.languages import TranslatedRoute
from bullcow.web.page.shell import LEVEL_TITLES, PRIVATE, MenuOption
from bullcow.web.runtime.backend import backend_of

router = APIRouter(route_class=TranslatedRoute, prefix="/page/puzzles", tags=[PRIVATE])


class PuzzleRequest(Body):
    rules: RulesBody = RulesBody()
    level: Level = "easy"
    seed: str | None = None


class SheetRequest(Body):
    rules: RulesBody = RulesBody()
    level: SheetLevel = "easy"
    seed: str | None = None
    count: int = Field(ge=1, le=MAX_ON_SHEET)
    earlier: list[str] = Field(default=[], max_length=MAX_ON_SHEET, description="The links of those so far.")


class PuzzleLink(Body):
    link: str


class PuzzleAnswer(PuzzleLink):
    answer: str


@dataclass
class CheckedAnswer:
    number: str  # as the game read what was typed
    broken: BrokenRow | None  # a row that it breaks, unless it is right


@dataclass
class PuzzleKind:
    rules: Rules
    levels: list[MenuOption]  # the easiest first


@router.get("/kinds")
async def kinds() -> list[PuzzleKind]:
    """The rules that have puzzles, each with the levels that it has them at."""
    return [
        PuzzleKind(rules, [MenuOption(each, LEVEL_TITLES[each]) for each in puzzle_levels(rules)])
        for rules in all_rules()
        if puzzle_levels(rules)
    ]


@router.post("/new")
async def new(request: Request, body: PuzzleRequest) -> PuzzleView:
    solver = backend_of(request).puzzle_solver
    return await solver(puzzle_view, await solver(new_puzzle, body.rules.read(), body.level, body.seed))


@router.post("/open")
async def open_link(request: Request, body: PuzzleLink) -> PuzzleView:
    solver = backend_of(request).puzzle_solver
    return await solver(puzzle_view, await solver(read_link, body.link))


@router.post("/answer")
async def answer(request: Request, body: PuzzleAnswer) -> CheckedAnswer:
    puzzle = await backend_of(request).puzzle_solver(read_link, body.link)
    number = puzzle.rules.parse(body.answer)
    return CheckedAnswer(number, check_guess(puzzle.rules, puzzle.clues, number))


@router.post("/solution")
async def solution(request: Request, body: PuzzleLink) -> WorkedPuzzle:
    solver = backend_of(request).puzzle_solver
    return await solver(worksheets.worked, await solver(read_link, body.link))


@router.post("/example")
async def example(request: Request, body: RulesBody) -> WorkedPuzzle:
    solver = backend_of(request).puzzle_solver
    return await solver(worksheets.worked, await solver(worksheets.example, body.read()))


@router.post("/next-on-sheet")
async def next_on_sheet(request: Request, body: SheetRequest) -> WorkedPuzzle | None:
    """One at a time, so that a long sheet holds up nobody else's puzzle. Null if the rules have no more."""
    solver = backend_of(request).puzzle_solver
    earlier = await solver(read_links, body.earlier)
    puzzle = await solver(
        worksheets.next_on_sheet, body.rules.read(), body.level, body.count, body.seed, earlier
    )
    return await solver(worksheets.worked, puzzle) if puzzle else None
