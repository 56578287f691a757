"""A player's place at any game: their sheet, and what they can type."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from bullcow.core.match.view import View, You
from bullcow.core.scoring import Clue
from bullcow.core.text import plain
from bullcow.service.services import Settings
from bullcow.terminal.io.lines import HELP, word_of
from bullcow.terminal.io.output import note, say, strong
from bullcow.terminal.render.score_sheet import Sheet, heading, victory
from bullcow.terminal.render.vocabulary import Vocabulary, meaning, remember, remembered, vocabulary_named

_SPELLINGS = {"giveup": "give up", "give-up": "give up", "das quitten switchen": "give up"}
_DERANGED_TIP = (
    "Every digit is there, so only the order tells. A guess with nothing in place\n"
    "is useful: it rules out one digit at every position."
)


@dataclass(frozen=True)
class Word:
    """Something to type in place of a guess. If it `takes` more, `act` gets the rest of the line."""

    help: str
    act: Callable[..., object]
    takes: str = ""


class Desk(ABC):
    def __init__(self, view: View, settings: Settings) -> None:
        self.view = view
        self._settings = settings
        self.sheet = Sheet(remembered(settings))
        self.words = {
            "give up": Word("stop guessing and see the secret (Das Quitten Switchen)", self._give_up),
            "board": Word("show the guesses again", self._show_board),
        }

    @property
    def you(self) -> You:
        assert self.view.you is not None, "a desk has a seat"
        return self.view.you

    @property
    def clues(self) -> list[Clue]:
        return [row.clue for row in self.you.clues]

    def obey(self, line: str) -> None:
        word = word_of(line)
        word = _SPELLINGS.get(word, word)
        first, _, rest = plain(line).partition(" ")
        if word in HELP:
            self._help()
        elif (opening := self.words.get(word_of(first))) and opening.takes:
            opening.act(rest)
        elif word in self.words:
            self.words[word].act()
        elif vocabulary := vocabulary_named(word):
            self._switch(vocabulary)
        else:
            self._guess(line)

    def show_ending(self) -> None:
        """Say how the player's own board ended."""
        note()
        if self.you.status == "solved":
            say(victory(len(self.you.clues)) + (" With hints." if self.you.hinted else ""))
        elif self.you.secret:
            say(f"The secret was {strong(self.you.secret)}.")
        else:
            say("You gave up. The secret is shown when the round ends.")

    @abstractmethod
    def _guess(self, line: str) -> None: ...

    @abstractmethod
    def _give_up(self) -> None: ...

    def _show_board(self) -> None:
        note(f"\n{heading(self.view.rules)}\n")
        self._reprint()

    def _reprint(self) -> None:
        self.sheet.reprint(self.clues, note)

    def _switch(self, vocabulary: Vocabulary) -> None:
        remember(self._settings, vocabulary)
        self.sheet.vocabulary = vocabulary
        note(f"\n{meaning(vocabulary)}\n")
        self._reprint()

    def _help(self) -> None:
        note(f"\n{heading(self.view.rules)}\n{meaning(self.sheet.vocabulary or 'bulls-cows')}")
        if self.view.rules.name == "deranged":
            note(_DERANGED_TIP)
        note("\nType a guess, then Enter or Tab. A refused guess costs nothing. Or type:")
        words = {f"{name} {word.takes}".strip(): word.help for name, word in self.words.items()} | {
            "digits": "show scores as Digits / Order",
            "bulls": "show scores as Bulls / Cows",
            "quit": "leave without ending the game (also Ctrl-C or Ctrl-D)",
        }
        width = max(map(len, words)) + 2
        for name, text in words.items():
            note(f"  {strong(name.ljust(width))}{text}")
        note()
