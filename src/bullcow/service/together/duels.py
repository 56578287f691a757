"""Duels: starting one, the rematch, and calling one off."""

from collections.abc import Sequence
from secrets import token_hex

from bullcow.core.drawing import draw
from bullcow.core.match.modes import Level
from bullcow.core.match.moves import CallOff, Join, Move, Rematch, SeatComputer
from bullcow.core.match.state import Match, Setup
from bullcow.core.match.view import View
from bullcow.core.names import read_name
from bullcow.core.rules import Rules
from bullcow.service.play.matches import Matches, set_or_drawn
from bullcow.service.players import GUEST, TERMINAL


class Duels:
    def __init__(self, matches: Matches) -> None:
        self._matches = matches

    def start(
        self,
        player: str,
        rules: Rules,
        *,
        name: str = "",
        secret: str | None = None,
        computer: Level | None = None,
        turns: bool = False,
        one_device: bool = False,
    ) -> View:
        """Start a duel. Against the computer, follow each move with the operations' `after_computer`."""
        moves: list[Move] = [Join(player, read_name(name), set_or_drawn(rules, secret))]
        if computer:
            moves.append(SeatComputer(computer, draw(rules), token_hex(16)))
        return self._matches.start(player, Setup("duel", rules, turns=turns, one_device=one_device), *moves)

    def start_at_one_keyboard(self, rules: Rules, names: Sequence[str], secrets: Sequence[str]) -> View:
        """Start a duel between the terminal's player and their guest. A name may be empty."""
        joins = map(Join, (TERMINAL, GUEST), map(read_name, names), map(rules.parse, secrets))
        return self._matches.start(TERMINAL, Setup("duel", rules), *joins)

    def rematch(
        self, player: str, match_id: str, secret: str | None = None, round: int | None = None
    ) -> View:
        """Offer a rematch of `round`, or accept one. Offering again changes nothing."""

        def decide(match: Match, seat: int) -> Move | None:
            started = round is not None and 0 < round < len(match.rounds)
            if match.setup.mode == "duel" and (
                started or (match.round.boards and seat in match.round.offers)
            ):
                return None
            return Rematch(seat, set_or_drawn(match.setup.rules, secret))

        return self._matches.move(player, match_id, decide)

    def call_off(self, player: str, match_id: str) -> View:
        def decide(match: Match, seat: int) -> Move | None:
            return None if match.setup.mode == "duel" and match.round.stopped else CallOff(seat)

        return self._matches.move(player, match_id, decide)
