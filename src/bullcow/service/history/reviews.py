"""The one way from a played game to the coach's review of it."""

from bullcow.core.errors import IllegalMove
from bullcow.core.message import Message
from bullcow.core.scoring import Clue
from bullcow.records.past_game import PastGame


def clues_to_review(game: PastGame) -> list[Clue]:
    """Refuses while the player may not know the secret, since the solver can often tell it from the clues."""
    if game.secret is None:
        raise IllegalMove(
            "not_finished",
            Message("A review could give the number away, so it comes once the number is known."),
        )
    return [row.clue for row in game.clues]
