"""A duel against the computer."""

from collections.abc import Sequence

from bullcow.core.match.modes import Level
from bullcow.core.match.view import View
from bullcow.core.message import ContextMessage, Message, Number
from bullcow.core.rules import Rules
from bullcow.service.players import TERMINAL
from bullcow.service.services import Services
from bullcow.service.spreads import mean_of
from bullcow.terminal.io.output import is_interactive, print_info
from bullcow.terminal.io.secret_prompt import ask_secret
from bullcow.terminal.play.local import LocalSession
from bullcow.terminal.play.transport import LocalTransport
from bullcow.terminal.render.events import before_any_move, print_rivals_moves


class ComputerDuel:
    def __init__(self, services: Services, level: Level) -> None:
        self._services, self._level = services, level

    def introduce(self, rules: Rules) -> None:
        mean = mean_of(rules, self._level)
        print_info(
            Message(
                "The computer ({level}) needs about {mean} guesses on average. It sees only its clues.",
                level=_level_word(self._level),
                mean=Number(mean.value, mean.decimals),
            )
        )

    def start(self, rules: Rules, names: Sequence[str]) -> View | None:
        if (secret := ask_secret(rules)) is None:
            return None
        name = names[0] if names else ""
        return self._services.duels.start(TERMINAL, rules, name=name, secret=secret, computer=self._level)

    def session(self, view: View) -> LocalSession:
        return _ComputerDuelSession(self._services, view)

    def rematch(self, view: View) -> View | None:
        if (secret := ask_secret(view.rules)) is None:
            return None
        transport = LocalTransport(self._services, view.id)
        return transport.let_computer_move(transport.rematch(view.round, secret))


class _ComputerDuelSession(LocalSession):
    def __init__(self, services: Services, view: View) -> None:
        super().__init__(services, view)
        self._last_reported = before_any_move(view)

    def _print_opening(self) -> None:
        if is_interactive():
            print_info(Message("The computer is looking for your {secret}.", secret=self.you.own_secret), "")
        self._print_rows()

    def _prepare_for_line(self) -> bool:
        # The computer moves once the player's score is shown, and the result comes after its rows.
        self.view = self.transport.let_computer_move(self.view)
        before, self._last_reported = self._last_reported, self.view
        print_rivals_moves(before, self.view, self._sheet)
        has_just_ended = self.view.status == "finished" and before.status != "finished"
        if is_interactive() and has_just_ended and self.you.can_guess:
            print_info(Message('You can still finish your board, or "{give_up}".', give_up="give up"))
        return self.you.can_guess


def _level_word(level: Level) -> Message:
    return {
        "easy": ContextMessage("computer's level", "easy"),
        "medium": ContextMessage("computer's level", "medium"),
        "hard": ContextMessage("computer's level", "hard"),
    }[level]
