"""The computer guesses, and the person at the terminal scores."""

import re
from collections.abc import Callable
from functools import partial

from bullcow.coach.solving import SolveState, standing
from bullcow.core.errors import Refusal
from bullcow.core.message import Message, PluralMessage, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, order_is_enough
from bullcow.terminal.io.language import translated
from bullcow.terminal.io.lines import HELP, as_command, read_move
from bullcow.terminal.io.output import accent, bold, is_interactive, print_info, print_result, print_warning
from bullcow.terminal.render.score_sheet import ScoreSheet, heading, print_refusal
from bullcow.terminal.render.table import command_list
from bullcow.terminal.render.vocabulary import (
    Vocabulary,
    count_names,
    legend,
    save_vocabulary,
    saved_vocabulary,
    vocabulary_named,
)
from bullcow.terminal.tools.typed_score import how_to_score, read_score

_CHANGE = re.compile(r"(?:change|fix|edit)\s*(?:row\s*)?(\d{1,4})\b[\s:]*(.+)")
_HOW_TO_CHANGE = Message(
    'To correct a row, type "{change}", its number and the right score.', change="change"
)
_COMMANDS: dict[str, str] = {
    "change": Message('correct a score and keep the later rows, as in "{example}"', example="change 2 0B 1C"),
    "secret": Message(
        'after a contradiction, tell me your number and see the slip, as in "{example}"',
        example="secret 2758",
    ),
    "undo": Message("take back the last score"),
    "board": Message("show the rows again"),
    "digits": Message("score as Digits / Order"),
    "bulls": Message("score as Bulls / Cows"),
    "quit": Message("leave; the game is not saved (also Ctrl-C or Ctrl-D)"),
}


def guess_their_number(rules: Rules) -> SolveState:
    """Play until the number is found or the person leaves, and return how things stood."""
    if not is_interactive():
        # A piped "1 2" always means bulls and cows, whichever vocabulary the player has saved.
        return _SolveGame(rules, "bulls-cows", lambda _: None).play()
    from bullcow.terminal.play.saving import open_services  # here, since a pipe needs no database

    with open_services() as services:
        settings = services.settings
        vocabulary = saved_vocabulary(settings)
        print_info(heading(rules), Message("Think of such a number, and score my guesses."))
        more = Message('You can also type "{help}".', help="help")
        print_info(sentences(how_to_score(rules, vocabulary), more), "")
        return _SolveGame(rules, vocabulary, partial(save_vocabulary, settings)).play()


class _SolveGame:
    def __init__(self, rules: Rules, vocabulary: Vocabulary, save: Callable[[Vocabulary], None]) -> None:
        self._rules = rules
        self._vocabulary = vocabulary
        self._save_vocabulary = save
        self._sheet = ScoreSheet(vocabulary)
        self._clues: list[Clue] = []
        self._standing = standing(rules, [])

    def play(self) -> SolveState:
        self._print_standing()
        while not self._standing.won_at and (line := read_move(self._prompt())) is not None:
            try:
                self._handle(as_command(line))
            except Refusal as refusal:
                print_refusal(line, refusal)
        return self._standing

    def _prompt(self) -> str:
        if self._standing.guess is None:
            return Message("{change}, {undo} or {quit} > ", change="change", undo="undo", quit="quit")
        names = list(count_names(self._vocabulary))
        if order_is_enough(self._rules):
            names = [names[1] if self._vocabulary == "digits-order" else names[0]]
        return f"{len(self._clues) + 1:>3}   {self._standing.guess}   {' '.join(translated(names))} > "

    def _handle(self, command: str) -> None:
        if command in HELP:
            self._print_help()
        elif command == "board":
            self._print_board()
        elif command.startswith("secret") and self._standing.contradiction:
            told = standing(self._rules, self._clues, command.removeprefix("secret").lstrip(" :"))
            print_info(told.contradiction.text if told.contradiction else "")
        elif command == "undo":
            if not self._clues:
                raise Refusal("no_such_row", Message("There is no score to take back yet."))
            self._set_clues(self._clues[:-1])
        elif vocabulary := vocabulary_named(command):
            self._save_vocabulary(vocabulary)
            self._vocabulary = self._sheet.vocabulary = vocabulary
            print_info("", legend(vocabulary))
            self._print_board()
        elif change := _CHANGE.fullmatch(command):
            self._change(int(change[1]), change[2])
        elif self._standing.guess is None or command.startswith("change"):
            raise Refusal("not_a_change", _HOW_TO_CHANGE)
        else:
            self._set_clues([*self._clues, self._clue(self._standing.guess, command)])

    def _clue(self, guess: str, text: str) -> Clue:
        return Clue(guess, read_score(text, self._rules, self._vocabulary))

    def _change(self, row: int, text: str) -> None:
        if not 1 <= row <= len(self._clues):
            raise Refusal("no_such_row", Message("Row {row} has no score to change.", row=row))
        clues = self._clues.copy()
        clues[row - 1] = self._clue(clues[row - 1].guess, text)
        self._set_clues(clues)

    def _set_clues(self, clues: list[Clue]) -> None:
        self._standing = standing(self._rules, clues)
        grew, self._clues = len(clues) > len(self._clues), clues
        if is_interactive() and grew:
            self._sheet.print_new_rows(clues)
        elif is_interactive():
            self._print_board()
        self._print_standing()

    def _print_standing(self) -> None:
        now = self._standing
        if now.contradiction:
            print_info()
            print_warning(now.contradiction.text)
            print_info(_HOW_TO_CHANGE)
            if not now.contradiction.corrections:
                print_info(
                    Message(
                        'Or type "{secret}" and your number, and I will show you the slip.', secret="secret"
                    )
                )
        elif now.won_at:
            number = bold(self._clues[now.won_at - 1].guess)
            if is_interactive():
                print_result()
            found = PluralMessage(
                "Your number is {number}, in {count} guess.",
                "Your number is {number}, in {count} guesses.",
                now.won_at,
                number=number,
            )
            print_result(sentences(accent(bold(Message("Got it!"))), found))
        elif not is_interactive():
            print_result(f"{len(self._clues) + 1} {now.guess}")

    def _print_board(self) -> None:
        print_info()
        self._sheet.print_all_rows(self._clues, print_info)

    def _print_help(self) -> None:
        print_info("", heading(self._rules), legend(self._vocabulary), "")
        print_info(sentences(how_to_score(self._rules, self._vocabulary), Message("Or type:")))
        print_info(*command_list(_COMMANDS), "")
