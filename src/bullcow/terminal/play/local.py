"""The play loop: a player at one board of a match in the data folder."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from bullcow.core.errors import IllegalMove, Refusal, Unreadable, Unwritable
from bullcow.core.match.view import View
from bullcow.service.players import TERMINAL
from bullcow.service.services import Services
from bullcow.terminal.io.lines import read_move
from bullcow.terminal.io.output import note, say, warn
from bullcow.terminal.play.session import Desk, Word
from bullcow.terminal.render.score_sheet import explain

if TYPE_CHECKING:
    from bullcow.terminal.play.coach import Coach


class Table(Desk):
    def __init__(
        self, services: Services, view: View, player: str = TERMINAL, write: Callable[[str], None] = say
    ) -> None:
        """`write` prints the row of each accepted guess."""
        super().__init__(view, services.settings)
        self._matches = services.matches
        self._player = player
        self._write = write
        self.words |= {
            "hint": Word("one step of help; ask again for the next", lambda: self._coach.hint()),
            "count": Word("how many numbers still fit, and which", lambda: self._coach.count()),
            "chart": Word("how often each digit is in each place, among those", lambda: self._coach.chart()),
            "check": Word("whether a guess fits the rows, without playing it", self._check, "GUESS"),
        }

    @cached_property
    def _coach(self) -> "Coach":
        from bullcow.terminal.play.coach import Coach  # here, to keep NumPy out of a game without hints

        return Coach(lambda: self._matches.take_hint(self._player, self.view.id), self._settings)

    def _check(self, guess: str) -> None:
        self._coach.check(guess)

    def play(self) -> bool:
        """Read moves until the game ends (True) or the player leaves (False)."""
        self._reprint()
        while self.you.can_guess:
            if not self.take_turn():
                return False
        return True

    def take_turn(self) -> bool:
        """Read lines until the board changes (True) or the player leaves (False)."""
        before = self.you
        while self.you == before:
            line = read_move(self.sheet.prompt())
            if line is None:
                return False
            try:
                self.obey(line)
            except IllegalMove:
                # A stale turn, or a game that is over: either way, someone else has moved.
                self._refresh()
                warn("This game moved on in another terminal, so that did not count.")
                self.sheet.catch_up(self.clues, note)
            except (Unreadable, Unwritable):
                raise
            except Refusal as refusal:
                explain(line, refusal)
        if self.you.status != "playing":
            self.show_ending()
        return True

    def _guess(self, line: str) -> None:
        turn = len(self.you.clues) + 1
        self.view = self._matches.guess(self._player, self.view.id, turn, line, self.view.round)
        self.sheet.catch_up(self.clues, self._write)

    def _give_up(self) -> None:
        self.view = self._matches.give_up(self._player, self.view.id, self.view.round)
        self.sheet.catch_up(self.clues, note)

    def _show_board(self) -> None:
        self._refresh()
        super()._show_board()

    def _refresh(self) -> None:
        self.view = self._matches.view(self._player, self.view.id)
