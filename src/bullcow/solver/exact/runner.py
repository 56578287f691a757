"""Running the compiled search, with progress and a way to stop it."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np

from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, score_codes
from bullcow.solver.exact.search import search
from bullcow.solver.exact.space import Array, new_space, numbered
from bullcow.solver.exact.symmetry import narrow
from bullcow.solver.tree import Tree

_NO_LIMIT = 1 << 30
_REPORT_INTERVAL = 0.1  # seconds between reports of progress


class ExactSearch:
    """The searches of one rule set, which share what they learn."""

    def __init__(self, rules: Rules, report: Callable[[float], None] | None = None) -> None:
        self._numbers = numbered(rules)
        self._codes = list(self._numbers)
        self._space = new_space(rules)
        self._symmetries = self._space.symmetries[0].copy()
        self._report = report
        # Compile in this thread, where Ctrl-C can interrupt it.
        search(self._space, np.zeros(1, np.uint16), 0, 0, 0, 0)

    def total(self, codes: Sequence[str], clues: Sequence[Clue]) -> int:
        members = np.array(sorted(self._numbers[code] for code in codes), np.uint16)
        return self._search_in_thread(members, [self._numbers[clue.guess] for clue in clues])[0]

    def tree(self) -> Tree:
        members = np.arange(len(self._codes), dtype=np.uint16)
        return self._grow(members, [], self._search_in_thread(members, [])[1])

    def _grow(self, members: Array, guesses: list[int], guess: int) -> Tree:
        guesses, after = [*guesses, guess], {}
        others = members[members != guess]
        scores = self._space.table[guess, others]
        for number in set(scores.tolist()):
            group = others[scores == number]
            # Totals are mostly remembered, but the guess for a large group may take seconds to find again.
            reply = (self._search_in_thread if len(group) > 100 else self._search)(group, guesses)[1]
            after[score_codes(self._codes[group[0]], self._codes[guess])] = self._grow(group, guesses, reply)
        return Tree(self._codes[guess], len(others) < len(members), after)

    def _search(self, members: Array, guesses: list[int]) -> tuple[int, int]:
        space, symmetries, played = self._space, self._symmetries, self._space.fixed
        for guess in guesses:
            kept = np.empty_like(symmetries)
            symmetries = kept[: narrow(space.digits[guess], symmetries, played, 0, kept)]
            played |= int(space.masks[guess])
        space.symmetries[0, : len(symmetries)] = symmetries
        return search(space, members, _NO_LIMIT, 0, len(symmetries), played)

    def _search_in_thread(self, members: Array, guesses: list[int]) -> tuple[int, int]:
        """Search in a thread, because Ctrl-C cannot interrupt compiled code."""
        with ThreadPoolExecutor(1) as pool:
            try:
                answer, done = pool.submit(self._search, members, guesses), 0.0
                while not wait([answer], _REPORT_INTERVAL).done:
                    if self._report and not guesses:
                        # Progress must not fall when a group is searched again.
                        done = max(done, self._share(len(members)))
                        self._report(done)
            except BaseException:
                self._space.stop[0] = 1
                raise
        return answer.result()

    def _share(self, size: int) -> float:
        """Roughly how much is done, judged from the top two levels."""
        (opening, openings, settled, in_hand), (reply, replies, _, _) = self._space.progress[:2].tolist()
        within = (settled + in_hand * reply / max(replies, 1)) / size
        return float(min(1, (opening + within) / max(openings, 1)))
