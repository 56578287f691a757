"""The rows of the `games` index, derived from a match."""

from collections.abc import Iterator
from typing import NamedTuple

from bullcow.core.match import Match
from bullcow.core.outcome import can_guess, stage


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
    open: bool  # there is something left to come back for
    begun: bool  # a guess has been made


def entries(match: Match, first_round: int = 1) -> set[Entry]:
    return {
        entry for number in range(first_round, len(match.rounds) + 1) for entry in _of_round(match, number)
    }


def changes(before: Match, after: Match) -> tuple[set[Entry], set[Entry]]:
    """The entries that a move takes away, and those that it adds."""
    # Past rounds change only when a seat changes hands.
    first_round = len(before.rounds) if before.seats == after.seats[: len(before.seats)] else 1
    old, new = entries(before, first_round), entries(after, first_round)
    return old - new, new - old


def _of_round(match: Match, number: int) -> Iterator[Entry]:
    setup, round, current = match.setup, match.rounds[number - 1], number == len(match.rounds)
    offered = bool(round.boards and round.offers)
    going_on = offered or stage(setup.mode, round) != "finished"
    for seat in match.seats:
        board = round.boards.get(seat.number)
        if seat.player is not None and (board or current):
            yield Entry(
                match_id=match.id,
                round=number,
                seat=seat.number,
                player=seat.player,
                mode=setup.mode,
                rules=setup.rules.name,
                digits=setup.rules.digits,
                seed=setup.seed,
                open=current and not seat.removed and (going_on or can_guess(round, seat.number)),
                begun=bool(board and board.clues),
            )
