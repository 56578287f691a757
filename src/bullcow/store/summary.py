"""What a history knows of a game without reading its rows, and which games count."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bullcow.records.past_game import DAILY_PREFIX, PastGame, is_date

Uncounted = Literal["replay", "shared_board"]
Attempts = dict[tuple[str, int, str | None], "Summary"]  # by rules, digits and seed


class Summary(NamedTuple):
    game: str  # its id, or "" until it is past
    started_ms: int
    changed_ms: int  # when it ended, as far as that is known
    mode: str
    rules: str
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
            rules=game.rules.name,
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
        """The date whose number this is, whether it was played on that day or as practice."""
        if self.seed and self.seed.startswith(DAILY_PREFIX):
            text = self.seed.removeprefix(DAILY_PREFIX)
            return text if is_date(text) else self.daily
        return self.daily


def counted_attempts(summaries: Sequence[Summary]) -> Attempts:
    """For each seed, the attempt that counts, if one is over.

    Of those played here only the first begun can count, so that starting afresh gains nothing. Between it
    and imported ones, the first to end counts, so that a result stands once it is there.
    """
    seeded = [each for each in summaries if each.seed is not None]
    own = sorted((each for each in seeded if each.match_id), key=lambda s: (s.started_ms, s.changed_ms))
    firsts = {each.seed_key: each for each in reversed(own)}
    rivals = [each for each in (*firsts.values(), *(s for s in seeded if not s.match_id)) if each.past]
    rivals.sort(key=lambda each: (each.changed_ms, each.started_ms, each.game))
    return {each.seed_key: each for each in reversed(rivals)}


def why_uncounted(summary: Summary, attempts: Attempts) -> Uncounted | None:
    """Why a past game is in none of the figures. The list and the figures both ask here."""
    if summary.seed is not None and attempts.get(summary.seed_key) is not summary:
        return "replay"
    return "shared_board" if summary.mode == "together" else None
