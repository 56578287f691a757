"""The computer's side of a duel."""

from collections.abc import Callable
from functools import partial
from operator import call
from random import Random

from bullcow.core.drawing import draw
from bullcow.core.match.moves import Guess, Move, Rematch
from bullcow.core.match.state import Match
from bullcow.core.match.view import View
from bullcow.service.matches import Matches

SEAT = 2

# Runs a job for the solver, here or in another process. The job holds clues, and no secret.
RunSolver = Callable[[Callable[[], str]], str]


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

    def play(self, view: View, player: str | None, run_solver: RunSolver = call) -> View:
        """The player's view, once the computer has made all the moves that are due."""
        store = self._matches.store
        while is_due(view):
            match = store.load(view.id)
            if is_due(self._matches.show(match, None)):
                move = _next_move(match, run_solver)
                match = store.change(match.id, partial(_unless_changed, match.revision, move))
            view = self._matches.show(match, player)
        return view


def _next_move(match: Match, run_solver: RunSolver) -> Move:
    from bullcow.solver.levels import level_guess  # here, to keep NumPy out of games without it

    seat, rules = match.seat(SEAT), match.setup.rules
    if match.round.offers:
        return Rematch(SEAT, draw(rules))
    assert seat.level is not None
    rng = Random(f"{seat.rng_seed}:{len(match.rounds)}")
    return Guess(
        SEAT, run_solver(partial(level_guess, rules, match.round.boards[SEAT].clues, seat.level, rng))
    )


def _unless_changed(revision: int, move: Move, match: Match) -> Move | None:
    return move if match.revision == revision else None
