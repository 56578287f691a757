"""Solo games, one after another."""

from bullcow.core.rules import Rules
from bullcow.core.text import plural
from bullcow.service.matches import Matches
from bullcow.store.matches import Store
from bullcow.store.players import TERMINAL
from bullcow.terminal.io.lines import confirm
from bullcow.terminal.io.output import interactive, note
from bullcow.terminal.play.local_play import Table
from bullcow.terminal.play.saving import command_for, is_saved, open_database
from bullcow.terminal.render.sheet import heading


def play_solo(rules: Rules, *, seed: str | None = None, new: bool = False) -> None:
    with open_database() as database:
        matches = Matches(Store(database))
        while _open_table(matches, rules, seed, new).play():
            if interactive() and is_saved(database):
                note('"bullcow review" looks back over this game.')
            if not (interactive() and confirm("Another game?")):
                return
            note()
            seed, new = None, True  # the same seed would set the same secret
        if interactive() and is_saved(database):
            note(f"\nYour game is saved. To go on with it: {command_for(rules, [], {'--seed': seed})}")


def _open_table(matches: Matches, rules: Rules, seed: str | None, new: bool) -> Table:
    resumed = None if new else matches.resume_solo(TERMINAL, rules, seed=seed)
    table = Table(matches, resumed or matches.start_solo(TERMINAL, rules, seed=seed))
    if interactive():
        note(heading(rules))
        note('Type a guess, then Enter or Tab. You can also type "help", "hint" or "give up".')
    if resumed:
        so_far = f", after {plural(len(table.clues), 'guess')}" if table.clues else ""
        note(f"Resuming your unfinished game{so_far}. --new starts another.")
    if interactive():
        note()
    return table
