"""Solo games, one after another."""

from collections.abc import Callable
from itertools import count

from bullcow.core.match.view import View
from bullcow.core.message import Message, PluralMessage, sentences
from bullcow.core.rules import Rules
from bullcow.service.players import TERMINAL
from bullcow.service.services import Services
from bullcow.terminal.io.lines import confirm
from bullcow.terminal.io.output import is_interactive, print_info, unbroken
from bullcow.terminal.play.local import LocalSession, strict_play_is_on
from bullcow.terminal.play.notepad import notepad_invitation
from bullcow.terminal.play.saving import command_to_resume, open_services
from bullcow.terminal.render.score_sheet import heading

HOW_TO_PLAY = Message(
    'Type a guess, then Enter or Tab. You can also type "{help}", "{hint}" or "{give_up}".',
    help="help",
    hint="hint",
    give_up="give up",
)


def play_solo(
    rules: Rules, *, seed: str | None, new: bool, is_strict: bool, on_start: Callable[[LocalSession], None]
) -> None:
    """`on_start` is called with the first game, if a person is at the terminal."""
    with open_services() as services:
        for number in count(1):
            session = LocalSession(
                services, _resume_or_start(services, rules, seed, new), is_strict=is_strict
            )
            if number == 1 and is_interactive():
                on_start(session)
            if is_strict and is_interactive():
                print_info(strict_play_is_on(), "")
            if not session.play():
                break
            is_strict = session.is_strict
            if is_interactive() and services.is_saved:
                print_info(
                    Message('"{command}" looks back over this game.', command=unbroken("bullcow review"))
                )
            if not (is_interactive() and confirm(Message("Another game?"))):
                return
            print_info()
            seed, new = None, True  # The same seed would set the same secret.
        if is_interactive() and services.is_saved:
            command = command_to_resume(rules, ["--strict"] if session.is_strict else [], {"--seed": seed})
            print_info("", Message("Your game is saved. To go on with it: {command}", command=command))


def _resume_or_start(services: Services, rules: Rules, seed: str | None, new: bool) -> View:
    resumed = None if new else services.matches.resume_solo(TERMINAL, rules, seed=seed)
    view = resumed or services.matches.start_solo(TERMINAL, rules, seed=seed)
    if is_interactive():
        print_info(heading(rules), HOW_TO_PLAY, notepad_invitation())
    if resumed:
        print_info(sentences(_resuming(resumed), Message("{option} starts another.", option="--new")))
    if is_interactive():
        print_info()
    return view


def _resuming(view: View) -> Message:
    if not (view.you and view.you.clues):
        return Message("Resuming your unfinished game.")
    return PluralMessage(
        "Resuming your unfinished game, after {count} guess.",
        "Resuming your unfinished game, after {count} guesses.",
        len(view.you.clues),
    )
