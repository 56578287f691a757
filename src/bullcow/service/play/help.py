"""When the coach may help with a game, and when that marks the game as helped.

A game is helped once the coach has told the player something. So a front end gets the `position`, works out
the answer, and calls `take_hint` only when it has one to give.
"""

from bullcow.coach.guess_check import BrokenRow, check_guess
from bullcow.core.match.moves import TakeHint
from bullcow.core.match.policy import play
from bullcow.core.match.view import View
from bullcow.core.scoring import Clue
from bullcow.service.play.matches import Matches


class Help:
    def __init__(self, matches: Matches) -> None:
        self._matches = matches

    def position(self, player: str, match_id: str) -> View:
        """The player's view, or a refusal if they may not take a hint. The game is not marked as helped."""
        store = self._matches.store
        match = store.load(match_id)
        play(match, TakeHint(self._matches.seat_in(match, player)), int(store.clock()))
        return self._matches.show(match, player)

    def check_guess(self, player: str, match_id: str, text: str) -> BrokenRow | None:
        """The row that the guess contradicts, if any.

        Either answer counts as help, since the player asked.
        """
        view = self.position(player, match_id)
        broken = check_guess(view.rules, clues_of(view), text)
        self._matches.take_hint(player, match_id, view.round)
        return broken

    def check_strictly(self, player: str, match_id: str, text: str) -> BrokenRow | None:
        """The row for which strict play refuses a guess, if there is one. Only a refusal counts as help."""
        view = self._matches.view(player, match_id)
        clues = clues_of(view)
        # Making the guess will refuse a repeat, or a game that is over, with a better message.
        if not (view.you and view.you.can_hint) or view.rules.parse(text) in {each.guess for each in clues}:
            return None
        if broken := check_guess(view.rules, clues, text):
            self._matches.take_hint(player, match_id, view.round)
        return broken


def clues_of(view: View) -> list[Clue]:
    return [row.clue for row in view.you.clues] if view.you else []
