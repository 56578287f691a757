"""A round of a match, as its player's history holds it."""

import hashlib

from bullcow.core.match.outcome import places
from bullcow.core.match.state import Match
from bullcow.core.match.view import Row, View, may_know_secret
from bullcow.records.past_game import PastGame, Result


def game_id(match_id: str, round: int, seat: int) -> str:
    """The id is a hash, because an export may be passed around and a match's id opens its room."""
    return hashlib.sha256(f"{match_id}:{round}:{seat}".encode()).hexdigest()[:24]


def duel_result(own: int | None, other: int | None) -> Result | None:
    """A duel's result, from the places in which its two players finished."""
    if own is None or other is None:
        return None
    return "drawn" if own == other else "won" if own < other else "lost"


def started_ms(match: Match, number: int) -> int:
    return match.setup.seeded_at_ms or match.rounds[number - 1].started_at * 1000


def result_in(match: Match, number: int, seat: int) -> Result | None:
    placed = places("duel", match.rounds[number - 1]) if match.setup.mode == "duel" else {}
    return duel_result(placed.get(seat), placed.get(3 - seat))


def from_match(match: Match, number: int, seat: int) -> PastGame:
    setup, round = match.setup, match.rounds[number - 1]
    board = round.boards[seat]
    return PastGame(
        id=game_id(match.id, number, seat),
        started_ms=started_ms(match, number),
        mode=setup.mode,
        rules=board.rules,
        status=board.status,
        clues=tuple(map(Row.of, board.clues)),
        secret=board.secret if may_know_secret(match, number, seat) else None,
        hinted=seat in round.hinted,
        seed=setup.seed,
        daily=setup.daily,
        result=result_in(match, number, seat),
    )


def from_view(view: View, now_ms: int) -> PastGame | None:
    """A game on some other server, once it is over for the viewer."""
    you = view.you
    if not you or not you.clues or ((you.can_guess or you.waits_for_turn) and view.status != "finished"):
        return None
    placed = {seat.seat: seat.place for seat in view.seats} if view.mode == "duel" else {}
    result = duel_result(placed.get(you.seat), placed.get(3 - you.seat))
    return PastGame(
        id=game_id(view.id, view.round, you.seat),
        started_ms=now_ms,
        mode=view.mode,
        rules=view.rules,
        status=you.status,
        clues=you.clues,
        secret=you.secret,
        hinted=you.hinted,
        seed=None,
        daily=None,
        result=result,
    )
