"""One secret and the guesses made at it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from bullcow.core.drawing import draw
from bullcow.core.errors import IllegalMove, RepeatedGuess
from bullcow.core.message import Message
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, score_codes

if TYPE_CHECKING:
    from random import Random

Status = Literal["playing", "solved", "gave_up"]


@dataclass(frozen=True)
class Game:
    """A game is a value: each move is checked, and returns a new one."""

    rules: Rules
    secret: str = field(repr=False)  # A log or a traceback must not give the secret away.
    clues: tuple[Clue, ...] = field(default=(), init=False)
    status: Status = field(default="playing", init=False)
    # The guesses are also kept apart, so that a repeat is found quickly in a long game.
    _guesses: tuple[str, ...] = field(default=(), init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "secret", self.rules.parse(self.secret))

    @classmethod
    def random(cls, rules: Rules, rng: Random | None = None) -> Game:
        """A game with a drawn secret, unpredictable unless `rng` is given."""
        return cls(rules, draw(rules, rng))

    def guess(self, text: str) -> Game:
        """The game after this guess. Raises `InvalidCode`, `RepeatedGuess` or `IllegalMove`."""
        return guess_all(self, [text])

    def give_up(self) -> Game:
        """The game, ended unsolved."""
        require_playing(self.status)
        return self._with(status="gave_up")

    def _with(self, **changes: object) -> Game:
        game = object.__new__(type(self))
        game.__dict__.update(self.__dict__, **changes)
        return game


def guess_all(game: Game, texts: Iterable[str]) -> Game:
    """The game after these guesses, in order. Its rows are copied once, however many guesses there are."""
    guesses, tried, clues, status = list(game._guesses), set(game._guesses), list(game.clues), game.status
    for text in texts:
        require_playing(status)
        guess = game.rules.parse(text)
        if guess in tried:
            raise RepeatedGuess(guess, guesses.index(guess) + 1)
        guesses.append(guess)
        tried.add(guess)
        clues.append(Clue(guess, score_codes(game.secret, guess)))
        status = "solved" if guess == game.secret else "playing"
    return game._with(clues=tuple(clues), status=status, _guesses=tuple(guesses))


def require_playing(status: Status) -> None:
    if status != "playing":
        raise IllegalMove("game_over", Message("This game is over."))
