"""What a party's ended rounds came to, and the parts that homework shares. Field names are the API's JSON."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bullcow.core.game import Status
from bullcow.core.match.outcome import places, stage
from bullcow.core.match.state import Match
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, broken_rows
from bullcow.core.steps import Steps

# A board's round or item, and its seat. A board that is shared has no seat.
BoardKey = tuple[int, int | None]
Board = tuple[Rules, Sequence[Clue]]
Slips = Mapping[BoardKey, Collection[int]]  # the indexes of each board's slips, as the coach judges them


@dataclass(frozen=True, slots=True)
class PlayerResult:
    seat: int
    name: str
    status: Status  # "playing" if the round ended first
    guesses: int  # On a shared board, only the player's own guesses count.
    place: int | None
    broke_a_row: int  # guesses that contradicted an earlier row
    slips: int = 0  # those of them that were not tests
    removed: bool = False  # whether the player has since been removed from the room


@dataclass(frozen=True, slots=True)
class RoundResult:
    round: int
    rules: Rules
    players: list[PlayerResult]


@dataclass(frozen=True, slots=True)
class Total:
    seat: int
    name: str
    rounds: int
    solved: int
    first_places: int
    guesses: int
    broke_a_row: int
    slips: int = 0
    removed: bool = False


@dataclass(frozen=True, slots=True)
class Results:
    rounds: list[RoundResult]
    totals: list[Total]  # the most solved first, and then the fewest guesses


def has_ended(match: Match, number: int) -> bool:
    """Whether there is such a round, and it was played and is over."""
    if not 1 <= number <= len(match.rounds):
        return False
    round = match.rounds[number - 1]
    return round.common_board is not None and stage(match.setup.mode, round) == "finished"


def ended_boards(match: Match) -> dict[BoardKey, Board]:
    """The boards whose slips `results_of` needs."""
    boards: dict[BoardKey, Board] = {}
    for number, round in enumerate(match.rounds, 1):
        if has_ended(match, number):
            shared = round.common_board if match.setup.mode == "together" else None
            for seat, game in [(None, shared)] if shared else round.boards.items():
                boards[number, seat] = game.rules, game.clues
    return boards


def results_of(match: Match, slips: Slips) -> Steps[Results]:
    rounds = []
    for number in range(1, len(match.rounds) + 1):
        if has_ended(match, number):
            players = yield from _players(match, number, slips)
            rounds.append(RoundResult(number, match.rules_in(number), players))
    return Results(rounds, totals_of(player for round in rounds for player in round.players))


def totals_of(results: Iterable[PlayerResult]) -> list[Total]:
    by_seat: dict[int, list[PlayerResult]] = {}
    for each in results:
        by_seat.setdefault(each.seat, []).append(each)
    return sorted(map(_total, by_seat.values()), key=lambda each: (-each.solved, each.guesses, each.seat))


def player_result(
    seat: int, name: str, status: Status, clues: Sequence[Clue], own: Sequence[int], slips: Collection[int]
) -> Steps[PlayerResult]:
    """`own` has the indexes of the rows that this player guessed."""
    broke = 0
    for index in own:
        broke += next(broken_rows(clues, clues[index].guess), index + 1) <= index
        yield
    return PlayerResult(seat, name, status, len(own), None, broke, sum(index in slips for index in own))


def _players(match: Match, number: int, slips: Slips) -> Steps[list[PlayerResult]]:
    mode, round = match.setup.mode, match.rounds[number - 1]
    seats, placed = {seat.number: seat for seat in match.seats}, places(mode, round)
    players = []
    for seat, board in sorted(round.boards.items()):
        own: Sequence[int] = range(len(board.clues))
        if mode == "together":
            own = [index for index, author in enumerate(round.authors) if author == seat]
        if seat == match.host.number and not own:
            continue  # A host gets a board whenever someone else sets the number, but need not play.
        slipped = slips[number, None if mode == "together" else seat]
        result = yield from player_result(seat, seats[seat].name, board.status, board.clues, own, slipped)
        players.append(replace(result, place=placed.get(seat), removed=seats[seat].removed))
    return players


def _total(rounds: list[PlayerResult]) -> Total:
    return Total(
        seat=rounds[0].seat,
        name=rounds[0].name,
        rounds=len(rounds),
        solved=sum(each.status == "solved" for each in rounds),
        first_places=sum(each.place == 1 for each in rounds),
        guesses=sum(each.guesses for each in rounds),
        broke_a_row=sum(each.broke_a_row for each in rounds),
        slips=sum(each.slips for each in rounds),
        removed=rounds[0].removed,
    )
