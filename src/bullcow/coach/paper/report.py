"""All that the page says of a paper game."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from bullcow.coach.hints.suggestion import Suggestion, suggest
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.paper.verdict import Check, check, notes_of, who_won
from bullcow.coach.reviews.report import Review, review_report, why_no_review
from bullcow.coach.steps import Step, StepFinder
from bullcow.core.errors import Refusal
from bullcow.core.match.view import Row
from bullcow.core.scoring import Clue, Vocabulary
from bullcow.core.text import quote
from bullcow.records.reader.doubts import Doubt, Gap, half_a_score, shown, unclear_score
from bullcow.records.reader.lines.text import lines_of
from bullcow.records.reader.record import Options, Record, Written, read_written
from bullcow.records.reader.typed_table import read_table

_MAX_COACHED_BOARDS = 4  # Coaching one board takes up to a second.
_MAX_UNREAD_LINES = 50  # A text with more, and no row at all, is hardly a game.


@dataclass(frozen=True, slots=True)
class BoardAsRead:
    player: str | None
    clues: list[Row]
    secret: str | None  # None unless it was stated


@dataclass(frozen=True, slots=True)
class BoardReport:
    check: Check
    steps: list[Step]
    advice: Suggestion | None  # Only an unsolved board gets advice.
    review: Review | None  # Only a board whose scores agree gets a review.
    no_review: str | None  # why there is no review, though the scores agree


@dataclass(frozen=True, slots=True)
class PaperReport:
    tables: list[BoardAsRead]
    boards: list[BoardReport]  # empty while anything is asked, since a verdict could accuse an honest player
    winner: str | None
    notes: list[str]
    vocabulary: Vocabulary | None  # Only a text has a vocabulary; a typed table has none.
    readings: int
    question: str | None  # what to ask, if another reading is about as likely
    doubts: list[Doubt]
    gaps: list[Gap]


def report_on_text(data: bytes, options: Options) -> PaperReport:
    try:
        written = read_written(data, options._replace(asks=True))
    except Refusal as refusal:
        gaps = list(_lines_with_numbers(data, options.answers, refusal.code))
        if not 0 < len(gaps) <= _MAX_UNREAD_LINES:
            raise
        written = Written([], "bulls-cows", 1, None, [], gaps)
    return _report(written.records, written)


def _lines_with_numbers(data: bytes, left_out: Container[int], cause: str) -> Iterator[Gap]:
    """Where no row has a whole score, each line that may hold a guess becomes a row to fill in."""
    for number, line in enumerate(lines_of(data) if cause in ("no_clues", "one_count") else (), 1):
        if number not in left_out and (codes := re.findall(r"\d{3,}", line)):
            text = shown(line)
            gap = (
                half_a_score(number, None)
                if cause == "one_count"
                else unclear_score(number, quote(text), None)
            )
            yield Gap(number, text, gap.why, None, 1, codes[0][:10] if len(codes) == 1 else None, None)


def report_on_table(
    table: Sequence[tuple[str | None, list[Clue], str | None]], options: Options
) -> PaperReport:
    """Each board is its player, its rows and its secret."""
    return _report([read_table(*board, options) for board in table], None)


def _report(records: Sequence[Record], written: Written | None) -> PaperReport:
    question, doubts, gaps = (written.question, written.doubts, written.gaps) if written else (None, [], [])
    judged = [] if question or doubts or gaps else records
    boards = [_board(record, is_coached=index < _MAX_COACHED_BOARDS) for index, record in enumerate(judged)]
    return PaperReport(
        tables=[BoardAsRead(each.player, list(map(Row.of, each.clues)), each.secret) for each in records],
        boards=boards,
        winner=who_won([board.check for board in boards]),
        notes=notes_of(records),
        vocabulary=written.vocabulary if written else None,
        readings=written.readings if written else 1,
        question=question,
        doubts=doubts,
        gaps=gaps,
    )


def _board(record: Record, *, is_coached: bool) -> BoardReport:
    rules, clues, checked = record.rules, record.clues, check(record)
    is_sound = checked.consistent and is_coached
    is_open = is_sound and not checked.is_solved
    no_review = why_no_review(clues) if is_sound else None
    evidence = Evidence(rules, clues) if is_open else None
    return BoardReport(
        check=checked,
        steps=list(StepFinder(evidence)) if evidence else [],
        advice=suggest(evidence) if evidence else None,
        review=review_report(rules, clues) if is_sound and not no_review else None,
        no_review=no_review,
    )
