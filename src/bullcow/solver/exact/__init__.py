"""The exact search, which reads no book. Numba is imported only when a search starts."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from importlib.util import find_spec
from typing import TYPE_CHECKING

from bullcow.core.errors import Refusal
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.codes import unpack
from bullcow.solver.exact.reach import require_within_reach
from bullcow.solver.filtering import fitting_some, parsed
from bullcow.solver.tree import Tree

if TYPE_CHECKING:
    from bullcow.solver.exact.runner import ExactSearch

__all__ = ["least_total", "optimal_tree"]


def least_total(rules: Rules, clues: Iterable[Clue] = ()) -> int:
    """The least total of further guesses, over the codes that fit `clues`: 0 after a win."""
    search = _new_search(rules)
    clues = parsed(rules, clues)
    codes = [unpack(word, rules.digits) for word in fitting_some(rules, clues)]
    return 0 if any(clue.score.bulls == rules.digits for clue in clues) else search.total(codes, clues)


def optimal_tree(rules: Rules, report: Callable[[float], None] | None = None) -> Tree:
    """A strategy with the least total. `report` is told now and then what share of the work is done."""
    return _new_search(rules, report).tree()


def _new_search(rules: Rules, report: Callable[[float], None] | None = None) -> ExactSearch:
    require_within_reach(rules)
    if find_spec("numba") is None:
        raise Refusal(
            "needs_numba",
            'The exact search needs Numba. Install bullcow with its extra "exact", or run: pip install numba',
        )
    from bullcow.solver.exact.runner import ExactSearch

    return ExactSearch(rules, report)
