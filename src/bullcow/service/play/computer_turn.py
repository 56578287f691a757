"""The solver's job in the computer's turn. A solver process imports this, so it must not import the store."""

from dataclasses import dataclass
from random import Random

from bullcow.core.match.modes import Level
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue


@dataclass(frozen=True, slots=True)
class Turn:
    """What the computer knows when it has to guess: its own clues, and no secret."""

    match_id: str
    revision: int
    rules: Rules
    clues: tuple[Clue, ...]
    level: Level
    rng_seed: str


def next_guess(turn: Turn) -> str:
    # This import is late, to keep NumPy out of games that do not need it.
    from bullcow.solver.levels import level_guess

    return level_guess(turn.rules, turn.clues, turn.level, Random(turn.rng_seed))
