"""Duels without a server: two people at one keyboard, or one against the computer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from bullcow.core.match.modes import Level
from bullcow.core.match.view import View
from bullcow.core.rules import Rules
from bullcow.service.matches import Matches
from bullcow.service.players import GUEST, TERMINAL
from bullcow.service.services import Services
from bullcow.terminal.io.lines import QUIT, confirm, read_line, word_of
from bullcow.terminal.io.output import interactive, note, say, strong
from bullcow.terminal.io.secret_prompt import ask_secret
from bullcow.terminal.play.local import Table
from bullcow.terminal.play.saving import command_for, open_services
from bullcow.terminal.render.events import at_the_start, result, running_score, tell_moves
from bullcow.terminal.render.score_sheet import heading

_PLAYERS = (TERMINAL, GUEST)
_HOW = 'Fewer guesses wins. You can also type "help" or "give up".'


def play_duel(rules: Rules, names: Sequence[str], level: Level | None, new: bool) -> None:
    with open_services() as services:
        matches = services.matches
        duel = _AgainstComputer(services, level) if level else _OneKeyboard(services)
        if interactive():
            note(heading(rules))
        duel.introduce(rules)
        view = None if new else _unfinished(matches, rules, level)
        if view:
            note("Resuming your unfinished duel. --new starts another.")
        view = view or duel.start(rules, names)
        while view:
            if interactive():
                note(_HOW if view.round == 1 else f"\nRound {view.round}. {running_score(view)}")
            if not duel.play_round(view):
                if interactive() and services.is_saved and _going_on(matches.view(TERMINAL, view.id)):
                    command = command_for(rules, ["duel"], {"--computer": level})
                    note(f"\nYour duel is saved. To go on with it: {command}")
                return
            view = duel.rematch(view) if interactive() and confirm("Rematch?") else None


def _unfinished(matches: Matches, rules: Rules, level: Level | None) -> View | None:
    duels = (view for view in matches.unfinished(TERMINAL) if view.mode == "duel" and _going_on(view))
    return next((view for view in duels if (view.rules, view.seats[1].computer) == (rules, level)), None)


def _going_on(view: View) -> bool:
    return view.status == "playing"


class _Duel(ABC):
    """`start` and `rematch` give None, and `play_round` False, when a player leaves."""

    def __init__(self, services: Services) -> None:
        self._services, self._matches = services, services.matches
        self._duels = services.duels

    @abstractmethod
    def introduce(self, rules: Rules) -> None: ...

    @abstractmethod
    def start(self, rules: Rules, names: Sequence[str]) -> View | None: ...

    @abstractmethod
    def play_round(self, view: View) -> bool: ...

    @abstractmethod
    def rematch(self, view: View) -> View | None: ...


class _OneKeyboard(_Duel):
    def introduce(self, rules: Rules) -> None:
        if interactive():
            note("Each of you sets a number for the other. Then you take turns to guess.")

    def start(self, rules: Rules, names: Sequence[str]) -> View | None:
        names = [name or f"Player {seat}" for seat, name in enumerate([*names, "", ""][:2], 1)]
        if not (secrets := _ask_both(rules, names)):
            return None
        return self._duels.start_at_one_keyboard(rules, names, secrets)

    def rematch(self, view: View) -> View | None:
        if not (secrets := _ask_both(view.rules, [seat.name for seat in view.seats])):
            return None
        for player, secret in zip(_PLAYERS, secrets, strict=True):
            self._duels.rematch(player, view.id, secret, view.round)
        return self._matches.view(TERMINAL, view.id)

    def play_round(self, view: View) -> bool:
        last = None
        while guessing := [seat for seat in view.seats if seat.status == "playing"]:
            seat = min(guessing, key=lambda seat: seat.guesses or 0)
            table = self._table(view, _PLAYERS[seat.seat - 1], seat.name)
            if interactive() and seat.seat != last:
                # Their whole board, since the other's rows have come between.
                finish = ', to finish the board or "give up"' if view.status == "finished" else ""
                note(f"\nOver to {strong(seat.name)}{finish}:")
                table.sheet.reprint(table.clues, note)
            table.sheet.shown, last = len(table.clues), seat.seat
            if not table.take_turn():
                return False
            before, view = view, table.view
            if _going_on(before) and not _going_on(view):
                note()
                say(*result(replace(view, you=None)))
        return True

    def _table(self, view: View, player: str, name: str) -> Table:
        label = "" if interactive() else f"{name}: "
        return Table(
            self._services, self._matches.view(player, view.id), player, lambda row: say(label + row)
        )


def _ask_both(rules: Rules, names: Sequence[str]) -> list[str] | None:
    secrets: list[str] = []
    for name, other in (names, names[::-1]):
        if interactive():
            if secrets:
                line = read_line(f"Hand over to {name}, then press Enter. ", hidden=True)
                if line is None or word_of(line) in QUIT:
                    return None
            note(f"\n{strong(name)} sets a number. {other}, look away.")
        if (secret := ask_secret(rules)) is None:
            return None
        secrets.append(secret)
    if interactive():
        note()
    return secrets


class _AgainstComputer(_Duel):
    def __init__(self, services: Services, level: Level) -> None:
        super().__init__(services)
        self._level = level

    def introduce(self, rules: Rules) -> None:
        from bullcow.solver.levels import level_means  # here, to keep NumPy out of a duel between people

        if mean := level_means().get(f"{rules.name} {rules.digits}", {}).get(self._level):
            note(f"The computer ({self._level}) needs {mean:.1f} guesses on average. It sees only its clues.")

    def start(self, rules: Rules, names: Sequence[str]) -> View | None:
        if (secret := ask_secret(rules)) is None:
            return None
        name = names[0] if names else ""
        return self._duels.start(TERMINAL, rules, name=name, secret=secret, computer=self._level)

    def rematch(self, view: View) -> View | None:
        if (secret := ask_secret(view.rules)) is None:
            return None
        return self._answered(self._duels.rematch(TERMINAL, view.id, secret, view.round))

    def play_round(self, view: View) -> bool:
        table = Table(self._services, view)
        if interactive():
            note(f"The computer is looking for your {table.you.own_secret}.\n")
        table.sheet.reprint(table.clues, note)
        told = at_the_start(view)
        while True:
            table.view = self._answered(table.view)
            tell_moves(told, table.view, table.sheet)
            if not table.you.can_guess:
                return True
            if interactive() and told.status != "finished" == table.view.status:
                note('You can still finish your board, or "give up".')
            told = table.view
            if not table.take_turn():
                return False

    def _answered(self, view: View) -> View:
        return self._services.opponent.play(view, TERMINAL)
