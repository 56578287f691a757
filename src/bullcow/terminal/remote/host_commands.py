"""What a party's host can type."""

import os

from bullcow.core.errors import IllegalMove, NotFound, Refusal
from bullcow.core.match.view import View
from bullcow.core.message import ContextMessage, Message, sentences
from bullcow.core.rules import Rules
from bullcow.core.text import quote
from bullcow.terminal.io.lines import as_command
from bullcow.terminal.io.output import is_interactive, print_info, print_result
from bullcow.terminal.io.secret_prompt import ask_secret
from bullcow.terminal.play.dispatch import Command
from bullcow.terminal.play.session import Session
from bullcow.terminal.remote.situation import is_in_lobby
from bullcow.terminal.remote.transport import RemoteTransport
from bullcow.terminal.render.events import names_by_seat
from bullcow.terminal.render.results import results_lines
from bullcow.terminal.render.score_sheet import heading


class HostCommands:
    def __init__(self, session: Session[RemoteTransport]) -> None:
        self._session, self._transport = session, session.transport
        self._next_rules: Rules | None = None

    def commands(self) -> dict[str, Command]:
        return {
            "start": Command(
                Message("start the round that waits in the lobby"),
                lambda: self._session.update(self._transport.start_from_lobby()),
                is_listed=lambda: is_in_lobby(self._session.view),
            ),
            "end": Command(Message("end the round and show its number"), self._end_round),
            "next": Command(
                Message(
                    'start a round; WHO sets: "{me}", a name, or "{computer}"', me="me", computer="computer"
                ),
                self._next_round,
                ContextMessage("what follows a command", "[WHO]"),
            ),
            "rules": Command(
                Message('choose the next round’s rules, as in "{example}"', example="rules deranged 5"),
                self._choose_rules,
                ContextMessage("what follows a command", "RULES"),
            ),
            "results": Command(
                Message("show every ended round, or save them for a spreadsheet"),
                self._results,
                ContextMessage("what follows a command", "[FILE]"),
            ),
            "rename": Command(
                Message('rename a player; WHO is a name, or a # from "{players}"', players="players"),
                self._rename,
                ContextMessage("what follows a command", "WHO NAME"),
            ),
            "remove": Command(
                Message("remove a player"), self._remove, ContextMessage("what follows a command", "WHO")
            ),
            "lock": Command(Message("let nobody else join"), lambda: self._set_locked(True)),
            "unlock": Command(Message("let people join again"), lambda: self._set_locked(False)),
            "hide": Command(Message("hide the ranking from the players"), lambda: self._hide_ranking(True)),
            "show": Command(Message("show the ranking again"), lambda: self._hide_ranking(False)),
        }

    def _end_round(self) -> None:
        self._session.update(self._transport.end_round(self._session.view.round))

    def _next_round(self, who: str) -> None:
        view = self._session.view
        if view.status != "finished":  # The server would refuse too, but could not say what to type.
            raise IllegalMove("not_finished", Message('Type "{end}" to end this round first.', end="end"))
        setter = None if as_command(who) in ("", "computer") else require_seat(view, who)
        # The last setter sets again, except in a pipe, whose next line would be taken for the secret.
        if not who and is_interactive() and view.room and view.room.setter and not view.room.setter_removed:
            setter = view.room.setter.seat
        rules, secret = self._next_rules or view.rules, None
        if setter == self._session.you.seat and (secret := ask_secret(rules)) is None:
            return
        self._session.update(self._transport.next_round(setter, secret, rules))
        self._next_rules = None

    def _choose_rules(self, text: str) -> None:
        """`text` has a name, a length or both, and then perhaps the symbols, as in "repeats 4 of 6"."""
        rules = self._next_rules or self._session.view.rules
        words = [word for word in as_command(text).split() if word != "of"]
        name = next((word for word in words if not word.isdecimal()), rules.name)
        numbers = [int(word) for word in words if word.isdecimal() and len(word) < 4]
        kept = [rules.digits, rules.symbols if name == rules.name else 10]
        digits, symbols = [*numbers, *kept[len(numbers) :]][:2]
        self._next_rules = Rules(name, digits, symbols)
        print_info(Message("The next round: {rules}", rules=heading(self._next_rules)))

    def _results(self, path: str) -> None:
        if not path:
            print_result(*results_lines(self._transport.results()))
            return
        content = self._transport.results_file()
        try:
            with open(os.path.expanduser(path), "xb") as file:
                file.write(content)
        except OSError as error:
            raise Refusal(
                "unwritable_file",
                Message("Cannot write {file}: {cause}.", file=quote(path), cause=error.strerror),
            ) from None
        print_info(Message("The results are in {file}.", file=quote(path)))

    def _rename(self, text: str) -> None:
        words = text.split()
        # Names can have spaces, so the old name is the longest run of first words that names someone.
        for cut in range(len(words) - 1, 0, -1):
            if (seat := _find_seat(self._session.view, " ".join(words[:cut]))) is not None:
                self._session.update(self._transport.rename(seat, " ".join(words[cut:])))
                return
        raise Refusal(
            "bad_rename", Message('Say who, and then the new name, as in "{rename} #2 Sam".', rename="rename")
        )

    def _remove(self, who: str) -> None:
        self._session.update(self._transport.remove(require_seat(self._session.view, who)))

    def _set_locked(self, locked: bool) -> None:
        self._session.update(self._transport.set_locked(locked))

    def _hide_ranking(self, hidden: bool) -> None:
        self._session.update(self._transport.set_ranking_hidden(hidden))


def require_seat(view: View, who: str) -> int:
    if (seat := _find_seat(view, who)) is None:
        cause = Message("Nobody here is called {name}.", name=quote(who)) if who else Message("Say who.")
        advice = Message('"{players}" lists everyone.', players="players")
        raise NotFound("unknown_seat", sentences(cause, advice))
    return seat


def _find_seat(view: View, who: str) -> int | None:
    """Later entries replace earlier ones, so that "#2" and "me" work whatever the players are called."""
    names = names_by_seat(view)
    seats = {str(seat): seat for seat in names}
    seats |= {as_command(name): seat for seat, name in names.items()}
    seats |= {f"#{seat}": seat for seat in names}
    seats |= {"me": view.you.seat} if view.you else {}
    return seats.get(as_command(who))
