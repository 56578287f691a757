"""Rows under a heading with delimiters, rewritten as plain lines without the columns that do not matter."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from bullcow.core.message import Message
from bullcow.core.notation.counts import labels_in
from bullcow.core.notation.tidy_text import tidy
from bullcow.core.notation.tokenizer import Token, any_means, tokens_of
from bullcow.records.reader.doubts import UnplacedGap, UnreadableLine, no_guess

_DELIMITERS = "|\t;,"
_MAX_HEADING_WORDS = 6
_MAX_TITLES = 8
_MAX_COLUMNS = 40
_MAX_HEADINGS_TRIED = 500  # Any line with a comma may be a heading, and trying it is slow.
# Only these labels are respelt. The word "bulls" would make a column headed B count bulls too.
_WORD_FOR = {"placed": "order", "bulls": "exact"}


@dataclass(slots=True)
class _Board:
    guess: int  # its column
    name: str
    scores: list[tuple[int, list[str]]] = field(default_factory=list)  # each column, with its labels


class Table:
    """Follows the headings of a text, a line at a time."""

    def __init__(self) -> None:
        self._delimiter, self._above = "", ""
        self._boards: list[_Board] = []
        self._titles: list[list[Token]] = []
        self._game = ""
        self._headings_tried = 0

    def parts(self, number: int, text: str) -> Iterator[tuple[str | None, str]]:
        """The line as plain lines, each with its player. None leaves it to the line to name one."""
        above, self._above = self._above, text
        if self._read_heading(text, above):
            labels = [label for _, each in self._boards[0].scores for label in each]
            yield "", " ".join(["guess", *(_WORD_FOR.get(label, label) for label in labels)])
        elif (cells := self._row(number, text)) is None:
            yield None, text
        else:
            if (game := self._cell_under(cells, "game")) not in ("", self._game):
                self._game = game
                yield "", "game"
            for board in self._boards:
                if row := self._as_line(number, board, cells):
                    yield board.name or self._cell_under(cells, "player"), row

    def _read_heading(self, text: str, above: str) -> bool:
        if re.search(r"\d\d", text) or not (delimiter := next((d for d in _DELIMITERS if d in text), "")):
            return False
        self._headings_tried += 1
        if self._headings_tried > _MAX_HEADINGS_TRIED:
            return False
        titles = [tokens_of(cell.replace("#", " nr ")) for cell in _cells(text, delimiter)[:_MAX_COLUMNS]]
        if any(len(title) > _MAX_HEADING_WORDS or _holds_a_count(title) for title in titles):
            return False
        names, boards = _cells(above, delimiter), list[_Board]()
        guess: int | None = None
        for column, title in _guess_first(titles):
            labels = (
                [] if any_means(title, "guess", "code") and not _counts_something(title) else labels_in(title)
            )
            is_score = any_means(title, "score") and guess is not None
            if labels or is_score:
                if guess is not None:
                    boards.append(_Board(guess, _name(titles[guess], names, guess)))
                    guess = None
                if boards and (labels or not boards[-1].scores):
                    boards[-1].scores.append((column, labels))
            elif (
                title and not any_means(title, "secret", "amount") and _is_better_guess(title, titles, guess)
            ):
                guess = column
        # A sentence can have commas too, so a heading names its guesses or has two columns of counts.
        if not boards or not (
            any_means(titles[boards[0].guess], "guess", "code") or len(boards[0].scores) > 1
        ):
            return False
        for index, board in enumerate(boards, 1):
            is_told_apart = len({each.name for each in boards}) == len(boards) and board.name
            board.name = "" if len(boards) == 1 else board.name if is_told_apart else f"player {index}"
        self._delimiter, self._boards, self._titles = delimiter, boards, titles
        return True

    def _row(self, number: int, text: str) -> list[str] | None:
        """The line's cells, or None if it is not a row of the table, such as a remark or the secret."""
        if not self._boards or self._delimiter not in text:
            return None
        cells = _cells(text, self._delimiter)
        guesses = [cells[board.guess] for board in self._boards if board.guess < len(cells)]
        has_spilled = any(re.search(r"\d", cell) for cell in cells[len(self._titles) :])
        if (
            has_spilled
            or len(cells) <= self._boards[0].scores[0][0]
            or any_means(tokens_of(cells[0]), "secret")
        ):
            return None
        if any(re.search(r"\d\D?\d", guess) for guess in guesses):
            return cells
        counts = [cells[column] for column, _ in self._boards[0].scores if column < len(cells)]
        is_total = any_means(tokens_of(" ".join(cells)), "digits")
        if (
            len(counts) > 1
            and all(map(str.isdecimal, counts))
            and not (is_total or any(map(str.isdecimal, guesses)))
        ):
            raise UnreadableLine(no_guess(number))
        return None

    def _as_line(self, number: int, board: _Board, cells: list[str]) -> str:
        if board.guess >= len(cells) or not cells[board.guess]:
            return ""
        scores = [(cells[column], labels) for column, labels in board.scores if column < len(cells)]
        if len(board.scores) == len(board.scores[0][1]) == 1 and self._has_unnamed_count(board, cells):
            raise _unclear(number)
        said = [_labelled(number, cell, labels) for cell, labels in scores]
        if not any(said) and any(cell for cell, _ in scores):
            said = ["nothing"]  # The cells hold only dashes.
        row = cells[board.guess - 1] if board.guess and cells[board.guess - 1].isdecimal() else ""
        secret = self._cell_under(cells, "secret") if len(self._boards) == 1 else ""
        start = f"{row}) " if 0 < len(row) <= 2 and board is self._boards[0] else ""
        return f"{start}{cells[board.guess]} : {' '.join(said)}{f' secret {secret}' if secret else ''}"

    def _has_unnamed_count(self, board: _Board, cells: list[str]) -> bool:
        """Whether the score's other half seems to be in a column whose title is not known."""
        spare = (cell for column, cell in enumerate(cells) if board.guess < column != board.scores[0][0])
        return len(self._boards) == 1 and any(len(cell) == 1 and cell.isdecimal() for cell in spare)

    def _cell_under(self, cells: list[str], kind: str) -> str:
        used = {column for board in self._boards for column in (board.guess, *(c for c, _ in board.scores))}
        for column, (title, cell) in enumerate(zip(self._titles, cells, strict=False)):
            if column not in used and any(kind in token.kinds for token in title):
                return cell
        return ""


def turned_upright(lines: list[str]) -> list[str]:
    """A table that has its turns across and its titles down the side, with a turn to a line instead."""
    filled = [line for line in lines[: 4 * _MAX_TITLES] if re.search(r"\w", line)]
    delimiter = next((each for each in _DELIMITERS if sum(each in line for line in filled) > 1), "")
    if not delimiter or len(filled) > _MAX_TITLES or any(lines[4 * _MAX_TITLES :]):
        return lines
    rows = [_cells(line, delimiter) for line in filled if line.count(delimiter) > 1]
    titles = [tokens_of(tidy(row[0])) for row in rows]
    are_words = all(title and not any(token.is_number for token in title) for title in titles)
    has_guesses = any(all(re.fullmatch(r"\d{3,10}|", cell) for cell in row[1:]) for row in rows)
    if not (
        are_words and has_guesses and any(labels_in(title) or any_means(title, "score") for title in titles)
    ):
        return lines
    others = [line for line in filled if line.count(delimiter) <= 1]
    return [*("|".join(turn) for turn in zip_longest(*rows, fillvalue="")), *others]


def _holds_a_count(title: list[Token]) -> bool:
    """Whether a title holds a count, as "one bull" does. Its line is then a score, not a heading."""
    return any(token.value is not None for token in title) and len(title) > 1 and bool(labels_in(title))


def _counts_something(title: list[Token]) -> bool:
    """Whether a title such as "Number of bulls" heads a count, although "number" can mean a guess."""
    return any_means(title, "bulls", "cows", "right", "place") and not any_means(title, "guess")


def _guess_first(titles: list[list[Token]]) -> list[tuple[int, list[Token]]]:
    """The columns, with that of the guesses in front if there is only one."""
    columns = list(enumerate(titles))
    guesses = [
        (column, title)
        for column, title in columns
        if any_means(title, "guess") and not any_means(title, "row", "score")
    ]
    if len(guesses) == 1 and not any(
        labels_in(title) or any_means(title, "score") for title in titles[guesses[0][0] :]
    ):
        return [*guesses, *(each for each in columns if each not in guesses)]
    return columns


def _is_better_guess(title: list[Token], titles: list[list[Token]], guess: int | None) -> bool:
    """Whether this column is likelier to hold the guesses than `guess`. A tie goes to the later one."""

    def rank(each: list[Token]) -> int:
        return 0 if any_means(each, "row") else 1 + any_means(each, "guess", "code")

    return guess is None or rank(title) >= rank(titles[guess])


def _name(title: list[Token], above: list[str], column: int) -> str:
    """The player's name, from the column's own title or else from the line above."""
    own = [
        token for token in title if token.is_unknown or token.is_number or token.means("player", "my", "your")
    ]
    near = (cell for cell in (*above[column : column + 1], *above[max(0, column - 1) : column]) if cell)
    return " ".join(token.text for token in own) or next(near, "")[:40]


def _labelled(number: int, cell: str, labels: list[str]) -> str:
    if not cell.strip("-:"):
        return ""
    tokens = tokens_of(cell)
    if len(tokens) == len(labels) and all(token.value is not None for token in tokens):
        words = (_WORD_FOR.get(label, label) for label in labels)
        return " ".join(f"{token.value} {word}" for token, word in zip(tokens, words, strict=True))
    if labels and not any(token.kinds or token.is_number for token in tokens):
        raise _unclear(number)
    return cell


def _unclear(number: int) -> UnreadableLine:
    cause = Message("Line {line}: a count here does not fit the table’s heading.", line=number)
    return UnreadableLine(UnplacedGap(number, cause))


def _cells(text: str, delimiter: str) -> list[str]:
    if delimiter == "|":
        cells = text.strip().removeprefix("|").split("|")
    elif '"' in text:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    else:
        cells = text.split(delimiter)
    return [cell.strip(" *`") for cell in cells]
