"""The terminal player's history: its figures, and moving it."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from datetime import date, datetime
from typing import BinaryIO

import click

from bullcow.core.errors import Refusal
from bullcow.core.typed import plain, plural
from bullcow.records.archive import MOST_BYTES, read_archive, write_archive
from bullcow.service.database import Database
from bullcow.service.history import History, reviewable
from bullcow.service.players import TERMINAL
from bullcow.service.stats import RulesStats, add_up, chart
from bullcow.service.store import Store
from bullcow.terminal.output import accent, remark, say, say_json, strong, symbol

_BAR = 20


@contextmanager
def open_history() -> Iterator[History]:
    """Without the fall-back to memory that play has: an import into that would be lost."""
    with closing(Database.open()) as database:
        yield History(Store(database))


def show_stats(as_json: bool) -> None:
    with open_history() as history:
        stats = add_up(history.summaries(TERMINAL), date.today())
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
        past = reviewable(history.summaries(TERMINAL))
    for number, row in reversed(list(enumerate(past, 1))):
        ending = f"{'solved in' if row.status == 'solved' else 'unsolved after'} {row.guesses}"
        notes = ", ".join(filter(None, [ending, row.hinted and "with hints", row.result]))
        day = datetime.fromtimestamp(row.started_ms // 1000).date()
        say(f"{number:>5}  {day}  {'daily' if row.daily else row.mode:<8}  {row.rules} {row.digits}: {notes}")


def export_to(path: str) -> None:
    with open_history() as history:
        games = history.everything(TERMINAL)
        if os.path.exists(path) and os.path.samefile(path, history.database_name):
            raise Refusal("would_overwrite", f"{plain(path)} is the database itself. Choose another file.")
    # A file is replaced only once the new one is whole; a pipe or a device cannot be replaced.
    atomic = path != "-" and (os.path.isfile(path) or not os.path.exists(path))
    try:
        with click.open_file(path, "w", encoding="utf-8", atomic=atomic) as file:
            file.write(write_archive(games))
    except (FileNotFoundError, PermissionError, NotADirectoryError) as error:
        raise Refusal("unwritable", f"Cannot write to {plain(path)}: {error.strerror}.") from None
    remark(f"Exported {plural(len(games), 'game')}.")


def import_from(file: BinaryIO) -> None:
    games = read_archive(file.read(MOST_BYTES + 1))
    with open_history() as history:
        added = history.bring(TERMINAL, games)
    say(f"Imported {plural(added, 'game')}; {len(games) - added:,} already here.")


def forget_all() -> None:
    with open_history() as history:
        history.forget(TERMINAL)
    say("Your history is deleted.")
