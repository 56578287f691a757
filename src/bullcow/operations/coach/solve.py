"""The computer guesses a player's number. The caller keeps the game."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.guesser import MAX_ROWS, SolveState, standing
from bullcow.core.score_reader import read_score
from bullcow.core.scoring import Clue, Score, Vocabulary, order_is_enough, possible_scores, short_form
from bullcow.operations.bodies import USUAL_RULES, Body, RulesBody, described
from bullcow.operations.host import Host


@dataclass(frozen=True, kw_only=True)
class ScoredGuess(Body):
    guess: str = described(max_length=100)
    bulls: int
    cows: int


@dataclass(frozen=True, kw_only=True)
class ScoredGame(Body):
    rules: RulesBody = USUAL_RULES
    clues: Sequence[ScoredGuess] = described((), max_length=MAX_ROWS)
    secret: str | None = described(None, max_length=100)
    own_guess: str | None = described(None, max_length=100)


@dataclass(frozen=True, kw_only=True)
class TypedScore(Body):
    text: str = described(max_length=100)
    rules: RulesBody = USUAL_RULES
    vocabulary: Vocabulary = described("bulls-cows", description="For numbers without labels.")
    earlier: Sequence[str] = described((), max_length=MAX_ROWS)


@dataclass
class Solving:
    standing: SolveState
    scores: list[Score]
    order_is_enough: bool


async def solve(host: Host, body: ScoredGame) -> Solving:
    """The next guess, the win or the contradiction that the clues come to, and the possible scores."""
    rules = body.rules.read()
    clues = [Clue(row.guess, Score(row.bulls, row.cows)) for row in body.clues]
    now = await host.solve(standing, rules, clues, body.secret, body.own_guess)
    return Solving(now, possible_scores(rules), order_is_enough(rules))


async def typed_score(host: Host, body: TypedScore) -> Score:
    """The score that a text spells, possible or not, in any notation that the terminal takes."""
    example = host.language.text(short_form(Score(1, 2)))
    return await host.solve(read_score, body.text, body.rules.read(), body.vocabulary, example, body.earlier)
