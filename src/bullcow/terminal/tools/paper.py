"""Reports on a written game."""

from dataclasses import asdict
from itertools import islice
from typing import BinaryIO

from bullcow.coach import advice, facts
from bullcow.coach.paper import Check, check, check_text
from bullcow.coach.reasoning import Reasoning
from bullcow.coach.review_report import review_report
from bullcow.coach.step_json import groups_as_json, steps_as_json
from bullcow.coach.steps import Steps
from bullcow.core.message import ContextMessage, Message, sentences
from bullcow.core.scoring import short_form
from bullcow.records.reader.text import MAX_BYTES
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import Paragraph, bold, print_json, print_result, print_to_stderr
from bullcow.terminal.render.reports import argument_lines, numbered_step, numbers_left, print_review
from bullcow.terminal.render.score_sheet import heading


def read(file: BinaryIO, name: str | None, digits: int | None, notation: str | None) -> Check:
    checked = check_text(file.read(MAX_BYTES + 1), name, digits, notation)
    for line in checked.notes:
        print_to_stderr(Paragraph(line))
    return checked


def past_game(number: int) -> tuple[Check, str]:
    """With when it was played, and how it ended."""
    # Imported here, since a file needs no database.
    from bullcow.service.history.reviews import clues_to_review
    from bullcow.service.players import TERMINAL
    from bullcow.terminal.render.history import how_it_ended
    from bullcow.terminal.tools.history import open_history

    with open_history() as history:
        game = history.numbered(TERMINAL, number)
    return check(game.rules, clues_to_review(game)), how_it_ended(game)


def report_check(checked: Check, as_json: bool) -> None:
    if as_json:
        print_json({key: value for key, value in asdict(checked).items() if key not in ("notes", "findings")})
    else:
        print_result(heading(checked.rules))
        mark = (
            ContextMessage("a row's score", "wrong")
            if checked.corrections
            else ContextMessage("a row's score", "suspect")
        )
        suspects = set(checked.suspects)
        for number, row in enumerate(checked.clues, 1):
            flag = f"   <- {translated(mark)}" if number in suspects else ""
            print_result(f"{number:>3}   {bold(row.guess)}   {translated(short_form(row.clue.score))}{flag}")
        print_result(*checked.findings)


def report_hint(checked: Check, as_json: bool, every_step: bool = False) -> None:
    rules, clues = checked.rules, [row.clue for row in checked.clues]
    best, coming = advice.advise(rules, clues), iter(Steps(Reasoning(rules, clues)))
    steps = list(islice(coming, None if as_json or every_step else 1))
    if as_json:
        print_json(
            {
                "remaining": best.remaining,
                "guess": best.guess,
                "can_win": best.can_win,
                "facts": [asdict(fact) for fact in facts(rules, clues)],
                "steps": steps_as_json(steps),
                "groups": groups_as_json(steps),
            }
        )
        return
    for step in steps:
        print_result(Paragraph(bold(numbered_step(step) if every_step else step.text)))
        print_result(*argument_lines(step.argument), "")
    if not steps:
        print_result(Message("Nothing new is certain."))
    print_result(sentences(numbers_left(best.remaining), best.text))
    if next(coming, None):
        print_to_stderr(Message("More follows from these rows: {option} gives every step.", option="--all"))


def report_review(checked: Check, as_json: bool, outcome: str = "") -> None:
    rules, clues = checked.rules, [row.clue for row in checked.clues]
    if as_json:
        found = review_report(rules, clues)
        print_json(
            {"rows": list(map(asdict, found.rows)), "known_after": found.known_after, "estimated": True}
        )
    else:
        print_review(rules, clues, print_result, outcome)
