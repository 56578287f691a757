"""The rows of the `games` index, derived from a match."""

from typing import NamedTuple

from bullcow.core.match import Match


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


def entries(match: Match) -> set[Entry]:
    setup = match.setup
    return {
        Entry(
            match_id=match.id,
            round=number,
            seat=seat.number,
            player=seat.player,
            mode=setup.mode,
            rules=setup.rules.name,
            digits=setup.rules.digits,
            seed=setup.seed,
            open=round.boards[seat.number].status == "playing",
            begun=bool(round.boards[seat.number].clues),
        )
        for number, round in enumerate(match.rounds, 1)
        for seat in match.seats
    }
