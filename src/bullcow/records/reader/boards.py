"""The ways in which a text's rows could fall into boards, and which secret is each board's."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.scoring import Clue, score_codes
from bullcow.records.reader.sheet import Sheet
from bullcow.records.reader.speaker_lines import as_written, unreadable
from bullcow.records.reader.turns import Turn

_MAX_GUESSED_BOARDS = 4  # Where no name tells boards apart, at most this many are assumed.
_ROWS_THAT_SHOW_ONE_SECRET = 5


@dataclass(frozen=True, slots=True)
class Board:
    player: str | None
    rows: list[Turn]
    secret: Turn | None = None


class Split(NamedTuple):
    boards: list[Board]
    cost: int  # Weaker evidence for a split costs more, in the units of `fit`.


def possible_splits(sheet: Sheet, clues: Mapping[Turn, Clue]) -> list[Split]:
    """The splits that give no board two secrets. Of two that cost the same, the earlier is likelier."""
    splits, refusals = [], []
    for boards, cost in _splits_without_secrets(sheet, clues):
        try:
            splits.append(Split(_with_secrets(boards, sheet.secrets, clues), cost))
        except Refusal as refusal:
            refusals.append(refusal)
    if not splits:
        raise refusals[0]
    return splits


def _splits_without_secrets(sheet: Sheet, clues: Mapping[Turn, Clue]) -> Iterator[Split]:
    rows = sheet.rows

    def split(cost: int, key: Callable[[Turn], object], name: Callable[[Turn], str | None]) -> Split:
        groups: dict[object, list[Turn]] = {}
        for row in rows:
            groups.setdefault(key(row), []).append(row)
        boards = [
            Board(name(part[0]), part) for group in groups.values() for part in _games(group, sheet, clues)
        ]
        boards.sort(key=lambda board: (min(row.line.number for row in board.rows), board.rows[0].column))
        return Split(boards, cost + len(boards))

    if _tells_apart([row.speaker for row in rows], limit=max(2, len(rows) // 2)):
        # A team on one board looks the same, so enough rows that fit one secret outweigh the names.
        is_sure = len(rows) < _ROWS_THAT_SHOW_ONE_SECRET or any(row.scorer != row.speaker for row in rows)
        is_sure &= {row.scorer for row in rows} <= {row.speaker for row in rows}
        yield split(-2 * is_sure, lambda row: row.speaker, lambda row: _name(row.speaker, sheet))
    if _tells_apart([row.mention for row in rows], limit=min(_MAX_GUESSED_BOARDS, max(2, len(rows) // 2))):
        is_sure = {row.mention for row in rows} <= sheet.found.names_over_rows
        yield split(-2 * is_sure, lambda row: row.mention, lambda row: _name(row.mention, sheet))
    speakers = {row.speaker for row in rows}
    only = _name(speakers.pop(), sheet) if len(speakers) == 1 else None
    yield split(0, lambda _: None, lambda _: only)
    if sum(row.column == 1 for row in rows) > 1 and max(row.column for row in rows) < _MAX_GUESSED_BOARDS:
        names = sheet.found.names_above
        is_named = len(names) == len({row.column for row in rows}) > max(row.column for row in rows)
        yield split(
            0, lambda row: row.column, lambda row: names[row.column].capitalize() if is_named else None
        )
    sizes = Counter(row.paragraph for row in rows).values()
    if 1 < len(sizes) <= _MAX_GUESSED_BOARDS and min(sizes) > 1:
        yield split(2, lambda row: row.paragraph, lambda _: None)


def _tells_apart(names: Sequence[str | None], limit: int) -> bool:
    return None not in names and 2 <= len(set(names)) <= limit


def _name(name: str | None, sheet: Sheet) -> str | None:
    return name and as_written(name, sheet.lines[:200])


def _games(rows: list[Turn], sheet: Sheet, clues: Mapping[Turn, Clue]) -> Iterator[list[Turn]]:
    """One player's rows, cut where a game ends: at a win, a heading, a new first row, or another secret."""
    numbers = [row.row for row in rows]
    if len(rows) > 1 and all(a is not None and b == a - 1 for a, b in pairwise(numbers)):
        rows = rows[::-1]  # The text lists the newest row first.
    plain = [each for each in sheet.secrets if not (each.mention or each.speaker)]
    codes = {each.code for each in plain}
    secret_lines = {each.line.number for each in plain} if len(codes) > 1 else set()
    game = [rows[0]]
    for before, row in pairwise(rows):
        has_won = clues[before].score.bulls == sheet.length and (not codes or before.code in codes)
        starts_again = row.row == 1 and (before.row or 0) > 1
        is_past_secret = not secret_lines.isdisjoint(range(before.line.number, row.line.number))
        if (has_won and row.code != before.code) or row.game != before.game or starts_again or is_past_secret:
            yield game
            game = []
        game.append(row)
    yield game


def _with_secrets(boards: list[Board], secrets: Sequence[Turn], clues: Mapping[Turn, Clue]) -> list[Board]:
    """A secret goes to the board that it fits best, of those near it. Nobody guesses at their own."""
    for secret in {(each.code, each.game): each for each in secrets}.values():
        owner = secret.speaker if secret.mention in (None, "me") and secret.speaker else secret.mention
        nearest = sorted(range(len(boards)), key=lambda index: _distance(boards[index], secret))[:4]
        open_ = [i for i in nearest if not (owner and (boards[i].player or "").casefold() == owner)]
        if not open_:
            continue
        wrong = {index: _share_wrong(boards[index], secret.code, clues) for index in open_}
        best = min(open_, key=lambda index: (boards[index].secret is not None, wrong[index]))
        board = boards[best]
        is_anothers = (owner or len(boards) > 1) and wrong[best] > 0.5 and len(board.rows) > 1
        if is_anothers or (board.secret and board.secret.code == secret.code):
            continue
        if board.secret:
            raise unreadable(
                Message(
                    "Line {line}: line {other} states another secret for the same rows.",
                    line=secret.line.number,
                    other=board.secret.line.number,
                )
            )
        boards[best] = replace(board, secret=secret)
    return boards


def _distance(board: Board, secret: Turn) -> int:
    ends = board.rows[0].line.number, board.rows[-1].line.number
    return max(0, min(ends) - secret.line.number, secret.line.number - max(ends))


def _share_wrong(board: Board, code: str, clues: Mapping[Turn, Clue]) -> float:
    rows = [clues[row] for row in board.rows[:20]]
    return sum(score_codes(code, clue.guess) != clue.score for clue in rows) / max(1, len(rows))
