"""The terminal player's history: its figures, and moving it."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from datetime import date, datetime
from typing import BinaryIO

import click

from bullcow.core.errors import Refusal
from bullcow.core.steps import finish
from bullcow.core.text import plain, plural
from bullcow.service.history.exporting import export_history
from bullcow.service.history.forgetting import forget
from bullcow.service.history.importing import import_file
from bullcow.service.history.reading import History, ListedGame
from bullcow.service.history.stats import RulesStats, add_up, chart
from bullcow.service.players import GUEST, TERMINAL
from bullcow.service.services import Services
from bullcow.terminal.io.output import accent, remark, say, say_json, strong, symbol, warn

_BAR = 20
_UNCOUNTED = {"replay": "Replay: not counted.", "shared_board": "Shared board: not counted."}
_NO_REVIEW = {
    "later": "Its review comes once its number is known.",
    "damaged": "It is damaged, and has no review.",
}


@contextmanager
def open_history() -> Iterator[History]:
    """For reading, which a read-only database allows too."""
    with closing(Services.open_for_reading()) as services:
        yield services.history


def show_stats(as_json: bool) -> None:
    with open_history() as history:
        stats = add_up(finish(history.summaries(TERMINAL)), date.today())
    if as_json:
        say_json(asdict(stats))
        return
    say(f"{plural(stats.played, 'game')} played, {stats.solved:,} solved.")
    if stats.best_streak:
        say(f"Daily streak: {plural(stats.streak, 'day')}; best {stats.best_streak}.")
    if any(stats.duels.values()):
        say(f"Duels: {', '.join(f'{count} {result}' for result, count in stats.duels.items())}.")
    for each in stats.by_rules:
        _show_rules(each)


def _show_rules(stats: RulesStats) -> None:
    say(f"\n{strong(str(stats.rules).capitalize())}")
    for label, tally in ("Without hints", stats.unaided), ("With hints", stats.hinted):
        if tally.played:
            mean = f", in {tally.mean:.1f} guesses on average" if tally.mean else ""
            say(f"{label}: {tally.solved:,} of {tally.played:,} solved{mean}.")
    if stats.unaided.solved:
        say(f"Guesses  {'You':<{_BAR + 7}}Solver ({stats.solver.mean:.1f} on average)")
        for bar in chart(stats):
            yours, solvers = (
                symbol("█", "#") * round(_BAR * width) for width in (bar.width, bar.solver_width)
            )
            solver = f"{bar.solver_share:>4.0%} {solvers}" if bar.solver_share else ""
            say(f"{bar.guesses:>7}  {bar.games:>5} {accent(yours.ljust(_BAR))} {solver}".rstrip())


def list_games() -> None:
    with open_history() as history:
        games = finish(history.listed(TERMINAL, finish(history.summaries(TERMINAL))))
    for number, game in reversed(list(enumerate(games, 1))):
        say(f"{number:>5}  {_describe(game)}")


def _describe(game: ListedGame) -> str:
    ending = f"{'solved in' if game.status == 'solved' else 'unsolved after'} {game.guesses}"
    facts = ", ".join(filter(None, [ending, "with hints" if game.hinted else None, game.result]))
    begun = datetime.fromtimestamp(game.started_ms // 1000).date()
    line = f"{begun}  {'daily' if game.day else game.mode:<8}  {game.rules.name} {game.rules.digits}: {facts}"
    if game.day and game.uncounted == "replay":
        counting = f"Replay of {game.day}: not counted."
    elif game.practice:
        counting = f"Practice for {game.day}: not counted in the streak."
    else:
        counting = _UNCOUNTED[game.uncounted] if game.uncounted else ""
    remarks = " ".join(filter(None, [counting, _NO_REVIEW.get(game.review)]))
    return f"{line}. {remarks}" if remarks else line


def export_to(path: str) -> None:
    with open_history() as history:
        if os.path.exists(path) and os.path.samefile(path, history.store.database.name):
            raise Refusal("would_overwrite", f"{plain(path)} is the database itself. Choose another file.")
        exported = finish(export_history(history, TERMINAL))
    # A file is replaced only once the new one is whole; a pipe or a device cannot be replaced.
    atomic = path != "-" and (os.path.isfile(path) or not os.path.exists(path))
    try:
        with click.open_file(path, "wb", atomic=atomic) as file:
            file.writelines(exported.chunks)
            file.flush()
    except (FileNotFoundError, PermissionError, NotADirectoryError) as error:
        raise Refusal("unwritable", f"Cannot write to {plain(path)}: {error.strerror}.") from None
    remark(f"Exported {plural(exported.games, 'game')}.")
    for warning in exported.warnings:
        warn(warning)


def import_from(file: BinaryIO) -> None:
    # Without the fall-back to memory that play has: an import into that would be lost.
    with closing(Services.open()) as services:
        imported = finish(import_file(services.history, TERMINAL, file))
    say(f"Imported {plural(imported.added, 'game')}; {imported.known:,} already here.")
    if imported.updated:
        say(f"Brought {plural(imported.updated, 'game')} up to date.")


def forget_all() -> None:
    with closing(Services.open()) as services:
        say(finish(forget(services.history, TERMINAL, guests=[GUEST])))
