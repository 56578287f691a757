"""The notepad of one board, with its commands and undo."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.notes import Notes
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.service.play.notes import SavedNotes
from bullcow.terminal.io.output import print_info
from bullcow.terminal.play.typed_notes import changed_notes, is_note
from bullcow.terminal.render.score_sheet import CROSS
from bullcow.terminal.render.table import command_list

if TYPE_CHECKING:
    from bullcow.service.services import Settings

_EXPLAIN = ("notes", "note", "notepad", "help notes")
_CLEAR = ("clear", "clear notes")


def is_for_notepad(command: str) -> bool:
    return command in (*_EXPLAIN, *_CLEAR, "undo") or is_note(command)


def notepad_invitation() -> Message:
    return Message(
        'To keep notes, type "{mark_in}", "{mark_out}" or "{notes}".',
        mark_in="in 12",
        mark_out="out 3",
        notes="notes",
    )


def main_note_commands() -> dict[str, str]:
    """The few commands that a game's help has room for."""
    return {
        "in 12": Message("note that 1 and 2 are in the number"),
        "out 3": Message("note that 3 is not in it"),
        "x 2 at 1": Message("cross out 2 in the first place"),
        "notes": Message("show the notepad, and all that it can do"),
    }


class Notepad:
    def __init__(self, settings: "Settings", board: str, rules: Rules) -> None:
        # This import is late, since a piped puzzle loads no database.
        from bullcow.service.players import TERMINAL

        self.saved, self.board, self._rules = SavedNotes(settings, TERMINAL), board, rules
        self.notes = Notes()
        with suppress(Refusal):  # A game on a server must go on even if the local database fails.
            self.load()

    def load(self) -> list[Notes]:
        """Take in any changes from another terminal. Return the notes' versions, oldest first."""
        versions = self.saved.versions(self.board)
        self.notes = versions[-1]
        return versions

    def run(self, command: str, clues: Sequence[Clue]) -> None:
        """Carry out a command that `is_for_notepad`. A change is saved before it shows."""
        versions = self.load()
        if command in _EXPLAIN:
            _explain()
        elif command == "undo":
            if len(versions) == 1:
                raise Refusal(
                    "nothing_to_undo",
                    Message("Your notes have no change to undo, and a guess always stands."),
                )
            self._save(versions[:-1])
        elif command in _CLEAR:
            if self.notes.is_empty:
                raise Refusal("no_notes", Message("You have no notes to clear."))
            self._save([*versions, Notes()])
            print_info("", Message('Your notes are cleared. "{undo}" brings them back.', undo="undo"))
        else:
            guesses = [clue.guess for clue in clues]
            self.change(lambda notes: changed_notes(notes, command, self._rules, guesses))

    def change(self, changed: Callable[[Notes], Notes]) -> None:
        versions = self.load()
        if (notes := changed(self.notes)) != self.notes:
            self._save([*versions, notes])

    def _save(self, versions: list[Notes]) -> None:
        self.saved.save(self.board, versions)
        self.notes = versions[-1]


def _explain() -> None:
    commands: dict[str, str] = {
        "in 12": Message("note that 1 and 2 are in the number; they show as {marks}", marks="+1 +2"),
        "out 3": Message("note that 3 is not in it; it shows as {mark}", mark=CROSS + "3"),
        "x 2 at 1": Message('cross out 2 in the first place; "{example}" does four', example="x 12 at 2 3"),
        "x row 1": Message("cross out each digit of row 1 where it stands"),
        "in 2 at 1": Message("put 2 first, and cross out what that rules out"),
        "unmark 12": Message('remove marks; "{example}" removes a cross', example="unmark 2 at 1"),
        "clear": Message("remove all notes"),
        "undo": Message("take back the last change to the notes"),
    }
    print_info("", *command_list(commands))
