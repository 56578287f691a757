"""What one player, or a spectator, may see of a match.

A view is built up field by field, never by deleting from the match, so a new field is private
until it is added here. Field names are the API's JSON.
"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bullcow.core.errors import NotFound
from bullcow.core.game import Game, Status
from bullcow.core.match import duel, policy
from bullcow.core.match.modes import Level, Mode
from bullcow.core.match.news import News, news_for
from bullcow.core.match.outcome import Stage, can_guess, places, stage
from bullcow.core.match.state import Match, Seat
from bullcow.core.message import Message
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score


@dataclass(frozen=True, slots=True)
class Row:
    """A guess with its bulls and cows."""

    guess: str
    bulls: int
    cows: int

    @classmethod
    def of(cls, clue: Clue) -> "Row":
        return cls(clue.guess, clue.score.bulls, clue.score.cows)

    @property
    def clue(self) -> Clue:
        return Clue(self.guess, Score(self.bulls, self.cows))


@dataclass(frozen=True, slots=True)
class You:
    seat: int
    status: Status
    can_guess: bool
    clues: tuple[Row, ...]
    secret: str | None  # the number looked for, once it may be known
    own_secret: str | None  # the number set for others
    hinted: bool
    can_hint: bool
    can_review: bool
    can_rematch: bool  # whether the player can offer a rematch, or accept one
    waits_for_turn: bool = False  # whether the board is open, but it is the rival's turn
    news: News | None = None


@dataclass(frozen=True, slots=True)
class Person:
    seat: int
    name: str


@dataclass(frozen=True, slots=True)
class Guesser:
    seat: int
    name: str
    guesses: int | None  # None where the host has hidden the ranking
    status: Status  # "playing" where the host has hidden a race's ranking
    place: int | None
    clues: tuple[Row, ...] | None  # None for the caller's own, and for those that the caller may not see
    wins: int  # a duel's running score
    offers_rematch: bool
    computer: Level | None


@dataclass(frozen=True, slots=True)
class ProjectedBoard:
    round: int
    seat: int | None  # Only the host is told the seat of an unnamed board.
    name: str | None
    rules: Rules
    clues: tuple[Row, ...]
    slide: int


@dataclass(frozen=True, slots=True)
class Room:
    """What only a party has."""

    code: str | None
    host: Person
    setter: Person | None  # None for the computer
    locked: bool
    ranking_hidden: bool
    clues: tuple[Row, ...]  # the shared board of together
    authors: tuple[int, ...]  # the seat behind each of its rows
    secret: str | None  # The secret is told once the round is over.
    removed: bool  # whether the caller was removed
    setter_removed: bool = False
    lobby: bool = False  # whether the round waits for the host to start it
    projection: ProjectedBoard | None = None
    removed_players: tuple[Person, ...] = ()  # Only the host is told of these.


@dataclass(frozen=True, slots=True)
class View:
    id: str
    revision: int
    mode: Mode
    rules: Rules
    round: int
    status: Stage
    you: You | None
    seats: tuple[Guesser, ...]
    room: Room | None
    called_off: bool
    can_call_off: bool
    can_join: bool
    to_move: int | None  # the seat whose turn it is, for a duel's players who take turns
    turns: bool = False
    one_device: bool = False
    seat_moved: bool = False  # whether the caller's seat has moved to another device


class _Sight(NamedTuple):
    """What a viewer may see of the other guessers."""

    ranking: bool
    boards: bool


def no_such_match() -> NotFound:
    return NotFound("unknown_match", Message("There is no such game here. Check the link or the code."))


def view_of(match: Match, player: str | None, now: int = 0, shared: dict[Any, Any] | None = None) -> View:
    """The match as `player` may see it. Pass one `shared` for many views of it, to share their work."""
    seat = match.seat_of(player)
    if seat is None and match.setup.mode == "solo":
        raise no_such_match()
    removed = seat is not None and seat.removed
    viewer = None if removed else seat
    status = stage(match.setup.mode, match.round)
    return View(
        id=match.id,
        revision=match.revision,
        mode=match.setup.mode,
        rules=match.rules,
        round=len(match.rounds),
        status=status,
        you=_you(match, viewer) if viewer else None,
        seats=_guessers(match, viewer, status, {} if shared is None else shared),
        room=_room(match, status, seat) if match.is_party else None,
        called_off=match.setup.mode == "duel" and match.round.stopped,
        can_call_off=viewer is not None and policy.allows_call_off(match, now),
        can_join=seat is None and policy.why_closed(match, player) is None,
        to_move=duel.whose_turn(match) if match.setup.mode == "duel" else None,
        turns=match.setup.turns,
        one_device=match.setup.one_device,
        seat_moved=seat is None and any(player in each.former_players for each in match.seats),
    )


def may_know_secret(match: Match, round_number: int, seat: int) -> bool:
    """Whether `seat`, which has a board in that round, may be told the number on it."""
    round = match.rounds[round_number - 1]
    status = round.boards[seat].status
    if match.is_party:
        return status == "solved" or stage(match.setup.mode, round) == "finished"
    return status != "playing" or round.stopped or round_number < len(match.rounds)


def _you(match: Match, viewer: Seat) -> You:
    round, seat = match.round, viewer.number
    waits = duel.waits_for_turn(match, seat)
    board = round.boards.get(seat)
    own: str | None
    if match.setup.mode == "duel":
        own = round.boards[3 - seat].secret if board else round.offers[seat]
    else:
        own = round.common_board.secret if round.common_board else round.lobby_secret
        own = own if round.setter == seat else None
    secret = board.secret if board and may_know_secret(match, len(match.rounds), seat) else None
    return You(
        seat=seat,
        status=board.status if board else "playing",
        can_guess=can_guess(round, seat) and not waits,
        clues=_rows(board),
        secret=secret,
        own_secret=own,
        hinted=seat in round.hinted,
        can_hint=can_guess(round, seat) and policy.allows_hints(match),
        can_review=bool(board and board.clues and secret),
        can_rematch=duel.is_played(match) and seat not in round.offers,
        waits_for_turn=waits,
        news=news_for(match, viewer),
    )


def _guessers(
    match: Match, viewer: Seat | None, status: Stage, shared: dict[Any, Any]
) -> tuple[Guesser, ...]:
    mode = match.setup.mode
    sets = viewer is not None and viewer.number == match.round.setter
    ranking_open = not match.ranking_hidden or sets or viewer is match.host
    if mode == "duel":
        # A solved board shows its secret, so onlookers wait for the result.
        boards_open = viewer is not None or status == "finished"
    else:
        boards_open = mode == "race" and (sets or (status == "finished" and ranking_open))

    def seen_with(sight: _Sight) -> dict[int, Guesser]:
        if sight not in shared:
            shared[sight] = _all_guessers(match, sight)
        seen: dict[int, Guesser] = shared[sight]
        return seen

    others = seen_with(_Sight(ranking_open, boards_open))
    if viewer is None or viewer.number not in others or (ranking_open and not boards_open):
        return tuple(others.values())
    # The viewer's own board is in `you`, and their own count is never hidden from them.
    own = seen_with(_Sight(ranking=True, boards=boards_open))[viewer.number]
    own = replace(own, clues=None, place=own.place if ranking_open else None)
    return tuple({**others, viewer.number: own}.values())


def _all_guessers(match: Match, sight: _Sight) -> dict[int, Guesser]:
    mode, round = match.setup.mode, match.round
    placed, authored = places(mode, round), Counter(round.authors)
    wins = _wins(match) if mode == "duel" else Counter()

    def guesser(seat: Seat) -> Guesser:
        board = round.boards.get(seat.number)
        count = authored[seat.number] if mode == "together" else len(board.clues) if board else 0
        return Guesser(
            seat=seat.number,
            name=seat.name,
            guesses=count if sight.ranking else None,
            status=board.status if board and (sight.ranking or mode == "together") else "playing",
            place=placed.get(seat.number) if sight.ranking else None,
            clues=_rows(board) if sight.boards else None,
            wins=wins[seat.number],
            offers_rematch=bool(round.boards) and seat.number in round.offers,
            computer=seat.level,
        )

    return {seat.number: guesser(seat) for seat in match.guessers}


def _wins(match: Match) -> Counter[int]:
    results = (places("duel", round) for round in match.rounds)
    return Counter(3 - seat for result in results for seat, place in result.items() if place == 2)


def _room(match: Match, status: Stage, viewer: Seat | None) -> Room:
    round = match.round
    setter = next((seat for seat in match.seats if seat.number == round.setter), None)
    removed = [seat for seat in match.seats if seat.removed] if viewer is match.host else []
    return Room(
        code=match.setup.code,
        host=Person(match.host.number, match.host.name),
        setter=Person(setter.number, setter.name) if setter else None,
        locked=match.locked,
        ranking_hidden=match.ranking_hidden,
        clues=_rows(round.common_board),
        authors=round.authors,
        secret=round.common_board.secret if round.common_board and status == "finished" else None,
        removed=viewer is not None and viewer.removed,
        setter_removed=setter is not None and setter.removed,
        lobby=match.is_in_lobby,
        projection=_projected_board(match, viewer),
        removed_players=tuple(Person(seat.number, seat.name) for seat in removed),
    )


def _projected_board(match: Match, viewer: Seat | None) -> ProjectedBoard | None:
    shown = match.round.projection
    if not shown:
        return None
    seat = match.seat(shown.seat, even_removed=True)
    return ProjectedBoard(
        round=shown.round,
        seat=seat.number if shown.is_named or viewer is match.host else None,
        name=seat.name if shown.is_named else None,
        rules=match.rules_in(shown.round),
        clues=_rows(match.rounds[shown.round - 1].boards[seat.number]),
        slide=shown.slide,
    )


def _rows(board: Game | None) -> tuple[Row, ...]:
    return tuple(map(Row.of, board.clues)) if board else ()
