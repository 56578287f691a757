"""One secret and the guesses made at it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from bullcow.core.drawing import draw
from bullcow.core.errors import IllegalMove, RepeatedGuess
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, score

if TYPE_CHECKING:
    from random import Random

Status = Literal["playing", "solved", "gave_up"]


@dataclass(frozen=True)
class Game:
    """A game is a value: each move returns a new one, and there is no way round the checks."""

    rules: Rules
    secret: str = field(repr=False)  # so that a log or a traceback does not give it away
    clues: tuple[Clue, ...] = field(default=(), init=False)
    status: Status = field(default="playing", init=False)
    # Lets the search for a repeat run in C: replaying a long game makes it once a row.
    _guesses: tuple[str, ...] = field(default=(), init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "secret", self.rules.parse(self.secret))

    @classmethod
    def random(cls, rules: Rules, rng: Random | None = None) -> Game:
        """A game with a drawn secret, unpredictable unless `rng` is given."""
        return cls(rules, draw(rules, rng))

    def guess(self, text: str) -> Game:
        """The game after this guess. Raises `InvalidCode`, `RepeatedGuess` or `IllegalMove`."""
        self._require_playing()
        guess = self.rules.parse(text)
        if guess in self._guesses:
            raise RepeatedGuess(guess, self._guesses.index(guess) + 1)
        return self._with(
            clues=(*self.clues, Clue(guess, score(self.secret, guess))),
            status="solved" if guess == self.secret else "playing",
            _guesses=(*self._guesses, guess),
        )

    def give_up(self) -> Game:
        """The game, ended unsolved."""
        self._require_playing()
        return self._with(status="gave_up")

    def _require_playing(self) -> None:
        if self.status != "playing":
            raise IllegalMove("game_over", "This game is over.")

    def _with(self, **changes: object) -> Game:
        game = object.__new__(type(self))
        game.__dict__.update(self.__dict__, **changes)
        return game
