"""Solo games, one after another."""

from bullcow.core.rules import Rules
from bullcow.core.text import plural
from bullcow.service.players import TERMINAL
from bullcow.service.services import Services
from bullcow.terminal.io.lines import confirm
from bullcow.terminal.io.output import interactive, note
from bullcow.terminal.play.local import Table
from bullcow.terminal.play.saving import command_for, open_services
from bullcow.terminal.render.score_sheet import heading


def play_solo(rules: Rules, *, seed: str | None = None, new: bool = False) -> None:
    with open_services() as services:
        while _open_table(services, rules, seed, new).play():
            if interactive() and services.is_saved:
                note('"bullcow review" looks back over this game.')
            if not (interactive() and confirm("Another game?")):
                return
            note()
            seed, new = None, True  # the same seed would set the same secret
        if interactive() and services.is_saved:
            note(f"\nYour game is saved. To go on with it: {command_for(rules, [], {'--seed': seed})}")


def _open_table(services: Services, rules: Rules, seed: str | None, new: bool) -> Table:
    resumed = None if new else services.matches.resume_solo(TERMINAL, rules, seed=seed)
    table = Table(services, resumed or services.matches.start_solo(TERMINAL, rules, seed=seed))
    if interactive():
        note(heading(rules))
        note('Type a guess, then Enter or Tab. You can also type "help", "hint" or "give up".')
    if resumed:
        so_far = f", after {plural(len(table.clues), 'guess')}" if table.clues else ""
        note(f"Resuming your unfinished game{so_far}. --new starts another.")
    if interactive():
        note()
    return table
