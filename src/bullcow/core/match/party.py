"""The moves of a party: one setter against any number of guessers."""

from collections.abc import Sequence
from dataclasses import replace

from bullcow.core.errors import IllegalMove, NotAllowed, NotFound, Refusal
from bullcow.core.game import Game, guess_all
from bullcow.core.match.moves import Guess, Join, NextRound, Project, SetRoomOptions
from bullcow.core.match.outcome import is_finished, stage
from bullcow.core.match.results import has_ended
from bullcow.core.match.seats import add_seat, free_name
from bullcow.core.match.state import Match, Projection, Round
from bullcow.core.message import Message


def join(match: Match, move: Join) -> Match:
    if not match.seats:
        sets = match.setup.secret is None
        match = add_seat(match, move.player, move.name, first_number=0 if sets else 1)
        match, secret = match.with_round(setter=0 if sets else None), match.setup.secret or move.secret or ""
        if match.setup.lobby:
            return match.with_round(lobby_secret=match.rules.parse(secret))
        return _start_boards(match, secret)
    if move.secret is not None:
        raise Refusal("unwanted_secret", Message("In a party only the setter sets a number."))
    match = add_seat(match, move.player, move.name)
    return _with_board_for(match, match.seats[-1].number)


def guess_together(match: Match, guesses: Sequence[Guess]) -> Match:
    """Put the shared board, with these guesses on it, before all who have not left."""
    round = match.round
    board = guess_all(round.boards[guesses[0].seat], (each.guess for each in guesses))
    boards = {number: board if old.status == "playing" else old for number, old in round.boards.items()}
    authors = (*round.authors, *(each.seat for each in guesses))
    return match.with_round(boards=boards, common_board=board, authors=authors)


def require_host(match: Match, seat: int) -> None:
    _require_party(match)
    if seat != match.host.number:
        raise NotAllowed("not_host", Message("Only the host can do that."))


def start_round(match: Match) -> Match:
    _require_party(match)
    if not match.is_in_lobby:
        raise IllegalMove("no_lobby", Message("No round is waiting in the lobby."))
    return _start_boards(match.with_round(lobby_secret=None), match.round.lobby_secret or "")


def end_round(match: Match) -> Match:
    _require_party(match)
    if is_finished(match):
        raise IllegalMove("game_over", Message("This round is over."))
    return match.with_round(stopped=True)


def next_round(match: Match, move: NextRound) -> Match:
    _require_party(match)
    if not is_finished(match):
        raise IllegalMove("not_finished", Message("End this round before you start the next."))
    setter = None if move.setter is None else match.seat(move.setter).number
    match = replace(
        match, rounds=(*match.rounds, Round(setter=setter, rules=move.rules or match.round.rules))
    )
    return match if setter is not None and move.secret is None else _start_boards(match, move.secret or "")


def set_secret(match: Match, seat: int, secret: str) -> Match:
    require_setter(match, seat)
    if stage(match.setup.mode, match.round) != "waiting" or match.is_in_lobby:
        raise IllegalMove("secret_set", Message("This round is past its start, so its number cannot change."))
    return _start_boards(match, secret)


def require_setter(match: Match, seat: int) -> None:
    if match.round.setter != match.seat(seat).number:
        raise NotAllowed("not_setter", Message("You are not the setter of this round."))


def rename(match: Match, seat: int, name: str) -> Match:
    _require_party(match)
    return match.with_seat(seat, name=free_name(match, seat, name))


def remove(match: Match, seat: int) -> Match:
    _require_party(match)
    if seat == match.host.number:
        raise IllegalMove("host_stays", Message("The host cannot be removed."))
    match, round = match.with_seat(match.seat(seat).number, removed=True), match.round
    if round.projection and round.projection.seat == seat:
        return match.with_round(projection=None)
    if seat == round.setter and round.common_board is None:
        return match.with_round(stopped=True)  # Nobody is left to set the round's number.
    if is_finished(match) or seat not in round.boards:
        return match
    boards = dict(round.boards)
    removed_boards = {**round.removed_boards, seat: boards.pop(seat)}
    return match.with_round(boards=boards, removed_boards=removed_boards)


def let_back_in(match: Match, seat: int) -> Match:
    _require_party(match)
    if not match.seat(seat, even_removed=True).removed:
        raise IllegalMove("seated", Message("That player is in this room already."))
    return _with_board_for(match.with_seat(seat, removed=False), seat)


def set_options(match: Match, move: SetRoomOptions) -> Match:
    _require_party(match)
    return replace(match, locked=bool(move.locked), ranking_hidden=bool(move.ranking_hidden))


def project(match: Match, move: Project) -> Match:
    """A board can be shown only between rounds, so that it never distracts from one."""
    _require_party(match)
    if not is_finished(match):
        raise IllegalMove("not_finished", Message("End this round before you show a board."))
    if not has_ended(match, move.round) or move.seat not in match.rounds[move.round - 1].boards:
        raise NotFound("unknown_seat", Message("That player had no board in that round."))
    return match.with_round(
        projection=Projection(move.round, move.seat, bool(move.is_named), int(move.slide))
    )


def _with_board_for(match: Match, seat: int) -> Match:
    """A player who enters a running round gets back the board that they had, or else a newcomer's."""
    round = match.round
    if round.common_board is None or is_finished(match) or seat == round.setter:
        return match
    board = round.removed_boards.get(seat, round.common_board)
    if match.setup.mode == "together" and board.status == "playing":
        board = round.common_board  # The others may have guessed meanwhile.
    return match.with_round(boards={**round.boards, seat: board})


def _start_boards(match: Match, secret: str) -> Match:
    board = Game(match.rules, secret)
    return match.with_round(common_board=board, boards={seat.number: board for seat in match.guessers})


def _require_party(match: Match) -> None:
    if not match.is_party:
        raise IllegalMove("wrong_mode", Message("That can be done only in a party."))
