"""A heading row, and the rows under it."""

import csv
import re
from dataclasses import dataclass

from bullcow.records.labels import COUNTING, kind_of

_WORD = re.compile(r"[^\W0-9_]+")
_GUESS = re.compile(r"guess(es)?|code|number|try|attempt|ход|число|попытка")
_ROW_NUMBER = re.compile(r"#|\b(no|nr|row|turn|round|move)\b|guess (number|no)|№")
_SCORE = re.compile(r"score|result|response|answer|feedback|clue|hint|ответ")


@dataclass(frozen=True, slots=True)
class Heading:
    labels: tuple[str, ...]  # of the score's columns, in order
    delimiter: str | None = None  # where the rows can be read by column
    guess: int = 0
    columns: tuple[tuple[int, str], ...] = ()  # each of the score's, with its label if it has one
    width: int = 0

    def relabel(self, text: str) -> str | None:
        """A row as `guess : 1 bulls 2 cows`, without the other columns. None if it has too few."""
        cells = _cells(text, self.delimiter) if self.delimiter else []
        if (
            len(cells) <= min((column for column, _ in self.columns), default=len(cells))
            or len(cells) <= self.guess
        ):
            return None
        if any(re.search(r"\d", cell) for cell in cells[self.width :]):
            return None  # as when a guess holds the delimiter
        cells += [""] * self.width
        scores = [(cells[column].strip(), label) for column, label in self.columns]
        said = (f"{cell} {label}" if cell.isdecimal() else cell for cell, label in scores)
        return (
            f"{cells[self.guess]} : {' '.join(said)}"
            if cells[self.guess].strip() or any(c for c, _ in scores)
            else ""
        )


def read_heading(text: str) -> Heading | None:
    if re.search(r"\d\d", text) or re.search(r"\b\d", text):
        return None
    words = _WORD.findall(text)
    labels = tuple(word for word in words if kind_of(word) in COUNTING)
    names_guess = any(map(_GUESS.fullmatch, words))
    for delimiter in "|\t;,":
        if delimiter in text and (heading := _by_columns(_cells(text, delimiter), delimiter)):
            return heading
    # A sentence can hold these words too, but it has others.
    others = [
        w for w in words if w not in labels and not _GUESS.fullmatch(w) and not _ROW_NUMBER.fullmatch(w)
    ]
    if 0 < len(labels) <= 2 and set(others) <= ({"your", "my"} if names_guess else set()):
        return Heading(labels) if names_guess or len(labels) == 2 else None
    return None


def _by_columns(cells: list[str], delimiter: str) -> Heading | None:
    words = [_WORD.findall(cell) for cell in cells]
    short = [index for index, cell in enumerate(words) if 0 < len(cell) <= 3]
    guesses = [i for i in short if any(map(_GUESS.fullmatch, words[i])) and not _ROW_NUMBER.search(cells[i])]
    labels = {i: [word for word in words[i] if kind_of(word) in COUNTING] for i in short if i not in guesses}
    columns = [(i, found[0] if len(found) == 1 else "") for i, found in labels.items() if found]
    columns = columns or [(i, "") for i in labels if any(map(_SCORE.fullmatch, words[i]))]
    if not guesses or not columns:
        return None
    # "Attempt, Guess, …" numbers the attempts.
    guess = next((i for i in guesses if "guess" in words[i]), guesses[-1])
    every = tuple(label for found in labels.values() for label in found)
    return Heading(every, delimiter, guess, tuple(columns), len(cells))


def _cells(text: str, delimiter: str) -> list[str]:
    if delimiter == "|":
        return text.strip().removeprefix("|").split("|")
    try:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return text.split(delimiter)
