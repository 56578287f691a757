"""Reports on a written game."""

import sys
from dataclasses import asdict
from typing import BinaryIO

from bullcow.coach import advice, facts
from bullcow.coach.paper import Check, check, check_text
from bullcow.core.text import plural
from bullcow.records.reader.text import MAX_BYTES
from bullcow.terminal.io.output import remark, say, say_json, strong
from bullcow.terminal.render.reports import show_argument, show_review
from bullcow.terminal.render.score_sheet import heading


def read(file: BinaryIO, name: str | None, digits: int | None, notation: str | None) -> Check:
    checked = check_text(file.read(MAX_BYTES + 1), name, digits, notation)
    for line in checked.notes:
        remark(line)
    return checked


def past_game(number: int) -> Check:
    from bullcow.service.history.reviews import clues_to_review
    from bullcow.service.players import TERMINAL  # here, since a file needs no database
    from bullcow.terminal.tools.history import open_history

    with open_history() as history:
        game = history.numbered(TERMINAL, number)
    return check(game.rules, clues_to_review(game))


def report_check(checked: Check, as_json: bool) -> None:
    if as_json:
        say_json({key: value for key, value in asdict(checked).items() if key not in ("notes", "findings")})
    else:
        say(heading(checked.rules))
        suspects, mark = set(checked.suspects), "wrong" if checked.corrections else "suspect"
        for number, row in enumerate(checked.clues, 1):
            flag = f"   <- {mark}" if number in suspects else ""
            say(f"{number:>3}   {strong(row.guess)}   {row.clue.score}{flag}")
        say("\n".join(checked.findings))
    if not checked.consistent:
        sys.exit(1)


def report_hint(checked: Check, as_json: bool) -> None:
    if not checked.consistent:
        report_check(checked, as_json)
    rules, clues = checked.rules, [row.clue for row in checked.clues]
    best = advice.advise(rules, clues)
    if as_json:
        found = [asdict(fact) for fact in facts(rules, clues)]
        say_json({"remaining": best.remaining, "guess": best.guess, "can_win": best.can_win, "facts": found})
        return
    for lesson in advice.all_lessons(rules, clues):
        show_argument(lesson, say)
    say(f"\n{plural(best.remaining, 'number')} left. {best.text}")


def report_review(checked: Check, as_json: bool) -> None:
    if not checked.consistent:
        report_check(checked, as_json)
    rules, clues = checked.rules, [row.clue for row in checked.clues]
    if as_json:
        found = advice.look_back(rules, clues)
        say_json({"rows": list(map(asdict, found.rows)), "known_after": found.known_after, "estimated": True})
    else:
        show_review(rules, clues, say)
