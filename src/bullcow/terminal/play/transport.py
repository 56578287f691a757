"""How a seat's moves reach its match: in the data folder here, or on a server (`remote/transport.py`)."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from bullcow.coach.guess_check import BrokenRow
from bullcow.core.match.view import View
from bullcow.operations.host import Host, run_now
from bullcow.operations.play.opponent import after_computer
from bullcow.service.players import TERMINAL
from bullcow.service.services import Services

Answer = TypeVar("Answer")


class Transport(Protocol):
    """Each call returns the seat's new view, or raises a `Refusal`.

    A move names its round, and a guess its turn, so that one that comes late or twice does no harm.
    """

    def view(self) -> View: ...

    def guess(self, round: int, turn: int, text: str) -> View: ...

    def give_up(self, round: int) -> View: ...

    def rematch(self, round: int, secret: str | None) -> View:
        """Offer a rematch, or accept one. Without a `secret`, one is drawn."""


class LocalTransport:
    def __init__(self, services: Services, match_id: str, player: str = TERMINAL) -> None:
        self._services, self._match_id, self._player = services, match_id, player

    def view(self) -> View:
        return self._services.matches.view(self._player, self._match_id)

    def guess(self, round: int, turn: int, text: str) -> View:
        return self._services.matches.guess(self._player, self._match_id, turn, text, round)

    def give_up(self, round: int) -> View:
        return self._services.matches.give_up(self._player, self._match_id, round)

    def rematch(self, round: int, secret: str | None) -> View:
        return self._services.duels.rematch(self._player, self._match_id, secret, round)

    def ask_coach(self, question: Callable[..., Answer], *more: object) -> Answer:
        """A server's public API has no such call, so only local games have hints."""
        from bullcow.operations.coach.hints import ask_coach  # This import is late, since it loads NumPy.

        return run_now(ask_coach(Host(self._services, self._player), self._match_id, question, *more))

    def require_hints(self) -> View:
        return self._services.help.position(self._player, self._match_id)

    def check_guess(self, text: str) -> BrokenRow | None:
        return self._services.help.check_guess(self._player, self._match_id, text)

    def check_strictly(self, text: str) -> BrokenRow | None:
        return self._services.help.check_strictly(self._player, self._match_id, text)

    def let_computer_move(self, view: View) -> View:
        return run_now(after_computer(Host(self._services, self._player), view))
