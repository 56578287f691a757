"""A seat in a room on a server, where the others move while the player types."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bullcow.core.errors import NotFound, Refusal
from bullcow.core.match.seats import was_removed
from bullcow.core.match.view import View
from bullcow.core.message import Message, sentences
from bullcow.core.scoring import Clue
from bullcow.service.services import Settings
from bullcow.terminal.io.console import PromptCancelled
from bullcow.terminal.io.output import bold, is_interactive, print_info, print_warning
from bullcow.terminal.io.secret_prompt import BadSecret, ask_secret
from bullcow.terminal.play.session import Session
from bullcow.terminal.remote.history_copies import HistoryCopies
from bullcow.terminal.remote.host_commands import HostCommands
from bullcow.terminal.remote.seat_commands import SeatCommands
from bullcow.terminal.remote.server.connection import Unreachable
from bullcow.terminal.remote.server.feed import Outage
from bullcow.terminal.remote.situation import (
    has_offered_rematch,
    is_host,
    is_in_lobby,
    must_set_secret,
    next_steps,
    situation,
)
from bullcow.terminal.remote.transport import RemoteTransport
from bullcow.terminal.render.events import (
    before_any_move,
    names_by_seat,
    print_rivals_moves,
    room_changes,
    running_score,
)
from bullcow.terminal.render.score_sheet import heading, print_refusal

# Refusals that mean that the match has changed in a way that has not been pushed to this terminal yet.
_OUT_OF_DATE = ("stale_turn", "stale_round", "game_over", "no_seat", "removed", "secret_set", "not_your_turn")


class RemoteSession(Session[RemoteTransport]):
    def __init__(
        self, transport: RemoteTransport, view: View, settings: Settings, copies: HistoryCopies
    ) -> None:
        super().__init__(transport, view, settings)
        self._copies = copies
        self._copies.keep(view)
        self._is_offline = False
        self.has_seat = True  # Once the seat is lost, `view` stays the last one that had it.
        self.why_seat_is_lost: Refusal | None = None  # This is None if the player moved the seat.
        # A pipe that comes to a finished duel may have come to ask for a rematch.
        self._round_found_finished = view.round if view.status == "finished" else None
        self._add_commands()

    @property
    def clues(self) -> list[Clue]:
        if self.view.room and self.view.mode == "together":
            return [row.clue for row in self.view.room.clues]
        return super().clues

    @property
    def _authors(self) -> list[str]:
        if not (self.view.room and self.view.mode == "together"):
            return []
        names = names_by_seat(self.view)
        return [names.get(seat, "") for seat in self.view.room.authors]

    def update(self, view: View) -> None:
        # An answer and a push can bring the same view, in either order.
        if not self.has_seat or view.revision <= self.view.revision:
            return
        if view.you is None:
            self._lose_seat(was_removed() if view.room and view.room.removed else None)
            return
        before, self.view = self.view, view
        self._copies.keep(view)
        for change in room_changes(before, view):
            print_info(change)
        if view.round != before.round:
            title = bold(Message("Round {round}.", round=view.round))
            print_info("", sentences(title, None if view.room else running_score(view)))
            if view.rules != before.rules:
                print_info(heading(view.rules))
            self._print_round()
            return
        if (before.status, view.status) == ("waiting", "playing"):
            self._print_situation()
        self._print_changes(before, self._print_played_row)
        if next_steps(view) != next_steps(before):
            self._print_next_steps()

    # The steps of the loop.

    def _print_opening(self) -> None:
        if is_interactive():
            name = names_by_seat(self.view).get(self.you.seat, "")
            print_info(
                Message('You are {name}. Type "{help}" for all that you can do here.', name=name, help="help")
            )
        self._print_round()
        self.transport.follow(lambda pushed: self._console.post(partial(self._receive, pushed)))

    def _prepare_for_line(self) -> bool:
        while self.has_seat and not (self.view.called_off and len(self.view.seats) < 2):
            if must_set_secret(self.view):
                with suppress(PromptCancelled):
                    if not self._set_secret():
                        return False
            elif is_interactive():
                return True
            elif self._pipe_is_done():
                return False
            elif self._pipe_must_wait():
                self._console.wait()
            else:
                return True
        return False

    def _pipe_is_done(self) -> bool:
        """The end of the game stops the reading, except for a host, whose commands may follow."""
        if is_host(self.view) or self.you.can_guess or self.view.round == self._round_found_finished:
            return False
        return self.view.status == "finished" or self.you.status != "playing"

    def _pipe_must_wait(self) -> bool:
        """A pipe's next guess is there already, and would be refused if it were read too soon."""
        if is_host(self.view):
            return self.view.status == "waiting" and not is_in_lobby(self.view)
        if self.view.status == "finished":
            return has_offered_rematch(self.view)
        return not (self.you.can_guess or self.you.waits_for_turn)

    def _prompt(self) -> str:
        prompt = self._sheet.prompt() if self.you.can_guess else "    > "
        return Message("(offline) {prompt}", prompt=prompt.lstrip()) if self._is_offline else prompt

    def _still_wants_line(self, asked_in_round: int) -> bool:
        """A guess typed for one number must not be spent on the next, nor be taken for a secret."""
        same_round = self.view.round == asked_in_round or not is_interactive()
        return same_round and self.has_seat and not must_set_secret(self.view)

    def _handle_refusal(self, line: str, refusal: Refusal) -> None:
        self._recover_from(refusal)
        if self.has_seat:
            if isinstance(refusal, Unreachable) or refusal.code in ("stale_turn", "not_your_turn"):
                self._prefilled = line  # Nothing was wrong with the line, so Enter can send it again.
            print_refusal(line, refusal)

    def _recover_from(self, refusal: Refusal) -> None:
        if not is_interactive() and isinstance(refusal, Unreachable | BadSecret):
            raise refusal  # The pipe's later lines depend on this one.
        if refusal.code in _OUT_OF_DATE:
            with suppress(Refusal):
                self.update(self.transport.view())

    def _receive(self, pushed: View | Outage) -> None:
        if pushed is Outage.GONE:
            self._lose_seat(NotFound("unknown_match", Message("The server no longer knows this game.")))
        elif isinstance(pushed, View):
            if self._is_offline:
                print_info(Message("Connected again."))
            self._is_offline = False
            self.update(pushed)
        elif not self._is_offline:
            self._is_offline = True
            print_warning(Message("The connection is lost. Reconnecting..."))

    def _lose_seat(self, why: Refusal | None) -> None:
        if self.has_seat and why is None:
            print_info(Message("Your seat has moved to another device."))
        self.has_seat, self.why_seat_is_lost = False, why

    # Moves and commands.

    def _add_commands(self) -> None:
        self._commands |= SeatCommands(self).commands()
        if self.view.room:
            self._commands["give up"] = replace(
                self._commands["give up"], help=Message("stop guessing this round (Das Quitten Switchen)")
            )
            if is_host(self.view):
                self._commands |= HostCommands(self).commands()

    def _guess(self, text: str) -> None:
        if text.strip()[:1].isalpha():
            raise Refusal(
                "unknown_word",
                Message('That is neither a guess nor a word that "{help}" lists.', help="help"),
            )
        guess = self.view.rules.parse(text)  # A typing slip need not wait for the server.
        # A pipe waits for its turn only once it has a guess, so that one with no more lines can end.
        while self.has_seat and self.you.waits_for_turn and not is_interactive():
            self._console.wait()
        super()._guess(guess)

    def _set_secret(self) -> bool:
        """Ask for the round's number, and send it. False if the player leaves instead."""

        def read(prompt: str) -> str | None:
            return self._console.read(
                lambda: prompt, lambda: self.has_seat and must_set_secret(self.view), hidden=True
            )

        if (secret := ask_secret(self.view.rules, read)) is None:
            return False
        try:
            self.update(self.transport.set_secret(secret))
        except Refusal as refusal:
            self._recover_from(refusal)
            print_warning(refusal.translatable)
        return True

    # What is shown.

    def _print_round(self) -> None:
        """Show the whole round so far, for a player who has just come to it."""
        self._print_situation()
        if is_interactive():
            print_info()
        self._print_rows()
        self._print_ending()
        self._print_others(before_any_move(self.view))
        self._print_next_steps()

    def _print_situation(self) -> None:
        if text := situation(self.view):
            print_info(text)

    def _print_next_steps(self) -> None:
        if is_interactive() and (text := next_steps(self.view)):
            print_info(text)

    def _print_others(self, before: View) -> None:
        print_rivals_moves(before, self.view, self._sheet)

    def _print_board(self) -> None:
        super()._print_board()
        for seat in self.view.seats:
            for number, row in enumerate(seat.clues or (), 1):
                print_info(self._sheet.rival_row(seat.name, number, row.clue))
