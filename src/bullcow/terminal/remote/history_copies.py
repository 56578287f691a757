"""Copying games that are played on a server into this terminal's history."""

import time

from bullcow.core.errors import Refusal, TryAgain, Unreadable, Unwritable
from bullcow.core.match.view import View
from bullcow.core.message import Message, sentences
from bullcow.records.from_match import from_view
from bullcow.records.past_game import PastGame
from bullcow.service.history.imports import import_game
from bullcow.service.history.past_games import History
from bullcow.service.players import TERMINAL
from bullcow.terminal.io.output import print_info, print_warning

# A try at a locked database holds up play for some seconds, so not every move in a busy room gets one.
RETRY_SECONDS = 10


class HistoryCopies:
    """Saving never stops play. What fails is tried again with later moves, and on leaving the room."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._latest: dict[str, PastGame] = {}
        self._unsaved: set[str] = set()
        self._retry_at: float | None = None  # This is set while saving fails.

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
                not_saved = Message("This game is not in your history yet, and will be tried again.")
                print_warning(sentences(not_saved, failure.translatable))
            self._retry_at = time.monotonic() + RETRY_SECONDS

    def save_before_leaving(self) -> None:
        if self._save():
            print_warning(
                Message(
                    "The database could not be written, so a game is missing from your history here. "
                    "To add it, join its match again before the next round."
                )
            )

    def _save(self) -> Refusal | None:
        """Save what is waiting, or return why the database cannot take it now."""
        for game_id in list(self._unsaved):
            try:
                import_game(self._history, TERMINAL, self._latest[game_id])
            except (TryAgain, Unwritable, Unreadable) as failure:
                return failure
            except ValueError:
                print_warning(
                    Message(
                        "The server's account of this game does not add up, so it stays out of your history."
                    )
                )
            self._unsaved.remove(game_id)
        if self._retry_at is not None:
            self._retry_at = None
            print_info(Message("Your history is up to date again."))
        return None
