"""The latest games of a history, which are those that say how the player plays now."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bullcow.coach.reviews.weakness import Slip, SlipInGame
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.core.steps import Steps
from bullcow.records.past_game import PastGame
from bullcow.service.history.attempts import counted_attempts, why_uncounted
from bullcow.service.history.grades import MAX_GUESSES, SLIPS, saved_grades
from bullcow.service.history.past_games import History, listable
from bullcow.store.summary import Summary

GAMES_FOR_A_HABIT = 20
GAMES_FOR_A_CHANGE = 40
_GAMES_FOR_USUAL_RULES = 50


class RecentGame(NamedTuple):
    id: str
    rules: Rules
    clues: tuple[Clue, ...]


@dataclass(frozen=True, slots=True)
class Recent:
    """The lists are newest first, and hold only games whose secret the player knows."""

    latest: list[RecentGame]
    comparable: list[RecentGame]  # solved without help, and under one set of rules
    judged: dict[str, list[SlipInGame]]  # the slips of each game that has been judged

    @property
    def unjudged(self) -> list[RecentGame]:
        games = {game.id: game for game in (*self.latest, *self.comparable)}
        return [game for game in games.values() if game.id not in self.judged]

    @property
    def slips(self) -> list[Slip]:
        """Those of the latest games."""
        return [
            Slip(id, rules, clues[: row - 1], clues[row - 1].guess, habit, causes)
            for id, rules, clues in self.latest
            for row, habit, causes in self.judged.get(id, ())
        ]


def recent_games(history: History, player: str) -> Steps[Recent]:
    games = yield from counted_games(history, player)
    lists = games[:GAMES_FOR_A_HABIT], comparable(games)[:GAMES_FOR_A_CHANGE]
    known: dict[str, RecentGame] = {}

    def take(summary: Summary, game: PastGame | None) -> None:
        # The coach can often tell the secret from the clues, so its remarks could give it away.
        if game and game.secret is not None:
            clues = tuple(row.clue for row in game.clues[:MAX_GUESSES])
            known[summary.game] = RecentGame(summary.game, game.rules, clues)

    yield from history.read_games(player, list({*lists[0], *lists[1]}), take)
    latest, alike = ([known[each.game] for each in some if each.game in known] for some in lists)
    return Recent(latest, alike, saved_grades(history, player, SLIPS, list(known)))


def counted_games(history: History, player: str) -> Steps[list[Summary]]:
    """The past games that count and have a guess, newest first."""
    summaries = yield from history.summaries(player)
    attempts = counted_attempts(summaries)
    games = [each for each in listable(summaries) if not why_uncounted(each, attempts)]
    yield
    return games


def comparable(games: Sequence[Summary]) -> list[Summary]:
    """Those solved without help, under the commonest rules of late. `games` are newest first."""
    unaided = [each for each in games if each.status == "solved" and not each.hinted]
    usual = Counter((each.rules, each.digits) for each in unaided[:_GAMES_FOR_USUAL_RULES]).most_common(1)
    return [each for each in unaided if (each.rules, each.digits) == usual[0][0]]
