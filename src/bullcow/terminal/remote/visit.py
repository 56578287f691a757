"""The play loop of a room, from taking the seat to leaving it."""

import shlex
from contextlib import suppress
from functools import partial

from bullcow.core.errors import Refusal
from bullcow.terminal.io.console import Overtaken, open_console
from bullcow.terminal.io.lines import QUIT, word_of
from bullcow.terminal.io.output import interactive, note, warn
from bullcow.terminal.io.secret_prompt import BadSecret, ask_secret
from bullcow.terminal.remote.connection import Unreachable
from bullcow.terminal.remote.feed import follow
from bullcow.terminal.remote.session import Room
from bullcow.terminal.render.score_sheet import explain


class Visit:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._console = open_console()
        self._kept = ""  # a guess that did not count through no fault of its own
        # A pipe that comes to a finished duel may have come to ask for a rematch.
        self._found_over = room.view.round if room.view.status == "finished" else None

    def play(self) -> None:
        room = self._room
        if interactive():
            note(f'You are {room.name}. Type "help" for all that you can do here.')
        room.show_round()
        follow(room.client, room.view.id, lambda news: self._console.post(partial(room.hear, news)))
        while not room.unseated:
            try:
                if not self._step():
                    break
            except Overtaken:
                continue
        if room.failure:
            raise room.failure
        if interactive() and not room.unseated and not room.view.called_off:
            link = f"{room.client.address}/m/{room.view.id}"
            note(f"\nYour seat is kept. To come back: bullcow join {shlex.quote(link)}")

    def _step(self) -> bool:
        """Deal with one line, or wait for one piece of news. False when it is time to leave."""
        room = self._room
        if room.view.called_off and len(room.view.seats) < 2:
            return False
        if room.must_set:
            return self._set_secret()
        if not interactive():
            if self._pipe_is_done():
                return False
            if self._pipe_must_wait():
                self._console.wait()
                return True
        text, self._kept = self._kept, ""
        line = self._console.read(self._prompt, partial(self._still_asks, room.view.round), text=text)
        if line is None or word_of(line) in QUIT:
            return False
        if word_of(line):
            self._obey(line)
        return True

    def _pipe_is_done(self) -> bool:
        """The end of the game stops the reading, but a host has more to say."""
        room = self._room
        if room.is_host or room.you.can_guess or room.view.round == self._found_over:
            return False
        return room.view.status == "finished" or room.you.status != "playing"

    def _pipe_must_wait(self) -> bool:
        """A pipe's next guess is there already, and would be refused if it were read too soon."""
        room = self._room
        if room.is_host:
            return room.view.status == "waiting"
        if room.view.status == "finished":
            return room.has_offered
        return not room.you.can_guess

    def _still_asks(self, round: int) -> bool:
        """A guess typed for one number must not be spent on the next, nor be taken for a secret."""
        room = self._room
        same_round = room.view.round == round or not interactive()
        return same_round and not (room.unseated or room.must_set)

    def _prompt(self) -> str:
        room = self._room
        prompt = room.sheet.prompt() if room.you.can_guess else "    > "
        return f"(offline) {prompt.lstrip()}" if room.offline else prompt

    def _set_secret(self) -> bool:
        room = self._room

        def read(prompt: str) -> str | None:
            return self._console.read(
                lambda: prompt, lambda: room.must_set and not room.unseated, hidden=True
            )

        if (secret := ask_secret(room.view.rules, read)) is None:
            return False
        try:
            room.send("POST", "/secret", secret=secret)
        except Refusal as refusal:
            self._recover(refusal)
            warn(refusal.message)
        return True

    def _obey(self, line: str) -> None:
        try:
            self._room.obey(line)
        except Refusal as refusal:
            self._recover(refusal)
            if self._room.unseated:
                return
            if isinstance(refusal, Unreachable) or refusal.code == "stale_turn":
                self._kept = line
            explain(line, refusal)

    def _recover(self, refusal: Refusal) -> None:
        """Show what the refusal came from, where that is a move that has not been pushed yet."""
        if not interactive() and isinstance(refusal, Unreachable | BadSecret):
            raise refusal  # the lines that follow count on this one
        if refusal.code in ("stale_turn", "stale_round", "game_over", "no_seat", "removed", "secret_set"):
            with suppress(Refusal):
                self._room.send("GET", "")
