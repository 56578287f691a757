"""Parties: opening a room, finding it by its code, and what its host can do."""

import secrets
import unicodedata
from collections.abc import Callable
from typing import Literal

from bullcow.core.drawing import draw
from bullcow.core.errors import Refusal
from bullcow.core.match.moves import (
    EndRound,
    Join,
    Move,
    NextRound,
    Remove,
    Rename,
    SetRoomOptions,
    SetSecret,
)
from bullcow.core.match.outcome import stage
from bullcow.core.match.party import require_host, require_setter
from bullcow.core.match.state import Match, Setup
from bullcow.core.match.view import View, no_such_match
from bullcow.core.message import Message
from bullcow.core.names import read_name
from bullcow.core.rules import Rules
from bullcow.service.matches import Matches, require_round, set_or_drawn
from bullcow.store.errors import Conflict

# No vowels, so that a code spells nothing, and no digits, which could be taken for a guess.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 6


def read_code(text: str) -> str:
    """The room code that `text` spells, in any case and spacing."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text[:100]))).upper()
    if len(code) != _CODE_LENGTH or not set(code) <= set(_LETTERS):
        raise no_such_match()
    return code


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
    ) -> View:
        """Without a secret, the computer sets one and the host guesses too."""
        host = Join(player, read_name(name), None if secret is None else rules.parse(secret))

        def open_room() -> View:
            code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
            setup = Setup(mode, rules, draw(rules) if secret is None else None, code=code)
            return self._matches.start(player, setup, host)

        try:
            return open_room()
        except Conflict:
            return open_room()  # the code was taken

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

    def rename(self, player: str, match_id: str, seat: int, name: str) -> View:
        return self._as_host(player, match_id, lambda _: Rename(seat, read_name(name)))

    def remove(self, player: str, match_id: str, seat: int) -> View:
        return self._as_host(player, match_id, lambda _: Remove(seat))

    def end_round(self, player: str, match_id: str, round: int | None = None) -> View:
        def decide(match: Match) -> Move | None:
            require_round(match, round)
            return None if stage(match.setup.mode, match.round) == "finished" else EndRound()

        return self._as_host(player, match_id, decide)

    def next_round(self, player: str, match_id: str, setter: int | None, secret: str | None = None) -> View:
        """Without a setter, the computer sets. Without a secret, the round waits for its setter."""

        def decide(match: Match) -> Move:
            rules = match.setup.rules
            if secret is None:
                return NextRound(setter, draw(rules) if setter is None else None)
            if setter != match.host.number:
                raise Refusal("unwanted_secret", Message("Only the setter may choose the number."))
            return NextRound(setter, rules.parse(secret))

        return self._as_host(player, match_id, decide)

    def set_secret(self, player: str, match_id: str, secret: str | None) -> View:
        def decide(match: Match, seat: int) -> Move | None:
            require_setter(match, seat)  # first, or the answer would tell a guesser that they had it right
            code = set_or_drawn(match.setup.rules, secret)
            retry = match.round.common_board is not None and (
                secret is None or match.round.common_board.secret == code
            )
            return None if retry else SetSecret(seat, code)

        return self._matches.move(player, match_id, decide)

    def _as_host(self, player: str, match_id: str, decide: Callable[[Match], Move | None]) -> View:
        def checked(match: Match, seat: int) -> Move | None:
            require_host(match, seat)
            return decide(match)

        return self._matches.move(player, match_id, checked)
