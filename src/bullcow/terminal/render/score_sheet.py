"""The score sheet, printed a row at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import click

from bullcow.core.errors import Refusal
from bullcow.core.rules import Rules, describe
from bullcow.core.scoring import Clue, Score
from bullcow.core.text import plural, quote
from bullcow.terminal.io.output import accent, interactive, say, strong, symbol, warn
from bullcow.terminal.render.vocabulary import Vocabulary, counts


@dataclass
class Sheet:
    vocabulary: Vocabulary | None  # None is the short form, `1B 1C`, which a pipe always gets
    shown: int = 0  # rows printed so far

    def prompt(self) -> str:
        """Sets the typed guess where its row will show it."""
        return f"{self.shown + 1:>3} > "

    def row(self, number: int, clue: Clue) -> str:
        if not interactive():
            return f"{number} {clue.guess} {clue.score}"
        # Each row names its numbers: a heading would scroll away, and a screen reader would not repeat it.
        return f"{number:>3}   {strong(clue.guess)}   {self._score(clue)}   {_marks(clue.score)}".rstrip()

    def rival_row(self, name: str, number: int, clue: Clue) -> str:
        """Set to the right, so that the player's own rows still read as one column."""
        if not interactive():
            return f"{name}: {self.row(number, clue)}"
        return f"{' ' * 24}{name}, guess {number}: {clue.guess}  {click.unstyle(self._score(clue))}"

    def catch_up(self, clues: Sequence[Clue], write: Callable[[str], None] = say) -> None:
        """Print the rows that have not been printed yet."""
        for clue in clues[self.shown :]:
            self.shown += 1
            write(self.row(self.shown, clue))

    def reprint(self, clues: Sequence[Clue], write: Callable[[str], None] = say) -> None:
        self.shown = 0
        self.catch_up(clues, write)

    def _score(self, clue: Clue) -> str:
        if self.vocabulary is None:
            return str(clue.score)
        width = len(str(len(clue.guess)))
        named = counts(clue.score, self.vocabulary).items()
        return "  ".join(f"{name} {strong(f'{count:>{width}}')}" for name, count in named)


def heading(rules: Rules) -> str:
    return f"{strong(rules.name.capitalize())}: {describe(rules)}"


def victory(guesses: int) -> str:
    return f"{accent(strong('Digitally correct!'))} Solved in {plural(guesses, 'guess')}."


def explain(line: str, refusal: Refusal) -> None:
    """Say why `line` was refused. It is repeated, since a terminal erased it and a pipe never showed it."""
    warn(f"{' ' * 6 if interactive() else ''}{quote(line.strip(), longest=20)}: {refusal.message}")


def _marks(score: Score) -> str:
    bulls, cows = symbol("●", "*") * score.bulls, symbol("○", "o") * score.cows
    return (accent(bulls) if bulls else "") + cows
