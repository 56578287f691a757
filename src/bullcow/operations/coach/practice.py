"""The positions to practise. Their answers are saved by `progress.py`, which needs no solver."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.habits import HABITS
from bullcow.coach.lessons.drill import Drill
from bullcow.coach.practice import positions
from bullcow.coach.practice.schedule import moment_of
from bullcow.core.errors import IllegalMove
from bullcow.core.message import Message
from bullcow.core.scoring import Clue, Score, broken_rows
from bullcow.operations.bodies import USUAL_RULES, Body, RulesBody, described
from bullcow.operations.coach.insight import recent_slips, weakest_habit
from bullcow.operations.coach.solve import ScoredGuess
from bullcow.operations.host import Host
from bullcow.records.practice import LEVELS, Moment
from bullcow.solver.filtering import parsed


@dataclass
class PracticeRound:
    id: str
    level: int
    levels: int
    habit: str | None  # the title of the player's weakest habit
    positions: list[positions.Position]
    results: list[bool]  # of the positions that have been answered


@dataclass(frozen=True, kw_only=True)
class SlipBody(Body):
    rules: RulesBody = USUAL_RULES
    clues: Sequence[ScoredGuess] = described((), max_length=1000, description="The rows before the slip.")
    guess: str = described("", max_length=100)


async def start_round(host: Host) -> PracticeRound:
    """The round that is under way, or else a new one."""
    who, slips = await host.player(), await recent_slips(host)
    habit = weakest_habit(slips)
    moments = [moment_of(slip.rules, slip.earlier, slip.guess) for slip in reversed(slips)]
    current = await host.store(host.services.practice.start, who, moments, habit)
    made = await host.solve(positions.positions_of, current.items, current.level, current.id)
    title = HABITS[habit].title if habit else None
    return PracticeRound(current.id, round(current.level), LEVELS, title, made, list(current.results))


async def try_again(host: Host, body: SlipBody) -> Drill:
    """The position before a slip, as a review offers it. It counts for nothing."""
    rules = body.rules.read()
    clues = parsed(rules, (Clue(each.guess, Score(each.bulls, each.cows)) for each in body.clues))
    guess = rules.parse(body.guess)
    if not any(broken_rows(clues, guess)):
        raise IllegalMove("no_slip", Message("{code} fits every row.", code=guess))
    return await host.solve(positions.try_again, Moment(rules, clues, guess))
