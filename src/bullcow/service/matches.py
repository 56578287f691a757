"""Starting, finding and playing matches. Every answer is the caller's view."""

import secrets
from collections.abc import Callable

from sqlalchemy import ColumnElement, select

from bullcow.core.drawing import checked_seed, derive, draw
from bullcow.core.errors import IllegalMove, NotAllowed, Unreadable
from bullcow.core.match.apply import board_of, guess_on_turn
from bullcow.core.match.moves import GiveUp, Join, Move, TakeHint
from bullcow.core.match.seats import was_removed
from bullcow.core.match.state import Match, Setup
from bullcow.core.match.view import View, no_such_match, view_of
from bullcow.core.rules import Rules
from bullcow.core.text import read_name
from bullcow.records.past_game import DAILY_PREFIX
from bullcow.store.matches import Store
from bullcow.store.schema import games

MAX_LISTED = 50
# The daily number lists its own unfinished games, under their dates.
_NOT_DAILY = games.c.seed.is_(None) | ~games.c.seed.startswith(DAILY_PREFIX)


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
        found = self._open_matches(
            player,
            games.c.mode == "solo",
            games.c.rules == rules.name,
            games.c.digits == rules.digits,
            games.c.seed == (None if seed is None else checked_seed(seed)),
        )
        return self.view(player, found[0]) if found else None

    def unfinished(self, player: str) -> list[View]:
        """What the player could come back to, newest first. A solo game without a guess is nothing yet."""
        views = []
        for match_id in self._open_matches(player, games.c.begun | (games.c.mode != "solo"), _NOT_DAILY):
            try:
                views.append(self.view(player, match_id))
            except Unreadable:
                continue  # opening it says why; it must not hide the others
        return views

    def view(self, player: str | None, match_id: str) -> View:
        return self.show(self.store.load(match_id), player)

    def show(self, match: Match, player: str | None) -> View:
        return view_of(match, player, int(self.store.clock()))

    def guess(self, player: str, match_id: str, turn: int, text: str, round: int | None = None) -> View:
        """Make guess number `turn`. Sending the same turn and guess again succeeds, and counts once."""

        def decide(match: Match, seat: int) -> Move | None:
            require_round(match, round)
            return guess_on_turn(match, seat, turn, text)

        return self.move(player, match_id, decide)

    def give_up(self, player: str, match_id: str, round: int | None = None) -> View:
        def decide(match: Match, seat: int) -> Move | None:
            require_round(match, round)
            return None if board_of(match, seat).status == "gave_up" else GiveUp(seat)

        return self.move(player, match_id, decide)

    def take_hint(self, player: str, match_id: str) -> View:
        """Mark the game as helped. The coach is asked only with the clues of the view that this returns."""
        return self.move(player, match_id, lambda m, seat: None if seat in m.round.hinted else TakeHint(seat))

    def move(self, player: str, match_id: str, decide: Callable[[Match, int], Move | None]) -> View:
        """Commit the move that `decide` picks for the player's seat, if it picks one."""

        def as_seat(match: Match) -> Move | None:
            seat = match.seat_of(player)
            if seat is None:
                if match.setup.mode == "solo":
                    raise no_such_match()
                raise NotAllowed("no_seat", "You have no seat in this match.")
            if seat.removed:
                raise was_removed()
            return decide(match, seat.number)

        return self.show(self.store.change(match_id, as_seat), player)

    def _open_matches(self, player: str, *conditions: ColumnElement[bool]) -> list[str]:
        query = (
            select(games.c.match_id)
            .where(games.c.player == player, games.c.open, *conditions)
            .order_by(games.c.changed_ms.desc())
            .limit(MAX_LISTED)
        )
        with self.store.database.connect() as connection:
            return list(connection.scalars(query))


def require_round(match: Match, round: int | None) -> None:
    """A move that names its round cannot land in the next by arriving late."""
    if round is not None and round != len(match.rounds):
        raise IllegalMove("stale_round", "That round is over, and another has begun.")


def set_or_drawn(rules: Rules, secret: str | None) -> str:
    return draw(rules) if secret is None else rules.parse(secret)
