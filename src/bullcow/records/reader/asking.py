"""The doubts and the gaps of a reading, each in its place in the table."""

from collections.abc import Iterator
from contextlib import suppress

from bullcow.core.notation.label_meanings import CountsDisagree, score_from
from bullcow.core.scoring import Score
from bullcow.records.reader.doubts import (
    Doubt,
    Gap,
    Question,
    UnplacedGap,
    question_of_reply,
    question_of_secret,
    shown,
)
from bullcow.records.reader.lines.line import Line
from bullcow.records.reader.readings.boards import Board, boards_open_to, share_wrong
from bullcow.records.reader.readings.ranking import Reading
from bullcow.records.reader.turns.context_words import acknowledges
from bullcow.records.reader.turns.leftovers import MAX_NOTES
from bullcow.records.reader.turns.sheet import Sheet
from bullcow.records.reader.turns.turn import Turn


def doubts_of(sheet: Sheet, reading: Reading) -> list[Doubt]:
    """A line is asked about once, and only if its meaning could change the verdict."""
    doubts = dict[int, Doubt]()
    for question, board, row in _questions(sheet, reading):
        line = _line(sheet, question.line)
        if not line.answer:
            doubt = Doubt(line.number, shown(line.written), question.text, question.choices, board, row)
            doubts.setdefault(line.number, doubt)
    return sorted(doubts.values(), key=lambda doubt: doubt.line)


def gap_of(gap: UnplacedGap, sheet: Sheet, reading: Reading | None) -> Gap:
    line = _line(sheet, gap.line)
    if not reading:
        return Gap(gap.line, shown(line.written), gap.why, None, 1, gap.guess, None)
    turns = (turn for turn in reversed(sheet.found.turns) if turn.code == gap.guess)
    turn = next((turn for turn in turns if turn.line.number <= gap.line), None)
    board = _board_of(turn, line, reading.boards)
    row = 1 + sum(
        each.line.number <= (turn.line if turn else line).number for each in reading.boards[board].rows
    )
    score = None
    if gap.counts:
        with suppress(CountsDisagree, KeyError):
            score = Score(*score_from(gap.counts, reading.meaning.kinds, sheet.length, order_is_enough=False))
    return Gap(gap.line, shown(line.written), gap.why, board, row, gap.guess, score)


def _questions(sheet: Sheet, reading: Reading) -> Iterator[tuple[Question, int, int]]:
    boards = reading.boards
    for question in sheet.found.questions[:MAX_NOTES]:
        places = [
            (row.line.number, index, number)
            for index, board in enumerate(boards)
            for number, row in enumerate(board.rows, 1)
            if row.code == question.guess and row.line.number <= question.line
        ]
        if places:
            _, index, number = max(places)
            if question.choices[0].value != "win" or not _shows_win(boards[index], number, reading):
                yield question, index, number
    for index, board in enumerate(boards):
        if secret := board.unsure_secret:
            yield question_of_secret(secret.line.number, secret.code), index, len(board.rows)
    for turn in sheet.found.left_out[-MAX_NOTES:]:
        yield from _questions_of_left_out(turn, sheet, reading)


def _shows_win(board: Board, number: int, reading: Reading) -> bool:
    """Whether the stated secret, or else every other row, bears out a word for a win."""
    row = board.rows[number - 1]
    if board.secret:
        return board.secret.code == row.code
    if row.is_interrupted or (row.reply and acknowledges(row.reply)):
        return False
    return number == len(board.rows) > 2 and not share_wrong(board, row.code, reading.clues)


def _questions_of_left_out(turn: Turn, sheet: Sheet, reading: Reading) -> Iterator[tuple[Question, int, int]]:
    """A code without a score may be a last guess whose answer was not understood, or a secret."""

    def is_open(board: Board) -> bool:
        return not board.secret and reading.clues[board.rows[-1]].score.bulls != sheet.length

    own = _board_of(turn, turn.line, reading.boards)
    board = reading.boards[own]
    is_last_guess = board.rows[-1].speaker == turn.speaker and board.rows[-1].line.number < turn.line.number
    if (
        turn.reply
        and is_last_guess
        and is_open(board)
        and share_wrong(board, turn.code, reading.clues) <= 0.5
    ):
        yield question_of_reply(turn.reply.number, turn.code, "win", "nothing"), own, len(board.rows)
    is_set_off = turn.line.follows_gap and not board.rows[-1].line.follows_gap and is_last_guess
    if not (turn.speaker or turn.is_in_talk or is_set_off):
        return
    for index in boards_open_to(turn, reading.boards, reading.clues):
        board = reading.boards[index]
        wrong = share_wrong(board, turn.code, reading.clues)
        if is_open(board) and (wrong or sheet.found.gaps) and (wrong <= 0.5 or not turn.is_in_talk):
            yield question_of_secret(turn.line.number, turn.code), index, len(board.rows)


def _board_of(turn: Turn | None, line: Line, boards: list[Board]) -> int:
    """The guesser's board that is nearest to the line. A line with no guess is its speaker's score."""

    def distance(board: Board) -> tuple[bool, int]:
        first = board.rows[0]
        if not turn:
            is_own = first.scorer == line.speaker
        else:
            is_own = first.speaker == turn.speaker and bool(turn.speaker or first.mention == turn.mention)
        return not is_own, min(abs(row.line.number - line.number) for row in board.rows)

    return min(range(len(boards)), key=lambda index: distance(boards[index]))


def _line(sheet: Sheet, number: int) -> Line:
    return next(line for line in sheet.lines if line.number == number)
