"""The play loop of every match, here or on a server: read a line, carry it out, show what changed."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Generic, TypeVar

from bullcow.core.errors import Refusal
from bullcow.core.match.view import View, You
from bullcow.core.message import Message, sentences
from bullcow.core.scoring import Clue, Vocabulary, order_is_enough
from bullcow.service.play.notes import board_in_match
from bullcow.service.services import Settings
from bullcow.terminal.io.console import PromptCancelled, open_console
from bullcow.terminal.io.lines import HELP, QUIT, as_command
from bullcow.terminal.io.output import bold, is_interactive, print_info, print_result
from bullcow.terminal.play.dispatch import Command, help_entries, run_command
from bullcow.terminal.play.notepad import Notepad, is_for_notepad, main_note_commands
from bullcow.terminal.play.transport import Transport
from bullcow.terminal.render.board import Board
from bullcow.terminal.render.score_sheet import IsPointed, PrintRow, ScoreSheet, heading, victory
from bullcow.terminal.render.table import command_list
from bullcow.terminal.render.vocabulary import (
    legend,
    save_vocabulary,
    saved_vocabulary,
    vocabulary_named,
)

SomeTransport = TypeVar("SomeTransport", bound=Transport)


class Session(ABC, Generic[SomeTransport]):
    """A player at one seat: their latest view, their score sheet and notepad, and their commands.

    Each kind of game adds its commands, and says what happens between one line and the next.
    """

    def __init__(self, transport: SomeTransport, view: View, settings: Settings) -> None:
        self.transport = transport
        self.view = view
        self._settings = settings
        self._console = open_console()
        self._sheet = ScoreSheet(saved_vocabulary(settings), notes=lambda: self._notepad.notes)
        self._last_notepad: Notepad | None = None
        self._prefilled = ""  # what the next prompt starts with
        self._commands = {
            "give up": Command(
                Message("stop guessing and see the secret (Das Quitten Switchen)"), self._give_up
            ),
            "board": Command(
                Message('show the guesses and the notepad (also "{history}")', history="history"),
                self._print_board,
            ),
        }

    @property
    def you(self) -> You:
        assert self.view.you is not None, "a session keeps only views that have its seat"
        return self.view.you

    @property
    def clues(self) -> list[Clue]:
        return [row.clue for row in self.you.clues]

    @property
    def _authors(self) -> list[str]:
        """The name of whoever made each row, if the board is shared."""
        return []

    @property
    def _notepad(self) -> Notepad:
        """The notepad of the board in view, which changes with the round and, at one keyboard, the seat."""
        board = board_in_match(self.view.id, self.view.round, self.you.seat)
        if self._last_notepad is None or self._last_notepad.board != board:
            self._last_notepad = Notepad(self._settings, board, self.view.rules)
        return self._last_notepad

    def play(self) -> bool:
        """Read lines until there is nothing more to do (True), or the player leaves a prompt (False)."""
        self._print_opening()
        while self._prepare_for_line():
            text, self._prefilled = self._prefilled, ""
            still_wanted = partial(self._still_wants_line, self.view.round)
            try:
                line = self._console.read(self._prompt, still_wanted, text=text)
            except PromptCancelled:
                continue
            if line is None or as_command(line) in QUIT:
                return False
            try:
                self._handle(line)
            except Refusal as refusal:
                self._handle_refusal(line, refusal)
        return True

    def update(self, view: View) -> None:
        """Take a newer view, and show what has changed."""
        before, self.view = self.view, view
        self._print_changes(before, self._print_played_row)

    @abstractmethod
    def _print_opening(self) -> None:
        """Show the round so far."""

    @abstractmethod
    def _prepare_for_line(self) -> bool:
        """Do all that comes before the player's next line. False if no more lines are to be read."""

    @abstractmethod
    def _handle_refusal(self, line: str, refusal: Refusal) -> None:
        """Explain the refusal, or raise it if play cannot go on."""

    def _prompt(self) -> str:
        return self._sheet.prompt()

    def _still_wants_line(self, asked_in_round: int) -> bool:
        """Whether to keep the prompt open after a new view has arrived, which only a server can cause."""
        return True

    def _handle(self, line: str) -> None:
        command = as_command(line)
        if command in HELP:
            self._print_help()
        elif vocabulary := vocabulary_named(command):
            self._switch_vocabulary(vocabulary)
        elif is_for_notepad(command):
            self._notepad.run(command, self.clues)
            print_info()
            self._print_rows(with_empty_grid=True)
        elif command and not run_command(self._commands, line):
            self._guess(line)

    def _guess(self, text: str) -> None:
        self.update(self.transport.guess(self.view.round, len(self.clues) + 1, text))

    def _give_up(self) -> None:
        self.update(self.transport.give_up(self.view.round))

    def _switch_vocabulary(self, vocabulary: Vocabulary) -> None:
        save_vocabulary(self._settings, vocabulary)
        self._sheet.vocabulary = vocabulary
        print_info("", legend(vocabulary), "")
        self._print_rows()

    def _print_changes(self, before: View, print_row: PrintRow) -> None:
        self._sheet.print_new_rows(self.clues, print_row, self._authors)
        if before.you and before.you.status == "playing":
            self._print_ending()
        self._print_others(before)

    def _print_played_row(self, row: str) -> None:
        print_result(row)

    def _print_others(self, before: View) -> None:
        """Show what the other players have done since `before`. A solo game has nothing to show."""

    def _print_ending(self) -> None:
        """Say how the player's own board ended, if it has."""
        you = self.you
        if you.status == "playing":
            return
        print_info()
        if you.status == "solved":
            print_result(sentences(victory(len(you.clues)), Message("With hints.") if you.hinted else None))
        elif you.secret:
            print_result(Message("The secret was {secret}.", secret=bold(you.secret)))
        else:
            print_result(Message("You gave up. The secret is shown when the round ends."))

    def _print_board(self) -> None:
        print_info("", heading(self.view.rules), "")
        self._print_rows(with_empty_grid=is_interactive() and self.you.can_guess)

    def _print_rows(self, *, with_empty_grid: bool = False) -> None:
        self._sheet.rows_shown = len(self.clues)
        if lines := self._board(with_empty_grid=with_empty_grid).lines():
            print_info(*lines)

    def _board(self, *, with_empty_grid: bool = False, is_pointed: IsPointed | None = None) -> Board:
        notes = self._notepad.notes
        rows = self._sheet.rows(self.clues, self._authors, is_pointed=is_pointed)
        return Board(self.view.rules, rows, notes if with_empty_grid or not notes.is_empty else None)

    def _print_help(self) -> None:
        print_info("", heading(self.view.rules), legend(self._sheet.vocabulary))
        if order_is_enough(self.view.rules):
            print_info(
                Message(
                    "Every digit is there, so only the order tells. A guess with nothing in place "
                    "is useful: it rules out one digit at every position."
                )
            )
        entries = help_entries(self._commands) | main_note_commands()
        entries |= {
            "digits": Message("show scores as Digits / Order"),
            "bulls": Message("show scores as Bulls / Cows"),
            "quit": Message("leave without ending the game (also Ctrl-C or Ctrl-D)"),
        }
        print_info("", Message("Type a guess, then Enter or Tab. A refused guess costs nothing. Or type:"))
        print_info(*command_list(entries), "")
