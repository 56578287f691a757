"""What a history knows of a game without reading its rows."""

from typing import NamedTuple

from bullcow.core.rules import variant_of
from bullcow.records.past_game import PastGame, day_of


class Summary(NamedTuple):
    game: str  # the game's id, or "" until it is past
    started_ms: int
    changed_ms: int  # when it ended, as far as that is known
    mode: str
    rules: str  # the word that `variant_of` gives
    digits: int
    seed: str | None
    daily: str | None
    status: str
    guesses: int
    hinted: bool
    result: str | None
    past: bool = True  # false for an attempt at a seed that is still going on
    match_id: str | None = None  # None for an imported game
    round: int = 0
    seat: int = 0

    @classmethod
    def of_imported(cls, game: PastGame) -> "Summary":
        return cls(
            game=game.id,
            started_ms=game.started_ms,
            changed_ms=game.ended_ms or game.started_ms,
            mode=game.mode,
            rules=variant_of(game.rules),
            digits=game.rules.digits,
            seed=game.seed,
            daily=game.daily,
            status=game.status,
            guesses=len(game.clues),
            hinted=game.hinted,
            result=game.result,
        )

    @property
    def seed_key(self) -> tuple[str, int, str | None]:
        return self.rules, self.digits, self.seed

    @property
    def day(self) -> str | None:
        return day_of(self.seed, self.daily)
