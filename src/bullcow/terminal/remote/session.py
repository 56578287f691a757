"""A seat in a room on a server: what is shown of it, and the moves sent to it."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bullcow.core.errors import IllegalMove, NotFound, Refusal
from bullcow.core.match.seats import was_removed
from bullcow.core.match.view import View
from bullcow.core.scoring import Clue
from bullcow.records.from_match import from_view
from bullcow.service.history.reviews import clues_to_review
from bullcow.service.services import Services
from bullcow.terminal.io.output import interactive, note, say, strong, warn
from bullcow.terminal.io.secret_prompt import ask_secret
from bullcow.terminal.play.session import Desk, Word
from bullcow.terminal.remote.client import Client
from bullcow.terminal.remote.feed import Outage
from bullcow.terminal.remote.history_copies import Copies
from bullcow.terminal.remote.host_commands import host_words
from bullcow.terminal.remote.links import Link
from bullcow.terminal.render.events import at_the_start, people, ranking, room_news, running_score, tell_moves


class Room(Desk):
    def __init__(self, client: Client, view: View, services: Services) -> None:
        super().__init__(view, services.settings)
        self._copies = Copies(services.history)
        self._copies.keep(view)
        self.client = client
        self.offline = False
        self.unseated = False  # `view` is then the last one that had the seat
        self.failure: Refusal | None = None  # why, unless the player moved the seat themselves
        self.words |= {
            "review": Word("once the number is known, look back over your board", self._review),
            "players": Word("show who is here, and how they stand", self._show_players),
            "secret": Word("show the number that you set", self._show_secret),
            "invite": Word("show the invitation", self.invite),
            "move": Word("get a private link that moves your seat to another device", self._move),
        }
        if view.room:
            give_up = self.words["give up"]
            self.words["give up"] = replace(give_up, help="stop guessing this round (Das Quitten Switchen)")
            self.words |= host_words(self) if self.is_host else {}
        else:
            self.words["rematch"] = Word("offer or accept another round", self._rematch)
            self.words["call off"] = Word("end a duel that nobody joined, or idle for a day", self._call_off)

    @property
    def name(self) -> str:
        return people(self.view).get(self.you.seat, "")

    @property
    def has_offered(self) -> bool:
        return any(seat.offers_rematch and seat.seat == self.you.seat for seat in self.view.seats)

    @property
    def is_host(self) -> bool:
        return self.view.room is not None and self.view.room.host.seat == self.you.seat

    @property
    def is_setter(self) -> bool:
        setter = self.view.room.setter if self.view.room else None
        return setter is not None and setter.seat == self.you.seat

    @property
    def must_set(self) -> bool:
        return self.is_setter and self.view.status == "waiting"

    @property
    def clues(self) -> list[Clue]:
        if self.view.room and self.view.mode == "together":
            return [row.clue for row in self.view.room.clues]
        return super().clues

    def send(self, method: str, path: str, **body: Any) -> None:
        self._update(self.client.view(method, f"/matches/{self.view.id}{path}", **body))

    def hear(self, news: View | Outage) -> None:
        if news is Outage.GONE:
            self._unseat(NotFound("unknown_match", "The server no longer knows this game."))
        elif isinstance(news, View):
            if self.offline:
                note("Connected again.")
            self.offline = False
            self._update(news)
        elif not self.offline:
            self.offline = True
            warn("The connection is lost. Reconnecting...")

    def invite(self) -> Link:
        link = self.client.link("GET", f"/matches/{self.view.id}/invitation")
        if self.view.room and self.view.room.code:
            say(f"Room code: {strong(self.view.room.code)}")
        link.show("Invitation")
        return link

    def show_round(self) -> None:
        """All of the round so far, for one who has just come to it."""
        if situation := self._situation():
            note(situation)
        if interactive():
            note()
        self._reprint()
        if self.you.status != "playing":
            self.show_ending()
        tell_moves(at_the_start(self.view), self.view, self.sheet)
        self._advise()

    def _update(self, view: View) -> None:
        # An answer and a push can bring the same view, in either order.
        if self.unseated or view.revision <= self.view.revision:
            return
        if view.you is None:
            self._unseat(was_removed() if view.room and view.room.removed else None)
            return
        before, was, advice = self.view, self.you, self._advice()
        self.view = view
        self._copies.keep(view)
        for line in room_news(before, view):
            note(line)
        if view.round != before.round:
            note(f"\n{strong(f'Round {view.round}.')} {'' if view.room else running_score(view)}".rstrip())
            self.show_round()
            return
        if (before.status, view.status) == ("waiting", "playing"):
            note(self._situation())
        self.sheet.catch_up(self.clues, self._signed(say))
        if self.you.status != was.status:
            self.show_ending()
        tell_moves(before, view, self.sheet)
        if self._advice() != advice:
            self._advise()

    def _unseat(self, failure: Refusal | None) -> None:
        if not self.unseated and failure is None:
            note("Your seat has moved to another device.")
        self.unseated, self.failure = True, failure

    def _situation(self) -> str:
        view, names = self.view, people(self.view)
        if not view.room:
            rival = next((name for seat, name in names.items() if seat != self.you.seat), None)
            if rival is None:
                return "" if view.called_off else "Waiting for someone to open the invitation."
            return f"You are playing {rival}. Fewer guesses wins."
        setter = view.room.setter.name if view.room.setter else "The computer"
        if view.status == "waiting":
            return (
                "It is your turn to set the number." if self.is_setter else f"{setter} is setting a number."
            )
        how = "Fewest guesses wins the race." if view.mode == "race" else "Everyone guesses on one board."
        return f"{'You have' if self.is_setter else f'{setter} has'} set the number. {how}"

    def _advice(self) -> str:
        """What the player can do now, where the prompt does not make that plain."""
        view, you = self.view, self.you
        if view.room:
            if view.status == "finished":
                ours = 'Type "next" for another round, or "next me" or "next NAME" to choose its setter.'
                return ours if self.is_host else "The host may start another round."
            if view.status == "playing" and not you.can_guess:
                return 'Type "end" to end the round.' if self.is_host else "Waiting for the round to end."
        elif view.status == "playing" and not you.can_guess:
            return "Waiting for the result."
        elif view.status == "finished" and len(view.seats) == 2:
            if self.has_offered:
                return "You have offered a rematch. The offer stands if you leave."
            finish = "You can still finish your board. " if you.can_guess else ""
            return f'{finish}Type "rematch" for another round.'
        return ""

    def _advise(self) -> None:
        if interactive() and (advice := self._advice()):
            note(advice)

    def _signed(self, write: Callable[[str], None]) -> Callable[[str], None]:
        """`write`, adding who made each row of a shared board."""
        if not (interactive() and self.view.room and self.view.mode == "together"):
            return write
        names, authors = people(self.view), dict(enumerate(self.view.room.authors, 1))

        def signed(row: str) -> None:
            score = self.clues[self.sheet.shown - 1].score
            gap = " " * (self.view.rules.digits - score.digits + (2 if score.digits else 5))
            write(f"{row}{gap}{names.get(authors.get(self.sheet.shown, -1), '')}".rstrip())

        return signed

    def _reprint(self) -> None:
        self.sheet.reprint(self.clues, self._signed(note))

    def _guess(self, line: str) -> None:
        if line.strip()[:1].isalpha():
            raise Refusal("unknown_word", 'That is neither a guess nor a word that "help" lists.')
        guess = self.view.rules.parse(line)
        # Under its turn and round, a guess counts once however often it has to be sent.
        self.send("POST", "/guesses", turn=len(self.clues) + 1, guess=guess, round=self.view.round)

    def _give_up(self) -> None:
        self.send("POST", "/resignation", round=self.view.round)

    def _rematch(self) -> None:
        if self.view.status != "finished" or len(self.view.seats) < 2:
            raise IllegalMove("not_finished", "A rematch can be offered once the duel has been played.")
        if self.has_offered:
            raise IllegalMove("offered", "You have offered one already.")
        if secret := ask_secret(self.view.rules):
            self.send("POST", "/rematch", secret=secret, round=self.view.round)

    def _call_off(self) -> None:
        self.send("POST", "/call-off")

    def _move(self) -> None:
        self.client.link("POST", f"/matches/{self.view.id}/tickets").show("Your seat")
        note("Keep this link private: it gives your seat to whoever opens it, once, within an hour.")

    def _show_board(self) -> None:
        super()._show_board()
        for seat in self.view.seats:
            for number, row in enumerate(seat.clues or (), 1):
                note(self.sheet.rival_row(seat.name, number, row.clue))

    def _show_players(self) -> None:
        if room := self.view.room:
            setter = f"{room.setter.name} (#{room.setter.seat})" if room.setter else "the computer"
            note(f"Host: {room.host.name}. Setter: {setter}.{' The room is locked.' if room.locked else ''}")
        else:
            note(running_score(self.view))
        for line in ranking(self.view):
            note(line)

    def _review(self) -> None:
        game = from_view(self.view, int(time.time() * 1000))
        if game is None:
            raise Refusal("not_finished", "The review comes after the game.")
        clues = clues_to_review(game)
        from bullcow.terminal.render.reports import show_review  # here, to keep NumPy out of play

        show_review(game.rules, clues, note)

    def _show_secret(self) -> None:
        own = self.you.own_secret
        note(f"You set {strong(own)}." if own else "You have set no number in this round.")
