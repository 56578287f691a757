"""The ways in which a text's rows could fall into boards, and which secret is each board's."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from bullcow.core.notation.tidy_text import tidy
from bullcow.core.notation.tokenizer import any_means
from bullcow.core.scoring import Clue, score_codes
from bullcow.records.reader.lines.line import as_written
from bullcow.records.reader.turns.sheet import Sheet
from bullcow.records.reader.turns.turn import Turn

_MAX_GUESSED_BOARDS = 4  # Where no name tells boards apart, at most this many are assumed.
_ROWS_THAT_SHOW_ONE_SECRET = 5


@dataclass(frozen=True, slots=True)
class Board:
    player: str | None
    rows: list[Turn]
    secret: Turn | None = None
    unsure_secret: Turn | None = None  # a stated secret that may be another board's


class Split(NamedTuple):
    boards: list[Board]
    cost: int  # Weaker evidence for a split costs more, in the units of `fit`.


def possible_splits(sheet: Sheet, clues: Mapping[Turn, Clue]) -> list[Split]:
    """Of two splits that cost the same, the earlier is likelier."""
    return [
        Split(_with_secrets(boards, sheet.secrets, clues), cost)
        for boards, cost in _splits_without_secrets(sheet, clues)
    ]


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

    pairs = {(row.speaker, row.scorer) for row in rows}
    if len(pairs) == 2 and all(
        one and other and one != other and (other, one) in pairs for one, other in pairs
    ):
        # Two people who score each other's guesses have a board each, however badly the scores fit.
        yield split(0, lambda row: row.speaker, lambda row: _name(row.speaker, sheet))
        return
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
    told = [
        each
        for each in sheet.secrets
        if (each.speaker == rows[0].scorer != rows[0].speaker if each.speaker else not each.mention)
    ]
    secret_lines = {each.line.number for each in told} if len({each.code for each in told}) > 1 else set()
    game = [rows[0]]
    for before, row in pairwise(rows):
        has_won = clues[before].score.bulls == sheet.length and row.code != before.code
        starts_again = row.row == 1 and (before.row or 0) > 1
        is_past_secret = not secret_lines.isdisjoint(range(before.line.number, row.line.number))
        if has_won or row.game != before.game or starts_again or is_past_secret:
            yield game
            game = []
        game.append(row)
    yield game


def _with_secrets(boards: list[Board], secrets: Sequence[Turn], clues: Mapping[Turn, Clue]) -> list[Board]:
    """A secret goes to the board of its owner's opponent. Only where that is open does fit decide."""
    distinct = {(each.code, each.game): each for each in secrets}.values()
    for secret in sorted(distinct, key=lambda each: not each.line.answer):
        if not (open_ := boards_open_to(secret, boards, clues)):
            continue
        wrong = {index: share_wrong(boards[index], secret.code, clues) for index in open_}
        best = min(open_, key=lambda index: (boards[index].secret is not None, wrong[index]))
        board = boards[best]
        if board.secret and (board.secret.code == secret.code or board.secret.line.answer):
            continue
        is_own = secret.speaker and secret.speaker == board.rows[0].speaker
        is_sure = len(open_) == 1 and not is_own and (board.player or secret.mention in (None, "me"))
        if not board.secret and (is_sure or secret.line.answer or wrong[best] <= 0.5):
            boards[best] = replace(board, secret=secret)
        else:
            boards[best] = replace(board, unsure_secret=secret)
    return boards


def boards_open_to(secret: Turn, boards: Sequence[Board], clues: Mapping[Turn, Clue]) -> list[int]:
    """The boards near a secret that it may belong to. Nobody guesses at their own."""
    nearest = sorted(range(len(boards)), key=lambda index: _distance(boards[index], secret))[:4]
    players = {index: tidy(boards[index].player or "") for index in nearest}
    owner = secret.mention if secret.mention in players.values() or not secret.speaker else secret.speaker
    own = [index for index in nearest if players[index] == owner]
    others = [index for index in nearest if index not in own]
    if owner == secret.speaker and secret.is_called_secret and not any_means(secret.line.tokens, "my"):
        # "So the answer was 3760" may be said by either player.
        fits = {index for index in nearest if share_wrong(boards[index], secret.code, clues) <= 0.5}
        ends_game = not others and all(boards[i].rows[-1].line.number < secret.line.number for i in own)
        if own and (secret.mention == "you" or ends_game or (fits and fits <= set(own))):
            return own
    return others


def _distance(board: Board, secret: Turn) -> int:
    ends = board.rows[0].line.number, board.rows[-1].line.number
    return max(0, min(ends) - secret.line.number, secret.line.number - max(ends))


def share_wrong(board: Board, code: str, clues: Mapping[Turn, Clue]) -> float:
    rows = [clues[row] for row in board.rows[:20]]
    return sum(score_codes(code, clue.guess) != clue.score for clue in rows) / max(1, len(rows))
