"""Reviews of played games, and the trend that they add up to."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bullcow.coach.reviews.par import every_guess_fitted, solver_guesses
from bullcow.coach.reviews.ratings import grade
from bullcow.coach.reviews.report import Review, review_report
from bullcow.core.errors import IllegalMove, NotFound, Unreadable
from bullcow.core.game import Status
from bullcow.core.match.modes import Mode
from bullcow.operations.bodies import Body, described
from bullcow.operations.host import Host
from bullcow.records.past_game import PastGame, day_of
from bullcow.service.history.comparison import Comparison, compare
from bullcow.service.history.grades import LOSS_AND_SLIPS, save_grades
from bullcow.service.history.reviews import clues_to_review, known_secret
from bullcow.service.history.trend import Trend, trend


@dataclass(frozen=True, kw_only=True)
class GamesToGrade(Body):
    grade: Sequence[str] = described((), max_length=5, description="From `ungraded` in the last answer.")


@dataclass
class GameReview:
    review: Review
    secret: str | None
    started_ms: int
    status: Status
    hinted: bool
    mode: Mode
    day: str | None  # the date, for a daily number
    match_id: str | None  # the match, if it was played on this database
    name: str | None  # whose board it is, if not the caller's


@dataclass
class Par:
    solver_guesses: int  # on this board's secret
    every_guess_fitted: bool  # all the rows before it
    own: Comparison


async def par(host: Host, id: str, round: int) -> Par:
    history, who = host.services.history, await host.player()
    game = await host.store(history.in_match, who, id, round)
    guesses = await host.solve(solver_guesses, game.rules, known_secret(game))
    fitted = every_guess_fitted(clues_to_review(game))
    summaries = await host.store_in_steps(history.summaries(who), "read")
    return Par(guesses, fitted, await host.store(compare, game, summaries, guesses, fitted))


async def review(host: Host, id: str, round: int) -> GameReview:
    game = await host.store(host.services.history.in_match, await host.player(), id, round)
    return await _review(host, game, id)


async def review_for_host(host: Host, id: str, round: int, seat: int) -> GameReview:
    game, name = await host.store(host.services.parties.board, await host.player(), id, round, seat)
    return await _review(host, game, id, name)


async def review_past(host: Host, game: str) -> GameReview:
    history, who = host.services.history, await host.player()
    past = await host.store(history.game, who, game)
    return await _review(host, past, await host.store(history.match_of, who, game))


async def review_pupil(host: Host, homework: str, item: int, seat: int) -> GameReview:
    kept = await host.store_in_steps(host.services.replies.homework(await host.player(), homework))
    pupil, game = kept.board(item, seat)
    review = await host.solve(review_report, game.rules, game.clues)
    hinted = pupil.reply.attempts[item - 1].hinted
    return GameReview(review, game.secret, pupil.read_ms, game.status, hinted, "solo", None, None, pupil.name)


async def _review(host: Host, game: PastGame, match_id: str | None, name: str | None = None) -> GameReview:
    review = await host.solve(review_report, game.rules, clues_to_review(game))
    day = day_of(game.seed, game.daily)
    return GameReview(
        review, game.secret, game.started_ms, game.status, game.hinted, game.mode, day, match_id, name
    )


async def history_trend(host: Host, body: GamesToGrade) -> Trend | None:
    """Grade a few games and return the trend.

    Asking in small steps draws the chart at once, and holds up nobody.
    """
    history, who = host.services.history, await host.player()
    graded = {}
    for game in body.grade:
        # A game that is gone, damaged or not yet over is left out.
        with suppress(NotFound, Unreadable, IllegalMove):
            past = await host.store(history.game, who, game)
            graded[game] = await host.solve(grade, past.rules, clues_to_review(past))
            await host.store(save_grades, history, who, LOSS_AND_SLIPS, {game: graded[game]})
    return await host.store_in_steps(trend(history, who, graded), "read")
