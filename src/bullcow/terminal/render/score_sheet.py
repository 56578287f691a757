"""The score sheet, printed a row at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import click

from bullcow.core.descriptions import describe, title_of
from bullcow.core.errors import Refusal
from bullcow.core.message import ContextMessage, Message, PluralMessage, sentences
from bullcow.core.notes import Notes
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score, Vocabulary, short_form
from bullcow.core.text import quote
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import (
    Paragraph,
    accent,
    bold,
    is_interactive,
    print_result,
    print_warning,
)
from bullcow.terminal.render.vocabulary import named_counts

PrintRow = Callable[[str], None]
IsPointed = Callable[[int, int, str], bool]  # It takes a row, a position and a digit.

CROSS = "×"
_PROMPT_WIDTH = 6
_RIVAL_INDENT = 24
# Marks widen a guess. Beyond these lengths it loses its spaces, and then its pegs, to leave room for the
# grid.
_MAX_SPACED_LENGTH = 6
_MAX_LENGTH_WITH_PEGS = 7


@dataclass
class ScoreSheet:
    vocabulary: Vocabulary | None  # None means the short form, `1B 1C`, which a pipe always gets.
    rows_shown: int = 0
    notes: Callable[[], Notes] = Notes  # the notes whose marks show in the guesses

    def prompt(self) -> str:
        """The prompt puts the typed guess in the column where its row will show it."""
        return f"{self.rows_shown + 1:>3} > "

    def row(self, number: int, clue: Clue, author: str = "", is_pointed: IsPointed | None = None) -> str:
        """`author` made the guess, on a shared board."""
        if not is_interactive():
            return f"{number} {clue.guess} {translated(short_form(clue.score))}"
        length, notes = len(clue.guess), self.notes()
        pegs = _pegs(clue.score) + " " * (length - clue.score.digits)
        if (notes.marked_in or notes.marked_out) and length > _MAX_LENGTH_WITH_PEGS:
            pegs = ""
        pointed = [bool(is_pointed and is_pointed(number, *cell)) for cell in enumerate(clue.guess, 1)]
        guess = _styled_guess(clue.guess, notes, pointed)
        # Each row names its numbers: a heading would scroll away, and a screen reader would not repeat it.
        return f"{number:>3}   {guess}   {self._score(clue)}   {pegs}  {translated(author)}".rstrip()

    def rival_row(self, name: str, number: int, clue: Clue) -> str:
        """A rival's row is indented, so that the player's own rows still read as one column."""
        if not is_interactive():
            return with_name(name, self.row(number, clue))
        row = Message(
            "{name}, guess {number}: {guess}  {score}",
            name=name,
            number=number,
            guess=clue.guess,
            score=click.unstyle(self._score(clue)),
        )
        return " " * _RIVAL_INDENT + translated(row)

    def rows(
        self,
        clues: Sequence[Clue],
        authors: Sequence[str] = (),
        after: int = 0,
        is_pointed: IsPointed | None = None,
    ) -> list[str]:
        names = dict(enumerate(authors, 1))
        numbered = enumerate(clues[after:], after + 1)
        return [self.row(number, clue, names.get(number, ""), is_pointed) for number, clue in numbered]

    def print_new_rows(
        self, clues: Sequence[Clue], print_row: PrintRow = print_result, authors: Sequence[str] = ()
    ) -> None:
        for row in self.rows(clues, authors, after=self.rows_shown):
            self.rows_shown += 1
            print_row(row)

    def print_all_rows(self, clues: Sequence[Clue], print_row: PrintRow = print_result) -> None:
        self.rows_shown = 0
        self.print_new_rows(clues, print_row)

    def _score(self, clue: Clue) -> str:
        if self.vocabulary is None:
            return translated(short_form(clue.score))
        width = len(str(len(clue.guess)))
        counts = named_counts(clue.score, self.vocabulary)
        return "  ".join(f"{translated(name)} {bold(f'{count:>{width}}')}" for name, count in counts)


def _styled_guess(guess: str, notes: Notes, pointed: Sequence[bool]) -> str:
    has_marks = bool(notes.marked_in or notes.marked_out)
    if not has_marks and not any(pointed):
        return bold(guess)
    digits = (marked_digit(digit, notes) if has_marks else bold(digit) for digit in guess)
    space = " " if has_marks and len(guess) <= _MAX_SPACED_LENGTH else ""
    return space.join(
        click.style(click.unstyle(digit), bold=True, reverse=True) if is_pointed else digit
        for digit, is_pointed in zip(digits, pointed, strict=True)
    )


def marked_digit(digit: str, notes: Notes) -> str:
    """The digit and its mark, two columns wide. A sign shows the mark, so that colour is never needed."""
    if digit in notes.marked_in:
        return accent(bold(f"+{digit}"))
    return f"{CROSS}{digit}" if digit in notes.marked_out else f" {bold(digit)}"


def with_name(name: str, row: str) -> Message:
    return ContextMessage("a player's row", "{name}: {row}", name=name, row=row)


def heading(rules: Rules) -> Message:
    return Message("{rules}: {description}", rules=bold(title_of(rules)), description=describe(rules))


def congratulation() -> str:
    return accent(bold(Message("Digitally correct!")))


def victory(guesses: int) -> Message:
    return sentences(
        congratulation(), PluralMessage("Solved in {count} guess.", "Solved in {count} guesses.", guesses)
    )


def print_refusal(line: str, refusal: Refusal) -> None:
    """Say why `line` was refused. It is repeated, since a terminal erased it and a pipe never showed it."""
    text = Message("{typed}: {reason}", typed=quote(line.strip(), longest=20), reason=refusal.translatable)
    indent = _PROMPT_WIDTH if is_interactive() else 0
    print_warning(Paragraph(text, " " * indent, hanging=indent))


def _pegs(score: Score) -> str:
    bulls, cows = "●" * score.bulls, "○" * score.cows
    return (accent(bulls) if bulls else "") + cows
