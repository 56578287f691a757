"""The coach's arguments and reviews, laid out for a terminal."""

import shutil
import textwrap
from collections.abc import Callable, Iterable, Sequence
from math import log

from bullcow.coach.advice import look_back
from bullcow.coach.hints import Lesson
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score
from bullcow.terminal.io.output import accent, strong, symbol
from bullcow.terminal.render.score_sheet import heading

Write = Callable[[str], None]
_BAR = 30


def show_lines(lines: Iterable[str], write: Write) -> None:
    width = max(40, min(shutil.get_terminal_size().columns, 100)) - 1
    for line in lines:
        indent = " " * (6 if line.startswith(" ") else 2)
        write(textwrap.fill(line.strip(), width, initial_indent=indent, subsequent_indent=indent + "  "))


def show_argument(lesson: Lesson, write: Write) -> None:
    write(strong(lesson.fact))
    show_lines(lesson.argument, write)


def bar(share: float) -> str:
    return accent(symbol("█", "#") * max(1, round(_BAR * share)))


def show_review(rules: Rules, clues: Sequence[Clue], write: Write) -> None:
    found, code = look_back(rules, clues), max(rules.digits, 6)
    write(f"{heading(rules)}\n\n  #  {'Guess':<{code}}  Score   {'Solver':<{code}}  Loss*  Luck*")
    for number, (row, remark) in enumerate(zip(found.rows, found.remarks, strict=True), 1):
        guess, score = strong(f"{row.guess:<{code}}"), str(Score(row.bulls, row.cows))
        write(
            f"{number:>3}  {guess}  {score:<6}  {row.best:<{code}}  "
            f"{row.loss:5.2f}  {row.luck:+5.2f}  {remark}"
        )
    write("* Estimates, in guesses: lost against the solver's choice, and saved by a kind answer.")
    write("\nNumbers that still fit (each step of the bar divides by the same factor):")
    for number, left in enumerate([rules.count, *(row.after for row in found.rows)]):
        write(f"{number or '':>3}  {left:>9,}  {bar(log(left) / log(rules.count))}")
    write(f"\n{found.summary}")
    if found.solution:
        write(f"\nThe number could be known after row {found.known_after}:")
        show_lines(found.solution.argument, write)
