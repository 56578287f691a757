"""The page's own routes for puzzles."""

from dataclasses import dataclass

from fastapi import APIRouter, Request

from bullcow.coach.puzzles import Level, Puzzle, level_of, read_link, write_link
from bullcow.core.rules import Rules
from bullcow.core.view import Row
from bullcow.service.coaching import Broken, check_guess
from bullcow.service.puzzles import new_puzzle, worked_solution
from bullcow.web.backend import backend_of
from bullcow.web.bodies import Body, RulesBody
from bullcow.web.page import PRIVATE

router = APIRouter(prefix="/page/puzzles", tags=[PRIVATE])


class Wish(Body):
    rules: RulesBody = RulesBody()
    level: Level = "easy"
    seed: str | None = None
    number: int = 1


class PuzzleLink(Body):
    link: str


class Answer(PuzzleLink):
    answer: str


@dataclass
class Posed:
    rules: Rules
    clues: list[Row]
    level: Level | None
    link: str


@dataclass
class Solved:
    solution: str
    argument: tuple[str, ...]


def _posed(puzzle: Puzzle) -> Posed:
    return Posed(puzzle.rules, list(map(Row.of, puzzle.clues)), level_of(puzzle), write_link(puzzle))


@router.post("/new")
async def new(request: Request, body: Wish) -> Posed:
    rules = body.rules.read()
    return await backend_of(request).think(
        lambda: _posed(new_puzzle(rules, body.level, body.seed, body.number))
    )


@router.post("/open")
async def open_link(request: Request, body: PuzzleLink) -> Posed:
    return await backend_of(request).think(lambda: _posed(read_link(body.link)))


@router.post("/answer")
async def answer(request: Request, body: Answer) -> Broken | None:
    """A row that the answer breaks, or null if it is right."""
    puzzle = await backend_of(request).think(read_link, body.link)
    return check_guess(puzzle.rules, puzzle.clues, body.answer)


@router.post("/solution")
async def solution(request: Request, body: PuzzleLink) -> Solved:
    def work() -> Solved:
        puzzle = read_link(body.link)
        return Solved(puzzle.solution, worked_solution(puzzle).argument)

    return await backend_of(request).think(work)
