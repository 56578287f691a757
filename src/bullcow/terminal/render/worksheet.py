"""A sheet of puzzles as text to print."""

from collections.abc import Sequence
from typing import Literal

from bullcow.coach.puzzles.puzzle import Puzzle, worked_solution
from bullcow.coach.puzzles.worksheets import example
from bullcow.core.message import Message
from bullcow.core.notes import Notes
from bullcow.core.scoring import short_form
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import bold, print_result
from bullcow.terminal.render.board import notepad_grid
from bullcow.terminal.render.reports import solution_lines
from bullcow.terminal.render.score_sheet import heading

Answers = Literal["none", "key", "solutions"]

_NEW_PAGE = "\f"  # a form feed, for a printer


def print_sheet(puzzles: Sequence[Puzzle], answers: Answers) -> None:
    rules = puzzles[0].rules
    print_result(Message("Name: {line}", line="_" * 30), "", heading(rules))
    print_result(Message("B counts right digits in place, and C those in a wrong place."))
    print_result(Message("Find the one number that fits all the rows. Use the grid to cross digits out."))
    shown = example(rules)
    print_result("", Message("An example"), *_rows(shown), *solution_lines(worked_solution(shown)))
    print_result(Message("The answer is {number}.", number=shown.solution))
    for number, puzzle in enumerate(puzzles, 1):
        print_result(
            "", Message("Puzzle {number}", number=number), *_rows(puzzle), f"      {'_' * rules.digits}"
        )
        print_result("", *(f"   {line}" for line in notepad_grid(rules, Notes(), gap=1)[1:]))
    if answers == "key":
        key = "   ".join(f"{number}: {puzzle.solution}" for number, puzzle in enumerate(puzzles, 1))
        print_result("", _NEW_PAGE + translated(Message("Answer key")), key)
    elif answers == "solutions":
        print_result("", _NEW_PAGE + translated(Message("Solutions")))
        for number, puzzle in enumerate(puzzles, 1):
            title = Message("Puzzle {number}: {answer}", number=number, answer=bold(puzzle.solution))
            print_result("", title, *solution_lines(worked_solution(puzzle)))


def _rows(puzzle: Puzzle) -> list[str]:
    numbered = enumerate(puzzle.clues, 1)
    return [f"{row:>3}   {clue.guess}   {translated(short_form(clue.score))}" for row, clue in numbered]
