"""The coach's arguments and reviews, laid out for a terminal."""

from collections.abc import Iterable, Sequence
from math import copysign, log

from bullcow.coach.reviews.report import Review, review_report
from bullcow.coach.steps import Step
from bullcow.coach.wording.explanations import Line
from bullcow.core.message import ContextMessage, Message, Number, PluralMessage
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score, short_form
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import Paragraph, Printer, accent, bold, unbroken
from bullcow.terminal.render.score_sheet import heading
from bullcow.terminal.render.table import Column, table

_MAX_BAR_WIDTH = 30
_ROW_NUMBER = Column("right", 3, gap=0)


def indented(lines: Iterable[str]) -> list[str]:
    return [Paragraph(line, "  ", hanging=4) for line in lines]


def argument_lines(lines: Iterable[Line], indent: int = 2) -> list[str]:
    """What holds only under a "suppose" is indented further."""
    indents = ((line, indent + 4 * line.supposed) for line in lines)
    return [
        Paragraph(bold(line.text) if line.is_heading else line.text, " " * spaces, hanging=spaces + 2)
        for line, spaces in indents
    ]


def numbered_step(step: Step) -> Message:
    return Message("Step {number}: {fact}", number=step.number, fact=step.text)


def solution_lines(steps: Iterable[Step]) -> list[str]:
    """Each argument is printed under its number, by which later ones cite it."""
    lines = []
    for step in steps:
        first, *rest = step.argument
        lines += [Paragraph(first.text, f"{step.number:>3}. ", hanging=7), *argument_lines(rest, indent=5)]
    return lines


def numbers_left(count: int) -> Message:
    return PluralMessage("{count} number left.", "{count} numbers left.", count)


def print_review(rules: Rules, clues: Sequence[Clue], write: Printer, outcome: str = "") -> None:
    """`outcome` says when the game was played and how it ended, where that is known."""
    review = review_report(rules, clues)
    write(heading(rules), *([outcome] if outcome else []), "", review.well_done)
    for mistake in review.mistakes:
        command = unbroken(f"bullcow learn {mistake.lesson}")
        title = [bold(mistake.habit_title)] if mistake.habit_title else []
        write("", *title, mistake.text, *indented([Message("Practise it: {command}", command=command)]))
    write("", review.summary, "", *_guess_table(review), "")
    write(Message("* Estimates, in guesses: lost against the solver's choice, and saved by a kind answer."))
    write(Message("A test is a guess that cannot win, played to learn more."))
    write("", Message("Numbers that still fit (each step of the bar divides by the same factor):"))
    write(*_remaining_chart(review))
    if review.solution:
        write("", Message("The number could be known after row {row}:", row=review.known_after))
        write(*solution_lines(review.solution))


def _guess_table(review: Review) -> list[str]:
    text, figure = Column("left", 6), Column("right", 5)
    headings = [
        "#",
        ContextMessage("review column", "Guess"),
        ContextMessage("review column", "Score"),
        ContextMessage("review column", "Solver"),
        ContextMessage("review column", "Loss*"),
        ContextMessage("review column", "Luck*"),
    ]
    rows = (
        [
            str(number),
            bold(row.guess),
            short_form(Score(row.bulls, row.cows)),
            row.best,
            Number(row.loss, 2),
            ("+" if copysign(1, row.luck) > 0 else "") + translated(Number(row.luck, 2)),
        ]
        for number, row in enumerate(review.rows, 1)
    )
    head, *lines = table([_ROW_NUMBER, text, text, text, figure, figure], [headings, *rows])
    remarks = (Paragraph(row.remark, " " * 7, hanging=7) for row in review.rows)
    return [head, *(line for pair in zip(lines, remarks, strict=True) for line in pair)]


def _remaining_chart(review: Review) -> list[str]:
    at_start = review.rules.count

    def bar(remaining: int) -> str:
        return accent("█" * max(1, round(_MAX_BAR_WIDTH * (log(remaining) / log(at_start)))))

    counts = [at_start, *(row.after for row in review.rows)]
    rows = ([str(number or ""), Number(count), bar(count)] for number, count in enumerate(counts))
    return table([_ROW_NUMBER, Column("right", 9), Column()], rows)
