"""A seat in a match that is kept in the data folder."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from bullcow.coach.guess_check import strict_refusal
from bullcow.core.errors import IllegalMove, Refusal, Unreadable, Unwritable
from bullcow.core.match.view import View
from bullcow.core.message import ContextMessage, Message
from bullcow.service.services import Services
from bullcow.terminal.io.console import Job
from bullcow.terminal.io.output import print_info, print_warning
from bullcow.terminal.play.dispatch import Command
from bullcow.terminal.play.session import Session
from bullcow.terminal.play.transport import Answer, LocalTransport
from bullcow.terminal.render.score_sheet import print_refusal

if TYPE_CHECKING:
    from bullcow.terminal.play.coach import Coach


def strict_play_is_on() -> Message:
    return Message("Strict play is on: a guess that contradicts a row is refused. A refusal counts as help.")


class LocalSession(Session[LocalTransport]):
    """A solo game, and the base class of the local duels."""

    def __init__(self, services: Services, view: View, *, is_strict: bool = False) -> None:
        super().__init__(LocalTransport(services, view.id), view, services.settings)
        self.is_strict = is_strict
        self._commands |= {
            "hint": Command(
                Message("one step of help; ask again for the next"),
                lambda: self._coach.hints.show_next(self._catch_up(self.transport.require_hints())),
                is_listed=self._can_hint,
            ),
            "found": Command(
                Message('what hints have found; also "{why}" and "{copy}"', why="why 1", copy="copy found"),
                lambda: self._coach.hints.list_found(),
                is_listed=self._can_hint,
            ),
            "why": Command(
                "", lambda number: self._coach.hints.explain(number), "N", is_listed=lambda: False
            ),
            "copy found": Command(
                "", lambda: self._coach.hints.copy_to_notepad(self.view), is_listed=lambda: False
            ),
            "count": Command(
                Message("how many numbers still fit, and which"),
                lambda: self._coach.count(),
                is_listed=self._can_hint,
            ),
            "chart": Command(
                Message("how often each digit is in each place, among those"),
                lambda: self._coach.chart(),
                is_listed=self._can_hint,
            ),
            "check": Command(
                Message("whether a guess fits the rows, without playing it"),
                self._check,
                ContextMessage("what follows a command", "GUESS"),
                is_listed=self._can_hint,
            ),
            "check notes": Command(
                Message("whether the rows contradict your notes"),
                lambda: self._coach.check_notes(),
                is_listed=self._can_hint,
            ),
            "strict": Command(
                Message("refuse guesses that contradict a row, or stop; a refusal counts as help"),
                self._switch_strict_play,
                is_listed=self._can_hint,
            ),
        }

    @cached_property
    def _coach(self) -> "Coach":
        # This import is late, to keep NumPy out of a game without hints.
        from bullcow.terminal.play.coach import Coach

        return Coach(self._ask_coach, lambda: self._notepad, self._board, self._settings)

    def _switch_strict_play(self) -> None:
        if not self.is_strict:
            self.transport.require_hints()
        self.is_strict = not self.is_strict
        print_info(strict_play_is_on() if self.is_strict else Message("Strict play is off."))

    def _guess(self, text: str) -> None:
        if self.is_strict and (broken := self.transport.check_strictly(text)):
            self._catch_up(self.transport.view())
            raise Refusal("contradicts_row", strict_refusal(broken))
        super()._guess(text)

    def _check(self, text: str) -> None:
        broken = self.transport.check_guess(text)
        self._catch_up(self.transport.view())
        self._coach.show_check(broken)

    def _ask_coach(self, question: Callable[..., Answer], *more: object) -> Answer:
        answer = self.transport.ask_coach(question, *more)
        self._catch_up(self.transport.view())
        return answer

    def _catch_up(self, view: View) -> View:
        """The coach may cite rows that were played in another terminal, so the board needs them too."""
        if view.round == self.view.round:
            before, self.view = self.view, view
            self._print_changes(before, print_info)
        return view

    def _can_hint(self) -> bool:
        return self.you.can_hint

    def _print_opening(self) -> None:
        self._print_rows()

    def post(self, job: Job) -> None:
        """Run a job from another thread. What it prints goes above the prompt."""
        self._console.post(job)

    def _prepare_for_line(self) -> bool:
        return self.you.can_guess

    def _handle_refusal(self, line: str, refusal: Refusal) -> None:
        if isinstance(refusal, Unreadable | Unwritable):
            raise refusal
        if isinstance(refusal, IllegalMove):
            # The turn is stale or the game is over, so another terminal has moved.
            before = self._reload()
            print_warning(Message("This game moved on in another terminal, so that did not count."))
            self._print_changes(before, print_info)
        else:
            print_refusal(line, refusal)

    def _give_up(self) -> None:
        # Any new rows were played in another terminal, so they are printed as information, not as results.
        before, self.view = self.view, self.transport.give_up(self.view.round)
        self._print_changes(before, print_info)

    def _print_board(self) -> None:
        before = self._reload()
        self._notepad.load()
        super()._print_board()
        self._print_changes(before, print_info)

    def _reload(self) -> View:
        """Take in any moves from another terminal, and return the view from before them."""
        before, self.view = self.view, self.transport.view()
        if self.view.round != before.round:
            self._sheet.rows_shown = 0
        return before
