"""The coach's arguments and reviews, laid out for a terminal."""

from collections.abc import Iterable, Sequence
from math import copysign, log

from bullcow.coach.hints import Explanation
from bullcow.coach.review_report import Review, review_report
from bullcow.core.message import ContextMessage, Message, Number, PluralMessage
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score, short_form
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import Paragraph, Printer, accent, bold, symbol
from bullcow.terminal.render.score_sheet import heading
from bullcow.terminal.render.table import Column, table

_MAX_BAR_WIDTH = 30
_ROW_NUMBER = Column("right", 3, gap=0)


def indented(lines: Iterable[str]) -> list[str]:
    """A line that starts with a space is a step under a "suppose", and is indented further."""
    indents = ((line.strip(), 6 if line.startswith(" ") else 2) for line in map(translated, lines))
    return [Paragraph(line, " " * indent, hanging=indent + 2) for line, indent in indents]


def print_lesson(explanation: Explanation, write: Printer) -> None:
    write(Paragraph(bold(explanation.fact)), *indented(explanation.argument))


def numbers_left(count: int) -> Message:
    return PluralMessage("{count} number left.", "{count} numbers left.", count)


def print_review(rules: Rules, clues: Sequence[Clue], write: Printer) -> None:
    review = review_report(rules, clues)
    write(heading(rules), "", *_guess_table(review))
    write(Message("* Estimates, in guesses: lost against the solver's choice, and saved by a kind answer."))
    write("", Message("Numbers that still fit (each step of the bar divides by the same factor):"))
    write(*_remaining_chart(review), "", review.summary)
    if review.solution:
        write("", Message("The number could be known after row {row}:", row=review.known_after))
        write(*indented(review.solution.argument))


def _guess_table(review: Review) -> list[str]:
    text, figure = Column("left", 6), Column("right", 5)
    headings = [
        "#",
        ContextMessage("review column", "Guess"),
        ContextMessage("review column", "Score"),
        ContextMessage("review column", "Solver"),
        ContextMessage("review column", "Loss*"),
        ContextMessage("review column", "Luck*"),
        "",
    ]
    rows = (
        [
            str(number),
            bold(row.guess),
            short_form(Score(row.bulls, row.cows)),
            row.best,
            Number(row.loss, 2),
            ("+" if copysign(1, row.luck) > 0 else "") + translated(Number(row.luck, 2)),
            remark,
        ]
        for number, (row, remark) in enumerate(zip(review.rows, review.remarks, strict=True), 1)
    )
    return table([_ROW_NUMBER, text, text, text, figure, figure, Column()], [headings, *rows])


def _remaining_chart(review: Review) -> list[str]:
    at_start = review.rules.count

    def bar(remaining: int) -> str:
        return accent(symbol("█", "#") * max(1, round(_MAX_BAR_WIDTH * (log(remaining) / log(at_start)))))

    counts = [at_start, *(row.after for row in review.rows)]
    rows = ([str(number or ""), Number(count), bar(count)] for number, count in enumerate(counts))
    return table([_ROW_NUMBER, Column("right", 9), Column()], rows)
