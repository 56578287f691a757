"""A whole strategy's figures, and progress while they are worked out.

The command is for researchers, so it is in English only.
"""

import json
import os
import sys
from collections.abc import Iterator
from dataclasses import asdict
from importlib import import_module
from pathlib import Path

from bullcow.core.descriptions import title_with_length
from bullcow.core.errors import Refusal
from bullcow.core.rules import Rules
from bullcow.core.text import plain
from bullcow.solver.strategy import Figures, Strategy, tree_of, whole_strategy
from bullcow.solver.tree import write_tree
from bullcow.terminal.io.output import accent, bold, print_result
from bullcow.terminal.io.progress import progress_line

_MAX_BAR_WIDTH = 40


def show_strategy(
    rules: Rules, player: str | None, *, exact: bool, tree_file: Path | None, as_json: bool
) -> None:
    """`player` is "module:function". Without it, the strategy is the solver's."""
    furthest = 0.0
    with progress_line() as show:

        def progress(share: float) -> None:
            nonlocal furthest
            furthest = max(furthest, share)
            show(f"{'Proving' if exact else 'Playing every secret'}: {int(100 * furthest)}%")

        if player is None:
            tree, figures = whole_strategy(rules, exact, progress)
        else:
            tree = tree_of(rules, _imported(player), progress)
            figures = Figures.of(tree)
    try:
        if tree_file:
            tree_file.write_text(write_tree(tree), "ascii", newline="\n")
    finally:  # The figures are printed even if the file cannot be written.
        print_result(json.dumps(asdict(figures)) if as_json else "\n".join(_lines(rules, figures)))


def _imported(player: str) -> Strategy:
    module, _, name = plain(player).rpartition(":")
    module = module.removesuffix(".py")
    if not (name and all(part.isidentifier() for part in module.split("."))):
        raise Refusal(
            "no_such_strategy", "Name a strategy as MODULE:FUNCTION, such as mine:knuth for mine.py."
        )
    sys.path.insert(0, os.getcwd())
    try:
        function: Strategy | None = getattr(import_module(module), name, None)
    except ModuleNotFoundError as error:
        raise Refusal("no_such_strategy", f"There is no module called {error.name}.") from None
    if not callable(function):
        raise Refusal("no_such_strategy", f"{module} has no function called {name}.")
    return function


def _lines(rules: Rules, figures: Figures) -> Iterator[str]:
    verdict = "proved to be the least" if figures.proved else "not proved to be the least"
    yield bold(f"{title_with_length(rules)}: {figures.secrets:,} secrets")
    yield f"Total  {figures.total} guesses, {verdict}"
    yield f"Mean   {figures.mean:.4f}"
    unnamed = figures.distribution[figures.worst] - len(figures.hardest)
    yield f"Worst  {figures.worst}, for {' '.join(figures.hardest)}" + (
        f" and {unnamed:,} more" if unnamed else ""
    )
    yield ""
    yield bold("Guesses  Secrets")
    most = max(figures.distribution.values())
    for guesses, secrets in figures.distribution.items():
        bar = "█" * round(_MAX_BAR_WIDTH * secrets / most)
        yield f"{guesses:7}  {secrets:7}" + (f"  {accent(bar)}" if bar else "")
