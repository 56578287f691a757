"""A heading row, and the rows under it."""

import csv
import re
from dataclasses import dataclass

from bullcow.records.reader.labels import COUNTING, NUMBER_WORDS, kind_of
from bullcow.records.reader.line import UnclearScore

_WORD = re.compile(r"[^\W0-9_]+")
_GUESS = re.compile(r"guess(es)?|code|number|try|attempt|ход|число|попытка")
_ROW_NUMBER = re.compile(r"#|\b(no|nr|row|turn|round|move)\b|guess (number|no)|№")
_SCORE = re.compile(r"score|result|response|answer|feedback|clue|hint|ответ")


@dataclass(frozen=True, slots=True)
class Heading:
    labels: tuple[str, ...]  # of the score's columns, in order
    delimiter: str | None = None  # where the rows can be read by column
    guess: int = 0
    columns: tuple[tuple[int, str], ...] = ()  # the score's columns, each with its label if it has one
    width: int = 0
    secret: int | None = None

    def relabel(self, text: str) -> str:
        """A row as `guess : 1 bulls 2 cows`, without the other columns; as it is, if it does not fit them."""
        cells = [cell.strip() for cell in _cells(text, self.delimiter)] if self.delimiter else []
        if len(cells) <= max(self.guess, min((column for column, _ in self.columns), default=0)):
            return text
        if any(re.search(r"\d", cell) for cell in cells[self.width :]):
            return text  # as when a guess holds the delimiter
        columns = [(column, label) for column, label in self.columns if column < len(cells)]
        used = {self.guess, *(column for column, _ in columns)}
        spare = (cell for column, cell in enumerate(cells) if column > self.guess and column not in used)
        if len(self.labels) == 1 and any(len(cell) == 1 and cell.isdecimal() for cell in spare):
            raise UnclearScore  # the score's other half, under a name that is not known
        said = " ".join(_labelled(cells[column], label, cells[self.guess]) for column, label in columns)
        stated = cells[self.secret] if self.secret is not None and self.secret < len(cells) else ""
        secret = f" secret {stated}" if stated else ""
        return f"{cells[self.guess]} : {said}{secret}"


def _labelled(cell: str, label: str, guess: str) -> str:
    if not label or not cell.strip("-:"):
        return "" if label else cell
    if (count := NUMBER_WORDS.get(cell, cell)).isdecimal():
        return f"{count} {label}"
    if re.search(r"\d", guess) and not re.search(r"\d", cell):
        raise UnclearScore
    return cell


def read_heading(text: str) -> Heading | None:
    if re.search(r"\d\d", text) or re.search(r"\b\d", text):
        return None
    words = _WORD.findall(text)
    labels = tuple(word for word in words if kind_of(word) in COUNTING)
    names_guess = any(map(_GUESS.fullmatch, words))
    for delimiter in "|\t;,":
        if delimiter in text and (heading := _by_columns(_cells(text, delimiter), delimiter)):
            return heading
    # A sentence can hold these words too, so a heading must have no others.
    others = [
        w for w in words if w not in labels and not _GUESS.fullmatch(w) and not _ROW_NUMBER.fullmatch(w)
    ]
    if 0 < len(labels) <= 2 and set(others) <= ({"your", "my"} if names_guess else set()):
        return Heading(labels) if names_guess or len(labels) == 2 else None
    return None


def _by_columns(cells: list[str], delimiter: str) -> Heading | None:
    words = [_WORD.findall(cell) for cell in cells]
    short = [index for index, cell in enumerate(words) if 0 < len(cell) <= 3]
    guesses = {i for i in short if any(map(_GUESS.fullmatch, words[i])) and not _ROW_NUMBER.search(cells[i])}
    labels = {i: [word for word in words[i] if kind_of(word) in COUNTING] for i in short if i not in guesses}
    columns = [(i, found[0] if len(found) == 1 else "") for i, found in labels.items() if found]
    columns = columns or [(i, "") for i in labels if any(map(_SCORE.fullmatch, words[i]))]
    if not guesses or not columns:
        return None
    # "Attempt, Guess, …" numbers the attempts.
    guess = min((i for i in guesses if "guess" in words[i]), default=max(guesses))
    secret = next((i for i in short if words[i] == ["secret"]), None)
    every = tuple(label for found in labels.values() for label in found)
    return Heading(every, delimiter, guess, tuple(columns), len(cells), secret)


def _cells(text: str, delimiter: str) -> list[str]:
    if delimiter == "|":
        return text.strip().removeprefix("|").split("|")
    try:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return text.split(delimiter)
