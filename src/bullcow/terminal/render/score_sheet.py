"""The score sheet, printed a row at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import click

from bullcow.core.errors import Refusal
from bullcow.core.message import ContextMessage, Message, PluralMessage, sentences
from bullcow.core.rules import Rules, describe, rules_title
from bullcow.core.scoring import Clue, Score, short_form
from bullcow.core.text import quote
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.output import accent, bold, is_interactive, print_result, print_warning, symbol
from bullcow.terminal.render.vocabulary import Vocabulary, named_counts

PrintRow = Callable[[str], None]

_PROMPT_WIDTH = 6
_RIVAL_INDENT = 24


@dataclass
class ScoreSheet:
    vocabulary: Vocabulary | None  # None is the short form, `1B 1C`, which a pipe always gets
    rows_shown: int = 0

    def prompt(self) -> str:
        """It puts the typed guess in the column where its row will show it."""
        return f"{self.rows_shown + 1:>3} > "

    def row(self, number: int, clue: Clue) -> str:
        if not is_interactive():
            return f"{number} {clue.guess} {translated(short_form(clue.score))}"
        # Each row names its numbers: a heading would scroll away, and a screen reader would not repeat it.
        return f"{number:>3}   {bold(clue.guess)}   {self._score(clue)}   {_marks(clue.score)}".rstrip()

    def rival_row(self, name: str, number: int, clue: Clue) -> str:
        """Set to the right, so that the player's own rows still read as one column."""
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

    def print_new_rows(self, clues: Sequence[Clue], print_row: PrintRow = print_result) -> None:
        for clue in clues[self.rows_shown :]:
            self.rows_shown += 1
            print_row(self.row(self.rows_shown, clue))

    def print_all_rows(self, clues: Sequence[Clue], print_row: PrintRow = print_result) -> None:
        self.rows_shown = 0
        self.print_new_rows(clues, print_row)

    def _score(self, clue: Clue) -> str:
        if self.vocabulary is None:
            return translated(short_form(clue.score))
        width = len(str(len(clue.guess)))
        counts = named_counts(clue.score, self.vocabulary)
        return "  ".join(f"{translated(name)} {bold(f'{count:>{width}}')}" for name, count in counts)


def with_name(name: str, row: str) -> Message:
    return ContextMessage("a player's row", "{name}: {row}", name=name, row=row)


def heading(rules: Rules) -> Message:
    return Message("{rules}: {description}", rules=bold(rules_title(rules.name)), description=describe(rules))


def congratulation() -> str:
    return accent(bold(Message("Digitally correct!")))


def victory(guesses: int) -> Message:
    return sentences(
        congratulation(), PluralMessage("Solved in {count} guess.", "Solved in {count} guesses.", guesses)
    )


def print_refusal(line: str, refusal: Refusal) -> None:
    """Say why `line` was refused. It is repeated, since a terminal erased it and a pipe never showed it."""
    text = Message("{typed}: {reason}", typed=quote(line.strip(), longest=20), reason=refusal.message)
    print_warning(" " * (_PROMPT_WIDTH if is_interactive() else 0) + translated(text))


def _marks(score: Score) -> str:
    bulls, cows = symbol("●", "*") * score.bulls, symbol("○", "o") * score.cows
    return (accent(bulls) if bulls else "") + cows
