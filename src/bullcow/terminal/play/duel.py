"""Duels without a server, round after round: against the computer, or two people at one keyboard."""

from collections.abc import Sequence
from typing import Protocol

from bullcow.core.match.modes import Level
from bullcow.core.match.view import View
from bullcow.core.message import Message, sentences
from bullcow.core.rules import Rules
from bullcow.service.players import TERMINAL
from bullcow.service.services import Services
from bullcow.terminal.io.lines import confirm
from bullcow.terminal.io.output import is_interactive, print_info
from bullcow.terminal.play.computer_duel import ComputerDuel
from bullcow.terminal.play.keyboard_duel import KeyboardDuel
from bullcow.terminal.play.local import LocalSession
from bullcow.terminal.play.notepad import notepad_invitation
from bullcow.terminal.play.saving import command_to_resume, open_services
from bullcow.terminal.render.events import running_score
from bullcow.terminal.render.score_sheet import heading


class _Duel(Protocol):
    """`start` and `rematch` ask for the secrets, and give None if a player leaves instead."""

    def introduce(self, rules: Rules) -> None: ...

    def start(self, rules: Rules, names: Sequence[str]) -> View | None: ...

    def session(self, view: View) -> LocalSession: ...

    def rematch(self, view: View) -> View | None: ...


def play_duel(rules: Rules, names: Sequence[str], level: Level | None, new: bool) -> None:
    with open_services() as services:
        duel: _Duel = ComputerDuel(services, level) if level else KeyboardDuel(services)
        if is_interactive():
            print_info(heading(rules))
        duel.introduce(rules)
        view = None if new else _unfinished_duel(services, rules, level)
        if view:
            resuming = Message("Resuming your unfinished duel.")
            print_info(sentences(resuming, Message("{option} starts another.", option="--new")))
        view = view or duel.start(rules, names)
        while view:
            if is_interactive():
                _introduce_round(view)
            session = duel.session(view)
            if not session.play():
                if is_interactive() and services.is_saved and session.transport.view().status == "playing":
                    command = command_to_resume(rules, ["duel"], {"--computer": level})
                    print_info(
                        "", Message("Your duel is saved. To go on with it: {command}", command=command)
                    )
                return
            again = is_interactive() and session.you.can_rematch and confirm(Message("Rematch?"))
            view = duel.rematch(session.view) if again else None


def _unfinished_duel(services: Services, rules: Rules, level: Level | None) -> View | None:
    views = services.matches.unfinished(TERMINAL)
    duels = (view for view in views if view.mode == "duel" and view.status == "playing")
    return next((view for view in duels if (view.rules, view.seats[1].computer) == (rules, level)), None)


def _introduce_round(view: View) -> None:
    if view.round == 1:
        print_info(
            Message(
                'Fewer guesses wins. You can also type "{help}" or "{give_up}".',
                help="help",
                give_up="give up",
            ),
            notepad_invitation(),
        )
    else:
        print_info("", sentences(Message("Round {round}.", round=view.round), running_score(view)))
