"""A player's past games."""

from sqlalchemy import select

from bullcow.core.errors import IllegalMove, NotFound
from bullcow.core.outcome import can_guess
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.core.view import no_such_match
from bullcow.service.schema import games
from bullcow.service.store import Store


class History:
    def __init__(self, store: Store) -> None:
        self._store = store

    def board(self, player: str, match_id: str, number: int) -> tuple[Rules, tuple[Clue, ...]]:
        """The player's clues in round `number`, once there is no more to guess there."""
        match = self._store.load(match_id)
        seat = match.seat_of(player)
        if seat is None or not 0 < number <= len(match.rounds):
            raise no_such_match()
        round = match.rounds[number - 1]
        if round is match.round and can_guess(round, seat.number):
            raise IllegalMove("not_finished", "The review comes after the game.")
        if seat.number not in round.boards or not round.boards[seat.number].clues:
            raise NotFound("no_guesses", "You made no guess in that game, so there is nothing to review.")
        return match.setup.rules, round.boards[seat.number].clues

    def last_board(self, player: str) -> tuple[Rules, tuple[Clue, ...]]:
        query = (
            select(games.c.match_id, games.c.round)
            .where(games.c.player == player, games.c.begun, ~games.c.open)
            .order_by(games.c.changed_ms.desc())
        )
        with self._store.database.connect() as connection:
            last = connection.execute(query.limit(1)).first()
        if last is None:
            raise NotFound(
                "no_games", "You have not finished a game yet. To review a written one, name its file."
            )
        return self.board(player, last.match_id, last.round)
