"""The computer's side of a duel."""

from random import Random

from bullcow.core.drawing import draw
from bullcow.core.match.moves import Guess, Move, Rematch
from bullcow.core.match.state import Match
from bullcow.core.match.view import View, view_of
from bullcow.store.matches import Store

SEAT = 2


def is_due(view: View) -> bool:
    """Whether the computer has a move to make. It keeps level with the player, then finishes its board."""
    if view.mode != "duel" or len(view.seats) < SEAT or not view.seats[1].computer:
        return False
    person, computer = view.seats
    behind = person.status != "playing" or (computer.guesses or 0) < (person.guesses or 0)
    return person.offers_rematch or (behind and computer.status == "playing" and not view.called_off)


def next_move(match: Match) -> Move | None:
    """The computer's move, if one is due. This is solver work, and touches no database."""
    from bullcow.solver.levels import level_guess  # here, to keep NumPy out of games without it

    if not is_due(view_of(match, None)):
        return None
    seat, rules = match.seat(SEAT), match.setup.rules
    if match.round.offers:
        return Rematch(SEAT, draw(rules))
    assert seat.level is not None
    dice = Random(f"{seat.dice}:{len(match.rounds)}")
    return Guess(SEAT, level_guess(rules, match.round.boards[SEAT].clues, seat.level, dice))


def commit(store: Store, seen: Match, move: Move | None) -> Match:
    """Make the move, unless the match has changed since it was thought of."""
    return store.change(seen.id, lambda match: move if match.revision == seen.revision else None)
