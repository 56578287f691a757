"""The computer guesses, and the person at the terminal scores."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bullcow.coach.guesser import OtherRules, SolveState, standing
from bullcow.core.errors import Refusal
from bullcow.core.message import Message, sentences
from bullcow.core.rules import Rules
from bullcow.core.score_reader import ScoreReader
from bullcow.core.scoring import Clue, Score, Vocabulary, order_is_enough, short_form
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.lines import HELP, as_command, read_move
from bullcow.terminal.io.output import is_interactive, print_info, print_result
from bullcow.terminal.render.score_sheet import ScoreSheet, heading, print_refusal
from bullcow.terminal.render.solving import (
    HOW_TO_CHANGE,
    how_to_score,
    print_help,
    print_trouble,
    print_welcome,
    print_win,
)
from bullcow.terminal.render.vocabulary import (
    count_names,
    legend,
    save_vocabulary,
    saved_vocabulary,
    vocabulary_named,
)

_CHANGE = re.compile(r"(?:change|fix|edit)\s*(?:row\s*)?(\d{1,4})\b[\s:]*(.+)")
_GUESS_WORD = re.compile(r"(?:guess|try)(?![a-z])[\s:]*(.*)")


def guess_their_number(rules: Rules) -> SolveState:
    """Play until the number is found or the person leaves, and return how things stood."""
    if not is_interactive():
        # A piped "1 2" always means bulls and cows, whichever vocabulary the player has saved.
        return _SolveLoop(rules, "bulls-cows", lambda _: None).play()
    # This import is late, since a pipe needs no database.
    from bullcow.terminal.play.saving import open_services

    with open_services() as services:
        settings = services.settings
        vocabulary = saved_vocabulary(settings)
        print_welcome(rules, vocabulary)
        return _SolveLoop(rules, vocabulary, partial(save_vocabulary, settings)).play()


@dataclass(frozen=True, slots=True)
class _Game:
    rules: Rules
    clues: tuple[Clue, ...] = ()
    # The secret is kept until the next row, so that slips show until they are corrected.
    secret: str | None = None
    own_guess: str | None = None

    def standing(self) -> SolveState:
        return standing(self.rules, self.clues, self.secret, self.own_guess)


class _SolveLoop:
    def __init__(self, rules: Rules, vocabulary: Vocabulary, save: Callable[[Vocabulary], None]) -> None:
        self._game = _Game(rules)
        self._standing = self._game.standing()
        self._vocabulary = vocabulary
        self._save_vocabulary = save
        self._sheet = ScoreSheet(vocabulary)
        self._scores = ScoreReader(translated(short_form(Score(1, 2))))

    def play(self) -> SolveState:
        self._print_standing()
        while not self._standing.won_at and (line := read_move(self._prompt())) is not None:
            try:
                self._handle(as_command(line))
            except Refusal as refusal:
                print_refusal(line, refusal)
        return self._standing

    @property
    def _other_rules(self) -> OtherRules | None:
        return self._standing.contradiction.other_rules if self._standing.contradiction else None

    def _prompt(self) -> str:
        if self._standing.guess is None:
            words = {"change": "change", "undo": "undo", "quit": "quit"}
            if self._other_rules:
                return Message("{switch}, {change}, {undo} or {quit} > ", switch="switch", **words)
            return Message("{change}, {undo} or {quit} > ", **words)
        names = list(count_names(self._vocabulary))
        if order_is_enough(self._game.rules):
            names = [names[1] if self._vocabulary == "digits-order" else names[0]]
        return f"{len(self._game.clues) + 1:>3}   {self._standing.guess}   {' '.join(translated(names))} > "

    def _handle(self, command: str) -> None:
        if command in HELP:
            print_help(self._game.rules, self._vocabulary)
        elif command in ("board", "history"):
            self._print_board()
            self._print_remarks()
        elif command.startswith("secret") and self._standing.contradiction:
            self._go_to(replace(self._game, secret=command.removeprefix("secret").lstrip(" :")))
        elif command == "switch" or (command in ("y", "yes") and self._other_rules):
            self._switch_rules()
        elif command == "undo":
            self._undo()
        elif vocabulary := vocabulary_named(command):
            self._save_vocabulary(vocabulary)
            self._vocabulary = self._sheet.vocabulary = vocabulary
            print_info("", legend(vocabulary))
            self._print_board()
            self._print_remarks()
        elif change := _CHANGE.fullmatch(command):
            self._change(int(change[1]), change[2])
        elif self._standing.guess is None or command.startswith("change"):
            raise Refusal("not_a_change", HOW_TO_CHANGE)
        elif (own := _own_guess(command, self._game.rules)) is not None:
            self._take_own_guess(*own)
        else:
            self._add_row(self._standing.guess, command)

    def _clue(self, guess: str, text: str) -> Clue:
        rules = self._game.rules
        if score := self._scores.read(text, rules, self._vocabulary):
            return Clue(guess, score)
        raise Refusal(
            "not_a_score", sentences(Message("That is not a score."), how_to_score(rules, self._vocabulary))
        )

    def _add_row(self, guess: str, score: str) -> None:
        self._go_to(_Game(self._game.rules, (*self._game.clues, self._clue(guess, score))))

    def _take_own_guess(self, guess: str, score: str) -> None:
        game = replace(self._game, own_guess=guess)
        if score and (checked := game.standing().guess):
            self._add_row(checked, score)
        else:
            self._go_to(game)

    def _change(self, row: int, text: str) -> None:
        clues = list(self._game.clues)
        if not 1 <= row <= len(clues):
            raise Refusal("no_such_row", Message("Row {row} has no score to change.", row=row))
        clues[row - 1] = self._clue(clues[row - 1].guess, text)
        self._go_to(replace(self._game, clues=tuple(clues)), redraw=True)

    def _undo(self) -> None:
        if self._game.own_guess and self._standing.guess:
            self._go_to(replace(self._game, own_guess=None))
        elif self._game.clues:
            self._go_to(replace(self._game, clues=self._game.clues[:-1], own_guess=None), redraw=True)
        else:
            raise Refusal("no_such_row", Message("There is no score to take back yet."))

    def _switch_rules(self) -> None:
        if not (other := self._other_rules):
            raise Refusal("no_other_rules", Message("That is for when the scores fit only other rules."))
        print_info("", heading(other.rules))
        self._go_to(replace(self._game, rules=other.rules), redraw=True)

    def _go_to(self, game: _Game, *, redraw: bool = False) -> None:
        """Make `game` the current one, unless it is refused, and show it."""
        self._standing, self._game = game.standing(), game
        if is_interactive() and redraw:
            self._print_board()
        elif is_interactive():
            self._sheet.print_new_rows(game.clues)
        self._print_standing()

    def _print_standing(self) -> None:
        now, clues = self._standing, self._game.clues
        # Remarks come first, so that they are already written when a program reads the guess.
        self._print_remarks()
        if now.won_at:
            print_win(clues[now.won_at - 1].guess, now.won_at)
        elif now.guess and not is_interactive():
            print_result(f"{len(clues) + 1} {now.guess}")

    def _print_remarks(self) -> None:
        print_trouble(self._standing, self._game.clues, self._vocabulary)
        if self._standing.cannot_win:
            print_info(self._standing.cannot_win)

    def _print_board(self) -> None:
        print_info()
        self._sheet.print_all_rows(self._game.clues, print_info)


def _own_guess(command: str, rules: Rules) -> tuple[str, str] | None:
    """The guess that `command` makes, and the text of its score, which may be empty."""
    named = _GUESS_WORD.fullmatch(command)
    text = named[1] if named else command
    row = re.fullmatch(rf"(\d{{{rules.digits}}})(?:[\s:,]+(.*))?", text)
    # One or two bare digits are a score.
    if row and (named or rules.digits > 2):
        return row[1], row[2] or ""
    return (text, "") if named else None
