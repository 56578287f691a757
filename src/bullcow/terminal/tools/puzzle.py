"""Puzzles in a terminal."""

from collections.abc import Sequence
from dataclasses import asdict

from bullcow.coach.advice import check_guess
from bullcow.coach.posing import pose, worked_solution
from bullcow.coach.puzzles import Puzzle, write_link
from bullcow.core.errors import InvalidCode
from bullcow.terminal.io.lines import HELP, read_move, word_of
from bullcow.terminal.io.output import accent, interactive, note, say, say_json, strong
from bullcow.terminal.play.saving import open_services
from bullcow.terminal.render.reports import show_lines
from bullcow.terminal.render.score_sheet import Sheet, explain, heading
from bullcow.terminal.render.vocabulary import remembered

_HOW = 'One number fits all these rows. Type it, or "solution" to see how to find it.'


def print_json(puzzle: Puzzle) -> None:
    say_json({**asdict(pose(puzzle)), "solution": puzzle.solution})


def play_puzzle(puzzle: Puzzle) -> None:
    sheet = Sheet(None)
    if interactive():
        with open_services() as services:
            sheet.vocabulary = remembered(services.settings)
    note(f"{heading(puzzle.rules)}\n{_HOW}\nTo come back to it: bullcow puzzle --link {write_link(puzzle)}\n")
    sheet.reprint(puzzle.clues)
    while (line := read_move("Answer > ")) is not None:
        if word_of(line) in ("solution", "give up"):
            _show_solution(puzzle, "The answer")
            return
        if word_of(line) in HELP or word_of(line).isalpha():
            note(_HOW)
        elif _is_right(puzzle, line):
            say(f"{accent(strong('Digitally correct!'))} The answer is {puzzle.solution}.")
            return


def _is_right(puzzle: Puzzle, line: str) -> bool:
    try:
        broken = check_guess(puzzle.rules, puzzle.clues, line)
    except InvalidCode as refusal:
        explain(line, refusal)
        return False
    if broken:
        would, did = broken.would.clue.score, puzzle.clues[broken.row - 1].score
        say(f"{puzzle.rules.parse(line)} breaks row {broken.row}: that row would score {would}, not {did}.")
    return not broken


def print_sheet(puzzles: Sequence[Puzzle]) -> None:
    say(f"{heading(puzzles[0].rules)}\nB counts right digits in place, and C those in a wrong place.")
    for number, puzzle in enumerate(puzzles, 1):
        say(f"\nPuzzle {number}")
        for row, clue in enumerate(puzzle.clues, 1):
            say(f"{row:>3}   {clue.guess}   {clue.score}")
        say(f"      {'_' * puzzle.rules.digits}")
    say("\n\fSolutions")  # a printer starts a new page at the form feed
    for number, puzzle in enumerate(puzzles, 1):
        _show_solution(puzzle, f"\nPuzzle {number}")


def _show_solution(puzzle: Puzzle, title: str) -> None:
    say(f"{title}: {strong(puzzle.solution)}")
    show_lines(worked_solution(puzzle).argument, say)
