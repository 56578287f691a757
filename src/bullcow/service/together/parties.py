"""Parties: opening a room, finding it by its code, and what its host can do."""

from collections.abc import Callable
from typing import Literal

from bullcow.core.drawing import draw
from bullcow.core.errors import IllegalMove, Refusal
from bullcow.core.match.moves import (
    EndRound,
    Join,
    LetBackIn,
    Move,
    NextRound,
    Project,
    Remove,
    Rename,
    SetRoomOptions,
    SetSecret,
    StartRound,
    StopProjecting,
)
from bullcow.core.match.outcome import is_finished
from bullcow.core.match.party import require_host, require_setter
from bullcow.core.match.results import has_ended
from bullcow.core.match.state import Match, Setup
from bullcow.core.match.view import View, no_such_match
from bullcow.core.message import Message
from bullcow.core.names import read_name
from bullcow.core.rules import Rules
from bullcow.records.from_match import from_match
from bullcow.records.past_game import PastGame
from bullcow.service.play.matches import Matches, require_round, set_or_drawn
from bullcow.service.together.room_codes import new_code, read_code
from bullcow.store.errors import Conflict


class Parties:
    def __init__(self, matches: Matches) -> None:
        self._matches = matches

    def start(
        self,
        player: str,
        mode: Literal["race", "together"],
        rules: Rules,
        *,
        name: str = "",
        secret: str | None = None,
        lobby: bool = False,
    ) -> View:
        """Without a secret, the computer sets one and the host guesses too."""
        host = Join(player, read_name(name), None if secret is None else rules.parse(secret))

        def open_room() -> View:
            setup = Setup(mode, rules, draw(rules) if secret is None else None, code=new_code(), lobby=lobby)
            return self._matches.start(player, setup, host)

        try:
            return open_room()
        except Conflict:
            return open_room()  # The room code was taken, so another is drawn.

    def find(self, player: str | None, code: str) -> View:
        match_id = self._matches.store.find_room(read_code(code))
        if match_id is None:
            raise no_such_match()
        return self._matches.view(player, match_id)

    def set_options(
        self, player: str, match_id: str, *, locked: bool | None = None, ranking_hidden: bool | None = None
    ) -> View:
        def decide(match: Match) -> Move | None:
            old = SetRoomOptions(match.locked, match.ranking_hidden)
            new = SetRoomOptions(
                old.locked if locked is None else locked,
                old.ranking_hidden if ranking_hidden is None else ranking_hidden,
            )
            return None if new == old else new

        return self._as_host(player, match_id, decide)

    def change_seat(
        self, player: str, match_id: str, seat: int, *, name: str | None = None, removed: bool | None = None
    ) -> View:
        """Rename, remove or readmit a player. An option that is left out changes nothing."""

        def decide(match: Match) -> Move | None:
            read_name(name or "")  # A bad name must be refused before anything has changed.
            if removed in (None, match.seat(seat, even_removed=True).removed):
                return None
            return Remove(seat) if removed else LetBackIn(seat)

        view = self._as_host(player, match_id, decide)
        return view if name is None else self.rename(player, match_id, seat, name)

    def rename(self, player: str, match_id: str, seat: int, name: str) -> View:
        return self._as_host(player, match_id, lambda _: Rename(seat, read_name(name)))

    def remove(self, player: str, match_id: str, seat: int) -> View:
        return self._as_host(player, match_id, lambda _: Remove(seat))

    def start_round(self, player: str, match_id: str) -> View:
        """Open the round in the lobby. Asking again while it is on changes nothing."""

        def decide(match: Match) -> Move | None:
            is_retry = match.setup.lobby and len(match.rounds) == 1 and match.round.common_board is not None
            return None if is_retry else StartRound()

        return self._as_host(player, match_id, decide)

    def end_round(self, player: str, match_id: str, round: int | None = None) -> View:
        def decide(match: Match) -> Move | None:
            require_round(match, round)
            return None if is_finished(match) else EndRound()

        return self._as_host(player, match_id, decide)

    def next_round(
        self,
        player: str,
        match_id: str,
        setter: int | None,
        secret: str | None = None,
        rules: Rules | None = None,
    ) -> View:
        """Without a setter, the computer sets. Without a secret, the round waits for its setter."""

        def decide(match: Match) -> Move:
            played = rules or match.rules
            changed = None if played == match.rules else played
            if secret is None:
                return NextRound(setter, draw(played) if setter is None else None, changed)
            if setter != match.host.number:
                raise Refusal("unwanted_secret", Message("Only the setter may choose the number."))
            return NextRound(setter, played.parse(secret), changed)

        return self._as_host(player, match_id, decide)

    def set_secret(self, player: str, match_id: str, secret: str | None) -> View:
        def decide(match: Match, seat: int) -> Move | None:
            # This comes first, or the answer would tell a guesser that they were right.
            require_setter(match, seat)
            code = set_or_drawn(match.rules, secret)
            retry = match.round.common_board is not None and (
                secret is None or match.round.common_board.secret == code
            )
            return None if retry else SetSecret(seat, code)

        return self._matches.move(player, match_id, decide)

    def project(self, player: str, match_id: str, round: int, seat: int, is_named: bool, slide: int) -> View:
        return self._as_host(player, match_id, lambda _: Project(round, seat, is_named, slide))

    def stop_projecting(self, player: str, match_id: str) -> View:
        return self._as_host(player, match_id, lambda m: StopProjecting() if m.round.projection else None)

    def board(self, player: str, match_id: str, round: int, seat: int) -> tuple[PastGame, str]:
        """A player's board in an ended round, and their name. Only the host may ask."""
        match = self.hosted(player, match_id)
        if not has_ended(match, round) or seat not in match.rounds[round - 1].boards:
            raise IllegalMove(
                "not_finished", Message("That player has no board in an ended round {round}.", round=round)
            )
        return from_match(match, round, seat), match.seat(seat, even_removed=True).name

    def hosted(self, player: str, match_id: str) -> Match:
        """The whole match, for its host's results. It holds secrets, so it is never an answer."""
        match = self._matches.store.load(match_id)
        require_host(match, self._matches.seat_in(match, player))
        return match

    def _as_host(self, player: str, match_id: str, decide: Callable[[Match], Move | None]) -> View:
        def checked(match: Match, seat: int) -> Move | None:
            require_host(match, seat)
            return decide(match)

        return self._matches.move(player, match_id, checked)
