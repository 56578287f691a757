"""The routes behind the page on which the computer guesses. The browser keeps the game."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from bullcow.coach.solving import MAX_ROWS, SolveState, standing
from bullcow.core.scoring import Clue, Score, Vocabulary, order_is_enough, possible_scores, short_form
from bullcow.records.reader.single_score import read_score
from bullcow.web.api.bodies import Body, RulesBody
from bullcow.web.http.languages import TranslatedRoute, current_language
from bullcow.web.page.shell import PRIVATE
from bullcow.web.runtime.backend import backend_of

router = APIRouter(route_class=TranslatedRoute, prefix="/page", tags=[PRIVATE])


class ScoredGuess(Body):
    guess: str = Field(max_length=100)
    bulls: int
    cows: int


class ScoredGame(Body):
    rules: RulesBody = RulesBody()
    clues: list[ScoredGuess] = Field(default=[], max_length=MAX_ROWS)
    secret: str | None = Field(default=None, max_length=100)
    own_guess: str | None = Field(default=None, max_length=100)


class TypedScore(Body):
    text: str = Field(max_length=100)
    rules: RulesBody = RulesBody()
    vocabulary: Vocabulary = Field(default="bulls-cows", description="For numbers without labels.")
    earlier: list[Annotated[str, Field(max_length=100)]] = Field(default=[], max_length=MAX_ROWS)


@dataclass
class Solving:
    standing: SolveState
    scores: list[Score]
    order_is_enough: bool


@router.post("/solve")
async def solve(body: ScoredGame, request: Request) -> Solving:
    """The next guess, the win or the contradiction that the clues come to, and the possible scores."""
    rules = body.rules.read()
    clues = [Clue(row.guess, Score(row.bulls, row.cows)) for row in body.clues]
    now = await backend_of(request).quick_solver(standing, rules, clues, body.secret, body.own_guess)
    return Solving(now, possible_scores(rules), order_is_enough(rules))


@router.post("/solve/score")
async def typed_score(body: TypedScore, request: Request) -> Score:
    """The score that a text spells, possible or not, in any notation that the terminal takes."""
    example = current_language.get().text(short_form(Score(1, 2)))
    return await backend_of(request).quick_solver(
        read_score, body.text, body.rules.read(), body.vocabulary, example, body.earlier
    )
