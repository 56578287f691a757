"""The terminal player's history: its figures, and moving it."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from typing import BinaryIO

import click

from bullcow.core.errors import Refusal
from bullcow.core.message import Message, Number, PluralMessage
from bullcow.core.rules import to_json
from bullcow.core.steps import finish
from bullcow.core.text import plain
from bullcow.operations.coach.insight import whole_insight
from bullcow.operations.host import Host, run_now
from bullcow.service.history.deletion import forget
from bullcow.service.history.export import export_history
from bullcow.service.history.imports import import_file
from bullcow.service.history.overview import overview
from bullcow.service.history.past_games import History
from bullcow.service.players import TERMINAL
from bullcow.service.services import Services
from bullcow.terminal.io.output import (
    print_json,
    print_result,
    print_to_stderr,
    print_warning,
)
from bullcow.terminal.render.history import game_list, insight_lines, rules_stats_lines, trend_lines


@contextmanager
def open_history() -> Iterator[History]:
    """Open the history for reading, which a read-only database allows too."""
    with closing(Services.open_for_reading()) as services:
        yield services.history


def show_stats(as_json: bool) -> None:
    with closing(Services.open_for_reading()) as services:
        found = finish(overview(services.history, TERMINAL, date.today(), count=0))
        insight = run_now(whole_insight(Host(services)))
    stats = found.stats
    if as_json:
        habit = insight.habit.name if insight.habit else None
        print_json({**to_json(stats), "habit": habit, "improving": insight.improving})
        return
    print_result(
        PluralMessage(
            "{count} game played, {solved} solved.",
            "{count} games played, {solved} solved.",
            stats.played,
            solved=Number(stats.solved),
        )
    )
    if stats.best_streak:
        print_result(
            PluralMessage(
                "Daily streak: {count} day; best {best}.",
                "Daily streak: {count} days; best {best}.",
                stats.streak,
                best=stats.best_streak,
            )
        )
    if any(stats.duels.values()):
        print_result(Message("Duels: {won} won, {drawn} drawn, {lost} lost.", **stats.duels))
    for each, bars in zip(stats.by_rules, found.charts, strict=True):
        print_result("", *rules_stats_lines(each, bars))
    if insight.games:
        print_result("", *insight_lines(insight))


def show_trend() -> None:
    # This is imported here, since it loads NumPy, which the other history commands do without.
    from bullcow.operations.coach.reviews import GamesToGrade, history_trend

    with closing(Services.open_for_reading()) as services:
        found = run_now(history_trend(Host(services), GamesToGrade()))
        if found and found.ungraded:
            print_to_stderr(Message("Reviewing…"))
            found = run_now(history_trend(Host(services), GamesToGrade(grade=found.ungraded)))
    print_result(
        *trend_lines(found) if found else [Message("Solve two games without help, and the chart begins.")]
    )


def list_games() -> None:
    with open_history() as history:
        games = finish(overview(history, TERMINAL, date.today())).games
    for line in game_list(games):
        print_result(line)


def export_to(path: str) -> None:
    with closing(Services.open_for_reading()) as services:
        if os.path.exists(path) and os.path.samefile(path, services.database_name):
            raise Refusal(
                "would_overwrite",
                Message("{file} is the database itself. Choose another file.", file=plain(path)),
            )
        exported = finish(export_history(services.history, TERMINAL))
    # A file is replaced only once the new one is whole; a pipe or a device cannot be replaced.
    atomic = path != "-" and (os.path.isfile(path) or not os.path.exists(path))
    try:
        with click.open_file(path, "wb", atomic=atomic) as file:
            file.writelines(exported.chunks)
            file.flush()
    except (FileNotFoundError, PermissionError, NotADirectoryError) as error:
        raise Refusal(
            "unwritable", Message("Cannot write to {file}: {cause}.", file=plain(path), cause=error.strerror)
        ) from None
    print_to_stderr(PluralMessage("Exported {count} game.", "Exported {count} games.", exported.games))
    for warning in exported.warnings:
        print_warning(warning)


def import_from(file: BinaryIO) -> None:
    # Unlike play, an import does not fall back to memory, where it would be lost.
    with closing(Services.open()) as services:
        imported = finish(import_file(services.history, TERMINAL, file))
    print_result(
        PluralMessage(
            "Imported {count} game; {known} already here.",
            "Imported {count} games; {known} already here.",
            imported.added,
            known=Number(imported.known),
        )
    )
    if imported.updated:
        print_result(
            PluralMessage(
                "Brought {count} game up to date.", "Brought {count} games up to date.", imported.updated
            )
        )


def forget_all() -> None:
    with closing(Services.open()) as services:
        print_result(finish(forget(services.history, TERMINAL)))
