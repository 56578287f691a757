"""Copying games that are played on a server into this terminal's history."""

import atexit
import time

from bullcow.core.errors import Refusal, TryAgain, Unreadable, Unwritable
from bullcow.core.match.view import View
from bullcow.records.from_match import from_view
from bullcow.records.past_game import PastGame
from bullcow.service.history.importing import import_game
from bullcow.service.history.reading import History
from bullcow.service.players import TERMINAL
from bullcow.terminal.io.output import note, warn

# A try at a locked database holds up play for some seconds, so not every move in a busy room gets one.
RETRY_SECONDS = 10


class Copies:
    """Saving never stops play. What fails is tried again with later moves, and as the program ends."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._latest: dict[str, PastGame] = {}
        self._unsaved: set[str] = set()
        self._retry_at: float | None = None  # set while saving fails

    def keep(self, view: View) -> None:
        game = from_view(view, int(time.time() * 1000))
        if game and game.id in self._latest:
            game = from_view(view, self._latest[game.id].started_ms)
        if game and game != self._latest.get(game.id):
            self._latest[game.id] = game
            self._unsaved.add(game.id)
        if self._retry_at is not None and time.monotonic() < self._retry_at:
            return
        if failure := self._save():
            if self._retry_at is None:
                warn(f"This game is not in your history yet, and will be tried again. {failure.message}")
                atexit.register(self._save_at_exit)
            self._retry_at = time.monotonic() + RETRY_SECONDS

    def _save_at_exit(self) -> None:
        if self._save():
            warn(
                "The database could not be written, so a game is missing from your history here. "
                "To add it, join its match again before the next round."
            )

    def _save(self) -> Refusal | None:
        """Save what is waiting, or return why the database cannot take it now."""
        for game_id in list(self._unsaved):
            try:
                import_game(self._history, TERMINAL, self._latest[game_id])
            except (TryAgain, Unwritable, Unreadable) as failure:
                return failure
            except ValueError:
                warn("The server's account of this game does not add up, so it stays out of your history.")
            self._unsaved.remove(game_id)
        if self._retry_at is not None:
            self._retry_at = None
            atexit.unregister(self._save_at_exit)
            note("Your history is up to date again.")
        return None
