"""The play loop: a player at one board of a match in the data folder."""

from collections.abc import Callable

from bullcow.core.errors import IllegalMove, InvalidCode, RepeatedGuess
from bullcow.core.view import View
from bullcow.service.errors import TryAgain
from bullcow.service.matches import Matches
from bullcow.service.players import TERMINAL
from bullcow.service.settings import Settings
from bullcow.terminal.desk import Desk
from bullcow.terminal.lines import read_move
from bullcow.terminal.output import note, say, warn
from bullcow.terminal.sheet import explain


class Table(Desk):
    def __init__(
        self, matches: Matches, view: View, player: str = TERMINAL, write: Callable[[str], None] = say
    ) -> None:
        """`write` prints the row of each accepted guess."""
        super().__init__(view, Settings(matches.store.database))
        self._matches = matches
        self._player = player
        self._write = write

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
            except (InvalidCode, RepeatedGuess, TryAgain) as refusal:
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
