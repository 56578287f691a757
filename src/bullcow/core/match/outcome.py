"""How a round stands. All of it is derived from the boards, and none of it stored."""

from bisect import bisect_left
from typing import Literal

from bullcow.core.game import Game
from bullcow.core.match.modes import Mode
from bullcow.core.match.state import Match, Round

Stage = Literal["waiting", "playing", "finished"]


def stage(mode: Mode, round: Round) -> Stage:
    if round.stopped:
        return "finished"
    if not round.boards and round.common_board is None:
        return "waiting"
    match mode:
        case "solo":
            over = round.boards[1].status != "playing"
        case "duel":
            over = bool(places(mode, round))
        case "race" | "together":
            over = round.common_board is not None and round.common_board.status == "solved"
    return "finished" if over else "playing"


def is_finished(match: Match) -> bool:
    """Whether its latest round is over. Another may still follow."""
    return stage(match.setup.mode, match.round) == "finished"


def can_guess(round: Round, seat: int) -> bool:
    """The loser of a duel may go on after the match has finished."""
    return not round.stopped and seat in round.boards and round.boards[seat].status == "playing"


def places(mode: Mode, round: Round) -> dict[int, int]:
    """Places by seat: in a duel only once they are certain, in a race from each solve."""
    if mode == "duel":
        return _duel_places(round.boards[1], round.boards[2]) if round.boards and not round.stopped else {}
    if mode == "together":
        return {}
    counts = {seat: len(board.clues) for seat, board in round.boards.items() if board.status == "solved"}
    ordered = sorted(counts.values())
    return {seat: bisect_left(ordered, count) + 1 for seat, count in counts.items()}


def _duel_places(one: Game, two: Game) -> dict[int, int]:
    if _beats(one, two):
        return {1: 1, 2: 2}
    if _beats(two, one):
        return {1: 2, 2: 1}
    return {} if "playing" in (one.status, two.status) else {1: 1, 2: 1}


def _beats(board: Game, rival: Game) -> bool:
    """Whether `board` wins, whatever the rival does from here."""
    rivals_best = len(rival.clues) + (rival.status == "playing")
    return board.status == "solved" and (rival.status == "gave_up" or len(board.clues) < rivals_best)
