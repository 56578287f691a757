"""The rows of the `games` index, derived from a match."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bullcow.core.match.outcome import can_guess, stage
from bullcow.core.match.state import Match, Seat
from bullcow.core.rules import variant_of
from bullcow.records.from_match import game_id, result_in, started_ms


class Entry(NamedTuple):
    """One seat in one round. It holds nothing that changes with every guess, to keep a guess one write."""

    match_id: str
    round: int
    seat: int
    player: str
    mode: str
    rules: str
    digits: int
    seed: str | None
    open: bool  # whether the player still has something to do or to wait for
    begun: bool  # whether a guess has been made
    past: bool  # whether the game is over, and so in the player's history
    game: str
    started_ms: int
    daily: str | None
    status: str
    guesses: int  # This is 0 until the game is past.
    hinted: bool
    result: str | None


def entries(match: Match) -> set[Entry]:
    return _entries(match, range(1, len(match.rounds) + 1), match.seats)


def changes(before: Match, after: Match) -> tuple[set[Entry], set[Entry]]:
    """The entries that a move takes away, and those that it adds."""
    if _only_guessed_on(before, after):
        return set(), set()
    # Past rounds change only for a seat that changes hands or forgets them.
    moved = {number for number, *_ in _indexed_fields(before) - _indexed_fields(after)}
    last = len(before.rounds)

    def touched(match: Match) -> set[Entry]:
        seats = [seat for seat in match.seats if seat.number in moved]
        found = _entries(match, range(1, last + 1), seats) if seats else set()
        if before.rounds is not after.rounds or len(before.seats) != len(after.seats):
            found |= _entries(match, range(last, len(match.rounds) + 1), match.seats)
        return found

    old, new = touched(before), touched(after)
    return old - new, new - old


def _indexed_fields(match: Match) -> set[tuple[int, str | None, bool, int]]:
    return {(seat.number, seat.player, seat.removed, seat.forgotten_rounds) for seat in match.seats}


def _entries(match: Match, rounds: range, seats: Sequence[Seat]) -> set[Entry]:
    return {entry for number in rounds for entry in _of_round(match, number, seats)}


def _only_guessed_on(before: Match, after: Match) -> bool:
    """Whether the only change is more guesses in open games, which is common and alters no entry."""
    old, new = before.round, after.round
    return (
        before.seats is after.seats
        and len(before.rounds) == len(after.rounds)
        and (old.hinted, old.stopped, len(old.boards)) == (new.hinted, new.stopped, len(new.boards))
        and stage(after.setup.mode, new) == "playing"
        and all(
            board is old.boards[seat] or (board.status == "playing" and old.boards[seat].clues)
            for seat, board in new.boards.items()
        )
        and (old.common_board is None) == (new.common_board is None)
    )


def _of_round(match: Match, number: int, seats: Sequence[Seat]) -> Iterator[Entry]:
    setup, round, current = match.setup, match.rounds[number - 1], number == len(match.rounds)
    rules = match.rules_in(number)
    offered = bool(round.boards and round.offers)
    over = stage(setup.mode, round) == "finished"
    going_on = offered or not over
    # A board that came by link is resumed through its link, and so is in no list of open matches.
    is_listed = current and not setup.by_link
    for seat in seats:
        board = round.boards.get(seat.number)
        if seat.player is not None and (board or current):
            past = _is_past(match, number, seat, over)
            yield Entry(
                match_id=match.id,
                round=number,
                seat=seat.number,
                player=seat.player,
                mode=setup.mode,
                rules=variant_of(rules),
                digits=rules.digits,
                seed=setup.seed,
                open=is_listed and not seat.removed and (going_on or can_guess(round, seat.number)),
                begun=bool(board and board.clues),
                past=past,
                game=game_id(match.id, number, seat.number) if past else "",
                started_ms=started_ms(match, number),
                daily=setup.daily,
                status=board.status if board else "playing",
                guesses=len(board.clues) if board and past else 0,
                hinted=seat.number in round.hinted,
                result=result_in(match, number, seat.number) if past else None,
            )


def past_rounds(match: Match, seat: Seat) -> list[int]:
    overs = (stage(match.setup.mode, round) == "finished" for round in match.rounds)
    return [number for number, over in enumerate(overs, 1) if _is_past(match, number, seat, over)]


def _is_past(match: Match, number: int, seat: Seat, over: bool) -> bool:
    board = match.rounds[number - 1].boards.get(seat.number)
    return board is not None and number > seat.forgotten_rounds and (over or board.status != "playing")
