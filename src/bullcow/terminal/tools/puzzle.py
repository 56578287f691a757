"""Puzzles in a terminal."""

from collections.abc import Sequence
from dataclasses import asdict

from bullcow.coach.advice import check_guess
from bullcow.coach.puzzles import Puzzle, puzzle_view, worked_solution, write_link
from bullcow.core.errors import InvalidCode
from bullcow.core.message import Message, sentences
from bullcow.core.scoring import short_form
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.lines import HELP, as_command, read_move
from bullcow.terminal.io.output import bold, is_interactive, print_info, print_json, print_result
from bullcow.terminal.render.reports import print_wrapped
from bullcow.terminal.render.score_sheet import ScoreSheet, congratulation, heading, print_refusal
from bullcow.terminal.render.vocabulary import saved_vocabulary

_HOW_TO_PLAY = Message(
    'One number fits all these rows. Type it, or "{solution}" to see how to find it.', solution="solution"
)
_NEW_PAGE = "\f"  # a form feed, for a printer


def print_puzzle_as_json(puzzle: Puzzle) -> None:
    print_json({**asdict(puzzle_view(puzzle)), "solution": puzzle.solution})


def play_puzzle(puzzle: Puzzle) -> None:
    sheet = ScoreSheet(None)
    if is_interactive():
        from bullcow.terminal.play.saving import open_services  # here, since a pipe needs no database

        with open_services() as services:
            sheet.vocabulary = saved_vocabulary(services.settings)
    command = f"bullcow puzzle --link {write_link(puzzle)}"
    come_back = Message("To come back to it: {command}", command=command)
    print_info(heading(puzzle.rules), _HOW_TO_PLAY, come_back, "")
    sheet.print_all_rows(puzzle.clues)
    while (line := read_move(Message("Answer > "))) is not None:
        if as_command(line) in ("solution", "give up"):
            _print_solution(puzzle, Message("The answer: {number}", number=bold(puzzle.solution)))
            return
        if as_command(line) in HELP or as_command(line).isalpha():
            print_info(_HOW_TO_PLAY)
        elif _check_answer(puzzle, line):
            print_result(
                sentences(congratulation(), Message("The answer is {number}.", number=puzzle.solution))
            )
            return


def _check_answer(puzzle: Puzzle, line: str) -> bool:
    """Whether it is right. If it is not, the player is told why."""
    try:
        broken = check_guess(puzzle.rules, puzzle.clues, line)
    except InvalidCode as refusal:
        print_refusal(line, refusal)
        return False
    if broken:
        print_result(
            Message(
                "{guess} breaks row {row}: that row would score {would}, not {did}.",
                guess=puzzle.rules.parse(line),
                row=broken.row,
                would=short_form(broken.would.clue.score),
                did=short_form(puzzle.clues[broken.row - 1].score),
            )
        )
    return not broken


def print_sheet(puzzles: Sequence[Puzzle]) -> None:
    print_result(heading(puzzles[0].rules))
    print_result(Message("B counts right digits in place, and C those in a wrong place."))
    for number, puzzle in enumerate(puzzles, 1):
        print_result("", Message("Puzzle {number}", number=number))
        for row, clue in enumerate(puzzle.clues, 1):
            print_result(f"{row:>3}   {clue.guess}   {translated(short_form(clue.score))}")
        print_result(f"      {'_' * puzzle.rules.digits}")
    print_result("", _NEW_PAGE + translated(Message("Solutions")))
    for number, puzzle in enumerate(puzzles, 1):
        print_result()
        _print_solution(
            puzzle, Message("Puzzle {number}: {answer}", number=number, answer=bold(puzzle.solution))
        )


def _print_solution(puzzle: Puzzle, title: str) -> None:
    print_result(title)
    print_wrapped(worked_solution(puzzle).argument, print_result)
