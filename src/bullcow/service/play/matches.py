"""Starting, finding and playing matches. Every answer is the caller's view."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from bullcow.core.drawing import checked_seed, derive, draw
from bullcow.core.errors import IllegalMove, NotAllowed, Refusal, Unreadable
from bullcow.core.match.apply import board_of, guess_on_turn
from bullcow.core.match.moves import GiveUp, Join, Move, TakeHint
from bullcow.core.match.seats import was_removed
from bullcow.core.match.state import Match, Setup
from bullcow.core.match.view import View, no_such_match, view_of
from bullcow.core.message import Message
from bullcow.core.names import read_name
from bullcow.core.rules import Rules
from bullcow.store.group_commit import Change, change_together
from bullcow.store.matches import Decide, Store

MAX_LISTED = 50

DecideForSeat = Callable[[Match, int], Move | None]


class GuessRequest(NamedTuple):
    player: str
    match_id: str
    turn: int
    text: str
    round: int | None = None


@dataclass(frozen=True, slots=True)
class UnfinishedGame:
    id: str
    rules: Rules
    guesses: int
    last_guess: str
    played_ms: int  # Unix time of its last move


class Matches:
    def __init__(self, store: Store) -> None:
        self.store = store

    def start_solo(
        self, player: str, rules: Rules, *, seed: str | None = None, name: str = "", daily: str | None = None
    ) -> View:
        secret = draw(rules) if seed is None else derive(rules, checked_seed(seed))
        at_ms = None if seed is None else int(self.store.clock() * 1000)
        setup = Setup("solo", rules, secret, seed, daily, seeded_at_ms=at_ms)
        return self.start(player, setup, Join(player, read_name(name)))

    def start(self, player: str, setup: Setup, *moves: Move) -> View:
        return self.show(self.store.create(Match(secrets.token_hex(10), setup), *moves), player)

    def resume_solo(self, player: str, rules: Rules, *, seed: str | None = None) -> View | None:
        """The player's newest unfinished solo game with these rules and this seed."""
        found = self.store.find_unfinished_solo(player, rules, None if seed is None else checked_seed(seed))
        return self.view(player, found) if found else None

    def unfinished(self, player: str) -> list[View]:
        """The player's unfinished matches, newest first. Daily numbers are listed by `Daily`."""
        return [self.show(match, player) for match in self._unfinished(player)]

    def unfinished_solo(self, player: str) -> list[UnfinishedGame]:
        """The player's unfinished solo games, newest first. A game without a guess is left out."""
        return [
            UnfinishedGame(match.id, match.setup.rules, len(clues), clues[-1].guess, match.moved_at * 1000)
            for match in self._unfinished(player)
            if match.setup.mode == "solo" and (clues := board_of(match, 1).clues)
        ]

    def _unfinished(self, player: str) -> list[Match]:
        matches = []
        for match_id in self.store.find_unfinished(player, MAX_LISTED):
            with suppress(Unreadable):  # A damaged match must not hide the others.
                matches.append(self.store.load(match_id))
        return matches

    def view(self, player: str | None, match_id: str) -> View:
        return self.show(self.store.load(match_id), player)

    def show(self, match: Match, player: str | None, shared: dict[Any, Any] | None = None) -> View:
        return view_of(match, player and self.store.id_in(match, player), int(self.store.clock()), shared)

    def is_cached(self, match_id: str) -> bool:
        """Whether a move can be made without first replaying the match."""
        return self.store.cache.get(match_id) is not None

    def guess(self, player: str, match_id: str, turn: int, text: str, round: int | None = None) -> View:
        """Make guess number `turn`. Sending the same turn and guess again succeeds, and counts once."""
        change = self._guessing(GuessRequest(player, match_id, turn, text, round))
        return self.show(self.store.change(*change), player)

    def guess_together(self, requests: Sequence[GuessRequest]) -> list[View | Refusal]:
        """Make several guesses as `guess` does, in as few commits as possible."""
        results = change_together(self.store, [self._guessing(request) for request in requests])
        return [
            result if isinstance(result, Refusal) else self.show(result, request.player)
            for request, result in zip(requests, results, strict=True)
        ]

    def give_up(self, player: str, match_id: str, round: int | None = None) -> View:
        def decide(match: Match, seat: int) -> Move | None:
            require_round(match, round)
            return None if board_of(match, seat).status == "gave_up" else GiveUp(seat)

        return self.move(player, match_id, decide)

    def take_hint(self, player: str, match_id: str, round: int | None = None) -> View:
        """Mark the game as helped."""

        def decide(match: Match, seat: int) -> Move | None:
            require_round(match, round)
            return None if seat in match.round.hinted else TakeHint(seat)

        return self.move(player, match_id, decide)

    def move(self, player: str, match_id: str, decide: DecideForSeat) -> View:
        """Commit the move that `decide` picks for the player's seat, if it picks one."""
        return self.show(self.store.change(match_id, self._as_seated(player, decide)), player)

    def seat_in(self, match: Match, player: str) -> int:
        player = self.store.id_in(match, player)
        seat = match.seat_of(player)
        if seat is None:
            if match.setup.mode == "solo":
                raise no_such_match()
            if any(player in each.former_players for each in match.seats):
                raise NotAllowed("no_seat", Message("Your seat has moved to another device."))
            raise NotAllowed("no_seat", Message("You have no seat in this match."))
        if seat.removed:
            raise was_removed()
        return seat.number

    def _as_seated(self, player: str, decide: DecideForSeat) -> Decide:
        return lambda match: decide(match, self.seat_in(match, player))

    def _guessing(self, request: GuessRequest) -> Change:
        def decide(match: Match, seat: int) -> Move | None:
            require_round(match, request.round)
            return guess_on_turn(match, seat, request.turn, request.text)

        return Change(request.match_id, self._as_seated(request.player, decide))


def require_round(match: Match, round: int | None) -> None:
    """A move that names its round cannot land in the next by arriving late."""
    if round is not None and round != len(match.rounds):
        raise IllegalMove("stale_round", Message("That round is over, and another has begun."))


def set_or_drawn(rules: Rules, secret: str | None) -> str:
    return draw(rules) if secret is None else rules.parse(secret)
