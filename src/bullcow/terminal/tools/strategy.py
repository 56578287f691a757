"""A whole strategy's figures, and progress while they are worked out. For researchers, so in English only."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from time import monotonic

import click

from bullcow.core.descriptions import title_with_length
from bullcow.core.rules import Rules
from bullcow.solver.strategy import Figures, whole_strategy
from bullcow.solver.tree import write_tree
from bullcow.terminal.io.output import accent, bold, is_dumb_terminal, print_result, symbol

_MAX_BAR_WIDTH = 40
_STATUS_WIDTH = 40


def show_strategy(rules: Rules, *, exact: bool, tree_file: Path | None, as_json: bool) -> None:
    with _progress("Proving" if exact else "Playing every secret") as report:
        tree, figures = whole_strategy(rules, exact, report)
    try:
        if tree_file:
            tree_file.write_text(write_tree(tree), "ascii", newline="\n")
    finally:  # a file that cannot be written does not cost the figures too
        print_result(json.dumps(asdict(figures)) if as_json else "\n".join(_lines(rules, figures)))


def _lines(rules: Rules, figures: Figures) -> Iterator[str]:
    verdict = "proved to be the least" if figures.proved else "not proved to be the least"
    yield bold(f"{title_with_length(rules)}: {figures.secrets:,} secrets")
    yield f"Total  {figures.total} guesses, {verdict}"
    yield f"Mean   {figures.mean:.4f}"
    yield f"Worst  {figures.worst}"
    yield ""
    yield bold("Guesses  Secrets")
    most = max(figures.distribution.values())
    for guesses, secrets in figures.distribution.items():
        bar = symbol("█", "#") * round(_MAX_BAR_WIDTH * secrets / most)
        yield f"{guesses:7}  {secrets:7}" + (f"  {accent(bar)}" if bar else "")


@contextmanager
def _progress(doing: str) -> Iterator[Callable[[float], None]]:
    """One line on a terminal's standard error, wiped at the end."""
    if sys.stderr is None or not sys.stderr.isatty() or is_dumb_terminal():
        yield lambda share: None
        return
    started, shown, furthest = monotonic(), "", 0.0

    def show(text: str) -> None:
        nonlocal shown
        if text != shown:
            click.echo(f"\r{text:{_STATUS_WIDTH}}\r", nl=False, err=True)
            shown = text

    def report(share: float) -> None:
        nonlocal furthest
        furthest = max(furthest, share)
        show(f"{doing}: {int(100 * furthest)}%, {monotonic() - started:.0f} s")

    show("Getting ready...")
    try:
        yield report
    finally:
        show("")
