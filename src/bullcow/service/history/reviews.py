"""The check that a played game passes before the coach may review it."""

from bullcow.core.errors import IllegalMove
from bullcow.core.message import Message
from bullcow.core.scoring import Clue
from bullcow.records.past_game import PastGame


def known_secret(game: PastGame) -> str:
    """Refuse while the player may not know the secret, since a review can often tell it from the clues."""
    if game.secret is None:
        raise IllegalMove(
            "not_finished",
            Message("A review could give the number away, so it comes once the number is known."),
        )
    return game.secret


def clues_to_review(game: PastGame) -> list[Clue]:
    known_secret(game)
    return [row.clue for row in game.clues]
