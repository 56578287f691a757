"""Puzzles in a terminal."""

from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING

from bullcow.coach.guess_check import check_guess
from bullcow.coach.puzzles.hints import puzzle_hint
from bullcow.coach.puzzles.levels import SheetLevel
from bullcow.coach.puzzles.puzzle import Puzzle, puzzle_view, worked_solution, write_link
from bullcow.coach.puzzles.worksheets import sheet
from bullcow.core.errors import Refusal
from bullcow.core.message import Message, PluralMessage, sentences
from bullcow.core.rules import Rules, to_json
from bullcow.core.scoring import short_form
from bullcow.service.play.notes import board_of_puzzle
from bullcow.terminal.io.lines import HELP, read_move
from bullcow.terminal.io.output import (
    bold,
    is_interactive,
    print_info,
    print_json,
    print_result,
    print_to_stderr,
    unbroken,
)
from bullcow.terminal.play.dispatch import command_named
from bullcow.terminal.play.found import claims_in_notes
from bullcow.terminal.play.notepad import Notepad, is_for_notepad, main_note_commands, notepad_invitation
from bullcow.terminal.render.board import Board
from bullcow.terminal.render.reports import solution_lines
from bullcow.terminal.render.score_sheet import ScoreSheet, congratulation, heading, print_refusal
from bullcow.terminal.render.table import command_list
from bullcow.terminal.render.vocabulary import saved_vocabulary
from bullcow.terminal.render.worksheet import Answers, print_sheet

if TYPE_CHECKING:
    from bullcow.service.services import Settings

_HOW_TO_PLAY = Message(
    'One number fits all these rows. Type it, or "{solution}" to see how to find it.', solution="solution"
)


def print_puzzle_as_json(puzzle: Puzzle) -> None:
    print_json({**to_json(puzzle_view(puzzle)), "solution": puzzle.solution})


def print_new_sheet(rules: Rules, level: SheetLevel, count: int, seed: str | None, answers: Answers) -> None:
    puzzles = sheet(rules, level, count, seed)
    print_sheet(puzzles, answers)
    if len(puzzles) < count:
        print_to_stderr(
            PluralMessage(
                "These rules have only {count} different puzzle of this level, besides the example.",
                "These rules have only {count} different puzzles of this level, besides the example.",
                len(puzzles),
            )
        )


def play_puzzle(puzzle: Puzzle) -> None:
    with ExitStack() as resources:
        _PuzzleGame(puzzle, resources).play()


class _PuzzleGame:
    def __init__(self, puzzle: Puzzle, resources: ExitStack) -> None:
        self._puzzle, self._resources = puzzle, resources
        self._steps_taken = 0
        vocabulary = saved_vocabulary(self._settings) if is_interactive() else None
        self._sheet = ScoreSheet(vocabulary, notes=lambda: self._notepad.notes)

    @cached_property
    def _settings(self) -> "Settings":
        # This import is late, since most pipes need no database.
        from bullcow.terminal.play.saving import open_services

        return self._resources.enter_context(open_services()).settings

    @cached_property
    def _notepad(self) -> Notepad:
        return Notepad(self._settings, board_of_puzzle(write_link(self._puzzle)), self._puzzle.rules)

    def play(self) -> None:
        self._print_opening()
        while (line := read_move(Message("Answer > "))) is not None:
            try:
                if self._handle(line):
                    return
            except Refusal as refusal:
                print_refusal(line, refusal)

    def _print_opening(self) -> None:
        command = unbroken(f"bullcow puzzle --link {write_link(self._puzzle)}")
        come_back = Message("To come back to it: {command}", command=command)
        invitation = [notepad_invitation()] if is_interactive() else []
        print_info(heading(self._puzzle.rules), _HOW_TO_PLAY, *invitation, come_back, "")
        print_result(*self._board(with_grid=is_interactive() and not self._notepad.notes.is_empty).lines())

    def _handle(self, line: str) -> bool:
        """Carry out the line, and return whether it ends the puzzle."""
        puzzle, command = self._puzzle, command_named(line)
        if command in ("solution", "give up"):
            print_result(Message("The answer: {number}", number=bold(puzzle.solution)))
            print_result(*solution_lines(worked_solution(puzzle)))
            return True
        if is_for_notepad(command):
            self._notepad.run(command, puzzle.clues)
            print_info("", *self._board(with_grid=True).lines())
        elif command == "board":
            print_info("", *self._board(with_grid=is_interactive()).lines())
        elif command == "hint":
            self._show_hint()
        elif command in (*HELP, "check notes") or command.isalpha():
            commands = {
                "hint": Message("show the next step"),
                "board": Message("show the rows and the notepad"),
                **main_note_commands(),
            }
            print_info(_HOW_TO_PLAY, *command_list(commands))
        elif _check_answer(puzzle, line):
            answer = Message("The answer is {number}.", number=puzzle.solution)
            print_result(sentences(congratulation(), answer))
            return True
        return False

    def _show_hint(self) -> None:
        notes = claims_in_notes(self._notepad.notes) if is_interactive() else []
        hint = puzzle_hint(self._puzzle, self._steps_taken, notes)
        if hint.step:
            self._steps_taken = hint.step.number
        print_info(*(solution_lines([hint.step]) if hint.step else [hint.look]))

    def _board(self, *, with_grid: bool) -> Board:
        notes = self._notepad.notes if with_grid else None
        return Board(self._puzzle.rules, self._sheet.rows(self._puzzle.clues), notes)


def _check_answer(puzzle: Puzzle, line: str) -> bool:
    """Whether the answer is right. If it is not, the player is told why."""
    broken = check_guess(puzzle.rules, puzzle.clues, line)
    if broken:
        print_result(
            Message(
                "{guess} breaks row {row}: that row would score {would}, not {did}.",
                guess=puzzle.rules.parse(line),
                row=broken.row,
                would=short_form(broken.would),
                did=short_form(puzzle.clues[broken.row - 1].score),
            )
        )
    return not broken
