"""Reports on a written game."""

import sys
from dataclasses import asdict
from itertools import islice
from typing import BinaryIO, NamedTuple

from bullcow.coach.hints.advice import advise
from bullcow.coach.hints.facts import translatable_facts
from bullcow.coach.hints.step_json import groups_as_json, steps_as_json
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.paper.verdict import Check, check, notes_of, who_won, wrong_scores
from bullcow.coach.reviews.ratings import review_as_json
from bullcow.coach.reviews.report import why_no_review
from bullcow.coach.steps import StepFinder
from bullcow.core.errors import Refusal
from bullcow.core.message import ContextMessage, Message, sentences, with_commas
from bullcow.core.names import name_key
from bullcow.core.rules import to_json
from bullcow.core.scoring import Vocabulary, in_vocabulary
from bullcow.core.text import quote
from bullcow.records.reader.lines.text import MAX_BYTES
from bullcow.records.reader.record import Options, Record
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import (
    Paragraph,
    bold,
    is_interactive,
    print_json,
    print_result,
    print_to_stderr,
)
from bullcow.terminal.render.reports import argument_lines, numbered_step, numbers_left, print_review
from bullcow.terminal.render.score_sheet import heading
from bullcow.terminal.tools.doubts import read_asking


class Paper(NamedTuple):
    boards: list[Check]
    vocabulary: Vocabulary = "bulls-cows"


def read(
    file: BinaryIO | None, name: str | None, digits: int | None, symbols: int | None, notation: str | None
) -> Paper:
    """Read a written game from the file, or else from standard input."""
    if file is None and is_interactive():
        keys = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
        print_to_stderr(Message("Paste or type the game. Then, on a new line, press {keys}.", keys=keys))
    source = file or (sys.stdin.buffer if sys.stdin else None)
    written = read_asking(
        source.read(MAX_BYTES + 1) if source else b"", Options(name, digits, notation, symbols=symbols)
    )
    for line in notes_of(written.records):
        print_to_stderr(Paragraph(line))
    return Paper([check(record) for record in written.records], written.vocabulary)


def one_board(paper: Paper, player: str | None) -> Paper:
    """The board that `player` names, by name or number. Without `player`, it is the first."""
    names = [board.player or str(number) for number, board in enumerate(paper.boards, 1)]
    if player is None:
        if len(names) > 1:
            taken = Message("This is the first board of {names}.", names=with_commas(names))
            print_to_stderr(sentences(taken, Message("{option} chooses another.", option="--player")))
        return paper._replace(boards=paper.boards[:1])
    by_name = (board for board in paper.boards if name_key(board.player or "") == name_key(player))
    by_number = (board for number, board in enumerate(paper.boards, 1) if str(number) == player)
    if not (board := next(by_name, None) or next(by_number, None)):
        cause = Message(
            "There is no board {name}. Choose from {names}.", name=quote(player), names=with_commas(names)
        )
        raise Refusal("unknown_player", cause)
    return paper._replace(boards=[board])


def past_game(number: int) -> tuple[Paper, str]:
    """A game from the history, and a sentence on when it was played and how it ended."""
    # These imports are late, since a file needs no database.
    from bullcow.service.history.reviews import clues_to_review
    from bullcow.service.players import TERMINAL
    from bullcow.terminal.render.history import how_it_ended
    from bullcow.terminal.tools.history import open_history

    with open_history() as history:
        game = history.numbered(TERMINAL, number)
    return Paper([check(Record(game.rules, tuple(clues_to_review(game)), None, ()))]), how_it_ended(game)


def report_check(paper: Paper, as_json: bool) -> None:
    if as_json:
        boards = [to_json(board) for board in paper.boards]
        for each in boards:
            del each["secret"], each["findings"]
        print_json({key: value for key, value in boards[0].items() if key != "player"} | {"boards": boards})
        return
    for number, board in enumerate(paper.boards, 1):
        if number == 1 or board.rules != paper.boards[number - 2].rules:
            print_result(heading(board.rules))
        if len(paper.boards) > 1:
            print_result("", bold(board.player or Message("Board {number}", number=number)))
        _print_board(board, paper.vocabulary)
    if winner := who_won(paper.boards):
        print_result("", winner)


def _print_board(board: Check, vocabulary: Vocabulary) -> None:
    mark = ContextMessage("a row's score", "suspect")
    if board.corrections:
        mark = ContextMessage("a row's score", "wrong")
    suspects = set(board.suspects)
    for number, row in enumerate(board.clues, 1):
        score = translated(in_vocabulary(row.clue.score, vocabulary))
        flag = f"   <- {translated(mark)}" if number in suspects else ""
        print_result(f"{number:>3}   {bold(row.guess)}   {score}{flag}")
    print_result(*board.findings, *wrong_scores(board, vocabulary))


def report_hint(checked: Check, as_json: bool, every_step: bool = False) -> None:
    rules, clues = checked.rules, [row.clue for row in checked.clues]
    best, coming = advise(rules, clues), iter(StepFinder(Evidence(rules, clues)))
    steps = list(islice(coming, None if as_json or every_step else 1))
    if as_json:
        print_json(
            {
                "remaining": best.remaining,
                "guess": best.guess,
                "can_win": best.can_win,
                "facts": [asdict(fact) for fact in translatable_facts(rules, clues)],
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
        print_json(review_as_json(rules, clues))
        return
    if why_no_review(clues):
        print_result(*checked.findings)  # The verdict is still shown, though the review will be refused.
    print_review(rules, clues, print_result, outcome)
