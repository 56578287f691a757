"""The one way to change a match, for live play and for loading alike."""

from dataclasses import replace

from bullcow.core.errors import IllegalMove, NotAllowed
from bullcow.core.game import Game
from bullcow.core.match import Match, Seat
from bullcow.core.moves import GiveUp, Guess, Join, Move
from bullcow.core.typed import read_name


def apply(match: Match, move: Move, at: int) -> Match:
    """The match after `move`, made at Unix time `at`. Raises a `Refusal` if the move is illegal."""
    match move:
        case Join():
            match = _join(match, move)
        case Guess():
            match = _with_board(match, move.seat, board_of(match, move.seat).guess(move.guess))
        case GiveUp():
            match = _with_board(match, move.seat, board_of(match, move.seat).give_up())
    return replace(match, revision=match.revision + 1, moved_at=at)


def board_of(match: Match, seat: int) -> Game:
    if seat not in match.round.boards:
        raise NotAllowed("not_guessing", "You are not guessing in this round.")
    return match.round.boards[seat]


def guess_on_turn(match: Match, seat: int, turn: int, text: str) -> Guess | None:
    """The move for a guess sent as number `turn`, or None for a retry of one that has counted."""
    board = board_of(match, seat)
    guess = board.rules.parse(text)
    if 1 <= turn <= len(board.clues) and board.clues[turn - 1].guess == guess:
        return None
    if board.status == "playing" and turn != len(board.clues) + 1:
        raise IllegalMove("stale_turn", "The board has moved on. Look at it, then send your guess again.")
    return Guess(seat, guess)


def _join(match: Match, move: Join) -> Match:
    if match.seats:
        raise IllegalMove("full", "This match is full.")
    seat = Seat(1, move.player, read_name(move.name) or "Player 1")
    return _with_board(replace(match, seats=(seat,)), 1, Game(match.setup.rules, match.setup.secret or ""))


def _with_board(match: Match, seat: int, board: Game) -> Match:
    round = replace(match.round, boards={**match.round.boards, seat: board})
    return replace(match, rounds=(*match.rounds[:-1], round))
