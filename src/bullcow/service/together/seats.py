"""Joining a match, and moving a seat to another device."""

import secrets

from bullcow.core.errors import IllegalMove
from bullcow.core.match.moves import Join, Move, OfferSeat, TakeSeat
from bullcow.core.match.seats import was_removed
from bullcow.core.match.state import Match
from bullcow.core.match.view import View, no_such_match
from bullcow.core.message import Message
from bullcow.core.names import read_name
from bullcow.records.from_match import from_match
from bullcow.service.history.imports import keep_copies
from bullcow.service.play.matches import Matches, set_or_drawn
from bullcow.service.players import hashed
from bullcow.store.index import past_rounds


class Seats:
    def __init__(self, matches: Matches) -> None:
        self._matches = matches

    def join(self, player: str, match_id: str, *, name: str = "", secret: str | None = None) -> View:
        """A player who has a seat keeps it, so a host can open their own invitation."""

        def decide(match: Match) -> Move | None:
            known_as = self._matches.store.id_in(match, player)
            if seat := match.seat_of(known_as):
                if seat.removed:
                    raise was_removed()
                return None
            if match.setup.mode == "solo":
                raise no_such_match()
            sets = match.setup.mode == "duel"
            return Join(
                known_as, read_name(name), set_or_drawn(match.setup.rules, secret) if sets else secret
            )

        return self._matches.show(self._matches.store.change(match_id, decide), player)

    def offer(self, player: str, match_id: str) -> str:
        """A ticket that moves the player's seat to whoever shows it, once. It replaces any earlier one."""
        ticket = secrets.token_urlsafe(18)

        def decide(match: Match, seat: int) -> Move:
            if match.setup.mode == "solo":
                raise IllegalMove("wrong_mode", Message("Only a seat in a duel or a party can be moved."))
            return OfferSeat(seat, hashed(ticket))

        self._matches.move(player, match_id, decide)
        return ticket

    def take(self, player: str, match_id: str, ticket: str) -> View:
        """Move a seat to the player, who may safely retry. The old device keeps its finished games."""
        store, ticket_hash = self._matches.store, hashed(ticket)

        def decide(match: Match) -> Move | None:
            self._matches.show(match, player)  # This refuses a stranger to a solo match.
            known_as = store.id_in(match, player)
            seat = match.seat_of(known_as)
            return None if seat and seat.used_ticket == ticket_hash else TakeSeat(known_as, ticket_hash)

        match = store.load(match_id)
        for seat in match.seats:
            if seat.ticket == ticket_hash and seat.player:
                games = [from_match(match, number, seat.number) for number in past_rounds(match, seat)]
                keep_copies(store, seat.player, games)
        return self._matches.show(store.change(match_id, decide), player)
