"""A duel between two people who share one keyboard."""

from collections.abc import Sequence
from dataclasses import replace

from bullcow.core.match.seats import default_name
from bullcow.core.match.view import View
from bullcow.core.message import Message
from bullcow.core.rules import Rules
from bullcow.service.players import GUEST, TERMINAL
from bullcow.service.services import Services
from bullcow.terminal.io.lines import QUIT, as_command, read_line
from bullcow.terminal.io.output import bold, is_interactive, print_info, print_result
from bullcow.terminal.io.secret_prompt import ask_secret
from bullcow.terminal.play.local import LocalSession
from bullcow.terminal.play.transport import LocalTransport
from bullcow.terminal.render.events import names_by_seat, print_result_if_new
from bullcow.terminal.render.score_sheet import with_name

_PLAYER_AT_SEAT = {1: TERMINAL, 2: GUEST}


class KeyboardDuel:
    def __init__(self, services: Services) -> None:
        self._services = services

    def introduce(self, rules: Rules) -> None:
        if is_interactive():
            print_info(Message("Each of you sets a number for the other. Then you take turns to guess."))

    def start(self, rules: Rules, names: Sequence[str]) -> View | None:
        names = [*names, "", ""][:2]  # An empty name is stored, so that each language shows its own default.
        shown = [name or default_name(seat) for seat, name in enumerate(names, 1)]
        if not (secrets := _ask_both_secrets(rules, shown)):
            return None
        return self._services.duels.start_at_one_keyboard(rules, names, secrets)

    def session(self, view: View) -> LocalSession:
        return _KeyboardDuelSession(self._services, view)

    def rematch(self, view: View) -> View | None:
        if not (secrets := _ask_both_secrets(view.rules, [seat.name for seat in view.seats])):
            return None
        for player, secret in zip(_PLAYER_AT_SEAT.values(), secrets, strict=True):
            LocalTransport(self._services, view.id, player).rematch(view.round, secret)
        return LocalTransport(self._services, view.id).view()


class _KeyboardDuelSession(LocalSession):
    """This session changes seats, so that its view is always that of the player whose turn it is."""

    def __init__(self, services: Services, view: View) -> None:
        super().__init__(services, view)
        self._services = services
        self._seat_at_keyboard: int | None = None

    @property
    def _name(self) -> str:
        return names_by_seat(self.view)[self.you.seat]

    def _print_opening(self) -> None:
        """Nothing is printed, since each turn starts by showing its own board."""

    def _prepare_for_line(self) -> bool:
        while self.view.to_move not in (None, self._seat_at_keyboard):
            self._hand_over()
        return self.view.to_move is not None

    def _hand_over(self) -> None:
        assert self.view.to_move is not None
        self._seat_at_keyboard = self.view.to_move
        self.transport = LocalTransport(self._services, self.view.id, _PLAYER_AT_SEAT[self.view.to_move])
        self.view = self.transport.view()
        self._sheet.rows_shown = len(self.clues)
        if is_interactive():
            print_info("", self._turn_heading())
            self._print_rows()  # All rows are shown again, since the other player's have come between.

    def _turn_heading(self) -> Message:
        name = bold(self._name)
        if self.view.status == "finished":
            return Message(
                'Over to {name}, to finish the board or "{give_up}":', name=name, give_up="give up"
            )
        return Message("Over to {name}:", name=name)

    def _print_played_row(self, row: str) -> None:
        print_result(row if is_interactive() else with_name(self._name, row))

    def _print_others(self, before: View) -> None:
        # The result is worded for a spectator, since "You win!" would not say which player is meant.
        print_result_if_new(before, replace(self.view, you=None))


def _ask_both_secrets(rules: Rules, names: Sequence[str]) -> list[str] | None:
    secrets: list[str] = []
    for name, other in (names, names[::-1]):
        if is_interactive():
            if secrets:
                line = read_line(Message("Hand over to {name}, then press Enter. ", name=name), hidden=True)
                if line is None or as_command(line) in QUIT:
                    return None
            print_info("", Message("{name} sets a number. {other}, look away.", name=bold(name), other=other))
        if (secret := ask_secret(rules)) is None:
            return None
        secrets.append(secret)
    if is_interactive():
        print_info()
    return secrets
