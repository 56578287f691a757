"""All that the page says of a paper game."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.coach.hints.suggestion import Suggestion, suggest
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.paper.verdict import Check, check, notes_of, who_won
from bullcow.coach.reviews.report import Review, review_report, why_no_review
from bullcow.coach.steps import Step, StepFinder
from bullcow.core.scoring import Clue, Vocabulary
from bullcow.records.reader.record import Options, Record, read_written
from bullcow.records.reader.typed_table import read_table

_MAX_COACHED_BOARDS = 4  # Coaching one board takes up to a second.


@dataclass(frozen=True, slots=True)
class BoardReport:
    check: Check
    stated_secret: str | None
    steps: list[Step]
    advice: Suggestion | None  # Only an unsolved board gets advice.
    review: Review | None  # Only a board whose scores agree gets a review.
    no_review: str | None  # why there is no review, though the scores agree


@dataclass(frozen=True, slots=True)
class PaperReport:
    boards: list[BoardReport]
    winner: str | None
    notes: list[str]
    vocabulary: Vocabulary | None  # Only a text has a vocabulary; a typed table has none.
    readings: int
    question: str | None  # what to ask, if another reading is about as likely


def report_on_text(data: bytes, options: Options) -> PaperReport:
    records, vocabulary, readings, question, *_ = read_written(data, options)
    boards = _boards(records)
    winner = who_won([board.check for board in boards])
    return PaperReport(boards, winner, notes_of(records), vocabulary, readings, question)


def report_on_table(
    table: Sequence[tuple[str | None, list[Clue], str | None]], options: Options
) -> PaperReport:
    """Each board is its player, its rows and its secret."""
    records = [read_table(*board, options) for board in table]
    boards = _boards(records)
    return PaperReport(boards, who_won([board.check for board in boards]), notes_of(records), None, 1, None)


def _boards(records: Sequence[Record]) -> list[BoardReport]:
    return [_board(record, is_coached=index < _MAX_COACHED_BOARDS) for index, record in enumerate(records)]


def _board(record: Record, *, is_coached: bool) -> BoardReport:
    rules, clues, checked = record.rules, record.clues, check(record)
    is_sound = checked.consistent and is_coached
    is_open = is_sound and not checked.is_solved
    no_review = why_no_review(clues) if is_sound else None
    evidence = Evidence(rules, clues) if is_open else None
    return BoardReport(
        check=checked,
        stated_secret=record.secret,
        steps=list(StepFinder(evidence)) if evidence else [],
        advice=suggest(evidence) if evidence else None,
        review=review_report(rules, clues) if is_sound and not no_review else None,
        no_review=no_review,
    )
