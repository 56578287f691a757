"""The play loop: the terminal player at one board of a stored match."""

from collections.abc import Callable
from dataclasses import dataclass

from bullcow.core.errors import IllegalMove, InvalidCode, RepeatedGuess
from bullcow.core.scoring import Clue
from bullcow.core.view import View, You
from bullcow.service.errors import TryAgain
from bullcow.service.matches import Matches
from bullcow.service.players import TERMINAL
from bullcow.service.settings import Settings
from bullcow.terminal.lines import HELP, read_move, word_of
from bullcow.terminal.output import note, say, strong, warn
from bullcow.terminal.sheet import Sheet, explain, heading, victory
from bullcow.terminal.vocabulary import Vocabulary, meaning, remember, remembered, vocabulary_named

_SPELLINGS = {"giveup": "give up", "give-up": "give up", "das quitten switchen": "give up"}
_DERANGED_TIP = (
    "Every digit is there, so only the order tells. A guess with nothing in place\n"
    "is useful: it rules out one digit at every position."
)


@dataclass(frozen=True)
class Word:
    """Something to type in place of a guess."""

    help: str
    act: Callable[[], None]


class Table:
    def __init__(self, matches: Matches, view: View) -> None:
        self.view = view
        self._matches = matches
        self._settings = Settings(matches.store.database)
        self._vocabulary = remembered(self._settings)
        self._sheet = Sheet(self._vocabulary)
        self.words = {
            "give up": Word("end the game and see the secret (Das Quitten Switchen)", self._give_up),
            "board": Word("show your guesses again", self._show_board),
        }

    @property
    def you(self) -> You:
        assert self.view.you is not None, "the terminal player has a seat"
        return self.view.you

    @property
    def clues(self) -> list[Clue]:
        return [row.clue for row in self.you.clues]

    def play(self) -> bool:
        """Read moves until the game ends (True) or the player leaves (False)."""
        self._sheet.reprint(self.clues, note)
        while self.you.status == "playing":
            line = read_move(self._sheet.prompt())
            if line is None:
                return False
            try:
                self._obey(line)
            except (InvalidCode, RepeatedGuess, TryAgain) as refusal:
                explain(line, refusal)
        note()
        if self.you.status == "solved":
            say(victory(len(self.you.clues)))
        else:
            say(f"The secret was {strong(str(self.you.secret))}.")
        return True

    def _obey(self, line: str) -> None:
        word = word_of(line)
        word = _SPELLINGS.get(word, word)
        try:
            if word in HELP:
                self._help()
            elif word in self.words:
                self.words[word].act()
            elif vocabulary := vocabulary_named(word):
                self._switch(vocabulary)
            else:
                self.view = self._matches.guess(TERMINAL, self.view.id, len(self.you.clues) + 1, line)
                self._sheet.catch_up(self.clues)
        except IllegalMove:
            # A stale turn, or a game that is over: either way, someone else has moved.
            self.view = self._matches.view(TERMINAL, self.view.id)
            warn("This game moved on in another terminal, so that did not count.")
            self._sheet.catch_up(self.clues, note)

    def _give_up(self) -> None:
        self.view = self._matches.give_up(TERMINAL, self.view.id)
        self._sheet.catch_up(self.clues, note)

    def _show_board(self) -> None:
        self.view = self._matches.view(TERMINAL, self.view.id)
        note(f"\n{heading(self.view.rules)}\n")
        self._sheet.reprint(self.clues, note)

    def _switch(self, vocabulary: Vocabulary) -> None:
        remember(self._settings, vocabulary)
        self._vocabulary = self._sheet.vocabulary = vocabulary
        note(f"\n{meaning(vocabulary)}\n")
        self._sheet.reprint(self.clues, note)

    def _help(self) -> None:
        note(f"\n{heading(self.view.rules)}\n{meaning(self._vocabulary)}")
        if self.view.rules.name == "deranged":
            note(_DERANGED_TIP)
        note("\nType a guess, then Enter or Tab. A refused guess costs nothing. Or type:")
        words = {name: word.help for name, word in self.words.items()} | {
            "digits": "show scores as Digits / Order",
            "bulls": "show scores as Bulls / Cows",
            "quit": "leave without ending the game (also Ctrl-C or Ctrl-D)",
        }
        for name, text in words.items():
            note(f"  {strong(f'{name:<9}')}{text}")
        note()
