"""The computer guesses, and the person at the terminal scores."""

import re
from collections.abc import Callable
from functools import partial

from bullcow.coach.solving import Standing, standing
from bullcow.core.errors import Refusal
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, order_is_enough
from bullcow.core.text import plural
from bullcow.terminal.io.lines import HELP, read_move, word_of
from bullcow.terminal.io.output import accent, interactive, note, say, strong, warn
from bullcow.terminal.render.score_sheet import Sheet, explain, heading
from bullcow.terminal.render.vocabulary import Vocabulary, meaning, remember, remembered, vocabulary_named
from bullcow.terminal.tools.typed_score import how_to_score, read_score

_CHANGE = re.compile(r"(?:change|fix|edit)\s*(?:row\s*)?(\d{1,4})\b[\s:]*(.+)")
_HOW_TO_CHANGE = 'To correct a row, type "change", its number and the right score.'
_WORDS = {
    "change": 'correct a score and keep the later rows, as in "change 2 0B 1C"',
    "secret": 'after a contradiction, tell me your number and see the slip, as in "secret 2758"',
    "undo": "take back the last score",
    "board": "show the rows again",
    "digits": "score as Digits / Order",
    "bulls": "score as Bulls / Cows",
    "quit": "leave; the game is not saved (also Ctrl-C or Ctrl-D)",
}


def guess_their_number(rules: Rules) -> Standing:
    """Play until the number is found or the person leaves, and return how things stood."""
    if not interactive():
        # What a program's bare pair means must not hang on a choice made in some other game.
        return _Scorer(rules, "bulls-cows", lambda _: None).play()
    from bullcow.terminal.play.saving import open_services

    with open_services() as services:
        settings = services.settings
        vocabulary = remembered(settings)
        note(f"{heading(rules)}\nThink of such a number, and score my guesses.")
        note(f'{how_to_score(rules, vocabulary)} You can also type "help".\n')
        return _Scorer(rules, vocabulary, partial(remember, settings)).play()


class _Scorer:
    def __init__(self, rules: Rules, vocabulary: Vocabulary, keep: Callable[[Vocabulary], None]) -> None:
        self._rules = rules
        self._vocabulary = vocabulary
        self._keep = keep
        self._sheet = Sheet(vocabulary)
        self._clues: list[Clue] = []
        self._now = standing(rules, [])

    def play(self) -> Standing:
        self._report()
        while not self._now.won_at and (line := read_move(self._prompt())) is not None:
            try:
                self._obey(word_of(line))
            except Refusal as refusal:
                explain(line, refusal)
        return self._now

    def _prompt(self) -> str:
        if self._now.guess is None:
            return "change, undo or quit > "
        asked = "Digits Order" if self._vocabulary == "digits-order" else "Bulls Cows"
        if order_is_enough(self._rules):
            asked = "Order" if self._vocabulary == "digits-order" else "Bulls"
        return f"{len(self._clues) + 1:>3}   {self._now.guess}   {asked} > "

    def _obey(self, word: str) -> None:
        if word in HELP:
            self._help()
        elif word == "board":
            self._show_board()
        elif word.startswith("secret") and self._now.contradiction:
            told = standing(self._rules, self._clues, word.removeprefix("secret").lstrip(" :"))
            note(told.contradiction.text if told.contradiction else "")
        elif word == "undo":
            if not self._clues:
                raise Refusal("no_such_row", "There is no score to take back yet.")
            self._move_to(self._clues[:-1])
        elif vocabulary := vocabulary_named(word):
            self._keep(vocabulary)
            self._vocabulary = self._sheet.vocabulary = vocabulary
            note(f"\n{meaning(vocabulary)}")
            self._show_board()
        elif change := _CHANGE.fullmatch(word):
            self._change(int(change[1]), change[2])
        elif self._now.guess is None or word.startswith("change"):
            raise Refusal("not_a_change", _HOW_TO_CHANGE)
        else:
            self._move_to([*self._clues, self._clue(self._now.guess, word)])

    def _clue(self, guess: str, text: str) -> Clue:
        return Clue(guess, read_score(text, self._rules, self._vocabulary))

    def _change(self, row: int, text: str) -> None:
        if not 1 <= row <= len(self._clues):
            raise Refusal("no_such_row", f"Row {row} has no score to change.")
        clues = self._clues.copy()
        clues[row - 1] = self._clue(clues[row - 1].guess, text)
        self._move_to(clues)

    def _move_to(self, clues: list[Clue]) -> None:
        self._now = standing(self._rules, clues)
        grew, self._clues = len(clues) > len(self._clues), clues
        if interactive() and grew:
            self._sheet.catch_up(clues)
        elif interactive():
            self._show_board()
        self._report()

    def _report(self) -> None:
        now = self._now
        if now.contradiction:
            note()
            warn(now.contradiction.text)
            note(_HOW_TO_CHANGE)
            if not now.contradiction.corrections:
                note('Or type "secret" and your number, and I will show you the slip.')
        elif now.won_at:
            number = strong(self._clues[now.won_at - 1].guess)
            if interactive():
                say()
            say(f"{accent(strong('Got it!'))} Your number is {number}, in {plural(now.won_at, 'guess')}.")
        elif not interactive():
            say(f"{len(self._clues) + 1} {now.guess}")

    def _show_board(self) -> None:
        note()
        self._sheet.reprint(self._clues, note)

    def _help(self) -> None:
        note(f"\n{heading(self._rules)}\n{meaning(self._vocabulary)}")
        note(f"\n{how_to_score(self._rules, self._vocabulary)} Or type:")
        for name, text in _WORDS.items():
            note(f"  {strong(f'{name:<9}')}{text}")
        note()
