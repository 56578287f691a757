"""The one way to change a match, for live play and for loading alike.

A saved move must stay legal here for good. What may change between releases belongs in `policy`.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from bullcow.core.errors import IllegalMove, NotAllowed
from bullcow.core.game import Game, guess_all, require_playing
from bullcow.core.match import duel, moves, party
from bullcow.core.match.moves import Guess, Move
from bullcow.core.match.seats import add_seat, require_unseated, take_seat
from bullcow.core.match.state import Match
from bullcow.core.message import Message, sentences


def apply(match: Match, move: Move, at: int) -> Match:
    """The match after `move`, made at Unix time `at`. Raises a `Refusal` if the move is illegal."""
    if isinstance(move, Guess):
        return apply_guesses(match, [move], at)
    after = _after(match, move, at)
    if not after.round.started_at:
        after = after.with_round(started_at=at)
    # Housekeeping must not put off the day when a duel can be called off.
    if isinstance(move, moves.Housekeeping):
        return replace(after, revision=match.revision + 1)
    mover = after.seats[-1].number if isinstance(move, moves.Join) else getattr(move, "seat", None)
    return replace(after, revision=match.revision + 1, moved_at=at, last_mover=mover)


def apply_guesses(match: Match, guesses: Sequence[Guess], at: int) -> Match:
    """The match after guesses that follow one another, the last of them at `at`."""
    by_seat: dict[int, list[str]] = {}
    for each in guesses:
        by_seat.setdefault(each.seat, []).append(each.guess)
    for seat in by_seat:
        require_playing(_open_board(match, seat).status)
    if match.setup.mode == "together":
        after = party.guess_together(match, guesses)
    else:
        boards = match.round.boards
        changed = {seat: guess_all(boards[seat], texts) for seat, texts in by_seat.items()}
        after = match.with_round(boards={**boards, **changed})
    return replace(after, revision=match.revision + len(guesses), moved_at=at, last_mover=guesses[-1].seat)


def _after(match: Match, move: moves.OtherMove, at: int) -> Match:
    match move:
        case moves.GiveUp():
            return _with_board(match, move.seat, _open_board(match, move.seat).give_up())
        case moves.TakeHint():
            return _take_hint(match, move.seat)
        case moves.Join():
            return _join(match, move)
        case moves.SeatComputer():
            return duel.seat_computer(match, move)
        case moves.Rematch():
            return duel.rematch(match, move.seat, move.secret)
        case moves.CallOff():
            return duel.call_off(match, move.seat)
        case moves.StartRound():
            return party.start_round(match)
        case moves.EndRound():
            return party.end_round(match)
        case moves.NextRound():
            return party.next_round(match, move)
        case moves.SetSecret():
            return party.set_secret(match, move.seat, move.secret)
        case moves.Rename():
            return party.rename(match, move.seat, move.name)
        case moves.Remove():
            return party.remove(match, move.seat)
        case moves.LetBackIn():
            return party.let_back_in(match, move.seat)
        case moves.SetRoomOptions():
            return party.set_options(match, move)
        case moves.OfferSeat():
            return match.with_seat(match.seat(move.seat).number, ticket=move.ticket, ticket_at=at)
        case moves.TakeSeat():
            return take_seat(match, move.player, move.ticket)
        case moves.ChangePlayer():
            require_unseated(match, move.player)
            return match.with_seat(move.seat, player=move.player, ticket=None)
        case moves.Project():
            return party.project(match, move)
        case moves.StopProjecting():
            return match.with_round(projection=None)
        case moves.Forget():
            return match.with_seat(move.seat, forgotten_rounds=int(move.rounds))
        case _:
            assert_never(move)


def board_of(match: Match, seat: int) -> Game:
    if seat in match.round.boards:
        return match.round.boards[seat]
    if all(guesser.number != seat for guesser in match.guessers):
        raise NotAllowed("not_guessing", Message("You are not guessing in this round."))
    if match.round.stopped:
        raise _round_over()
    if match.is_in_lobby:
        raise IllegalMove("not_started", Message("The host has not started the round yet."))
    raise IllegalMove("not_started", Message("The game has not started: there is no number to find yet."))


def guess_on_turn(match: Match, seat: int, turn: int, text: str) -> Guess | None:
    """The move for a guess sent as number `turn`, or None for a retry of one that has counted."""
    board = board_of(match, seat)
    guess = board.rules.parse(text)
    if 1 <= turn <= len(board.clues) and board.clues[turn - 1].guess == guess:
        return None
    if _open_board(match, seat).status == "playing" and turn != len(board.clues) + 1:
        authors = match.round.authors
        if authors and authors[-1] != seat:
            cause = Message("Someone else guessed first.")
        else:
            cause = Message("The board has moved on.")
        advice = Message("Look at the new row, then send yours again if you like.")
        raise IllegalMove("stale_turn", sentences(cause, advice))
    return Guess(seat, guess)


def _open_board(match: Match, seat: int) -> Game:
    board = board_of(match, seat)
    if match.round.stopped:
        raise _round_over()
    return board


def _round_over() -> IllegalMove:
    return IllegalMove("game_over", Message("This round is over."))


def _take_hint(match: Match, seat: int) -> Match:
    require_playing(_open_board(match, seat).status)
    return match.with_round(hinted=match.round.hinted | {seat})


def _join(match: Match, move: moves.Join) -> Match:
    if match.is_party:
        return party.join(match, move)
    if match.setup.mode == "duel":
        return duel.join(match, move.player, move.name, move.secret or "")
    if match.seats:
        raise IllegalMove("full", Message("This match is full."))
    board = Game(match.setup.rules, match.setup.secret or "")
    return _with_board(add_seat(match, move.player, move.name), 1, board)


def _with_board(match: Match, seat: int, board: Game) -> Match:
    return match.with_round(boards={**match.round.boards, seat: board})
