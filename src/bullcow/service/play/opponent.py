"""The computer's side of a duel."""

from functools import partial

from bullcow.core.drawing import draw
from bullcow.core.match.moves import Guess, Move, Rematch
from bullcow.core.match.state import Match
from bullcow.core.match.view import View
from bullcow.service.play.computer_turn import Turn
from bullcow.service.play.matches import Matches

SEAT = 2


def is_due(view: View) -> bool:
    """Whether the computer has a move to make. It keeps level with the player, then finishes its board."""
    if view.mode != "duel" or len(view.seats) < SEAT or not view.seats[1].computer:
        return False
    person, computer = view.seats
    if view.turns:
        return person.offers_rematch or view.to_move == SEAT
    behind = person.status != "playing" or (computer.guesses or 0) < (person.guesses or 0)
    return person.offers_rematch or (behind and computer.status == "playing" and not view.called_off)


class Opponent:
    def __init__(self, matches: Matches) -> None:
        self._matches = matches

    def begin_turn(self, match_id: str) -> Turn | None:
        """What the computer needs for its guess, or None if none is due. A rematch is accepted at once."""
        store = self._matches.store
        match = store.load(match_id)
        if not is_due(self._matches.show(match, None)):
            return None
        seat, rules = match.seat(SEAT), match.setup.rules
        if match.round.offers:
            store.change(match_id, partial(_unless_changed, match.revision, Rematch(SEAT, draw(rules))))
            return None
        assert seat.level is not None
        clues, rng_seed = match.round.boards[SEAT].clues, f"{seat.rng_seed}:{len(match.rounds)}"
        return Turn(match_id, match.revision, rules, clues, seat.level, rng_seed)

    def end_turn(self, turn: Turn, guess: str) -> None:
        """The guess is dropped if the match has moved on meanwhile."""
        self._matches.store.change(turn.match_id, partial(_unless_changed, turn.revision, Guess(SEAT, guess)))


def _unless_changed(revision: int, move: Move, match: Match) -> Move | None:
    return move if match.revision == revision else None
