"""What a set of candidates needs at least, without a search."""

from bullcow.solver.exact.cache import recall, remember
from bullcow.solver.exact.compiling import inner
from bullcow.solver.exact.hashing import hash_of
from bullcow.solver.exact.lanes import LANES, WIN, best_gain, count, survey
from bullcow.solver.exact.space import Array, Space

_SMALL = 8  # Up to this size, a candidate often tells nearly all the others apart.


@inner
def bound(space: Space, members: Array) -> tuple[int, int, int]:
    """A lower bound, 1 if that is exact, and an upper bound on the groups that any guess makes."""
    size = len(members)
    if size <= _SMALL:
        clashes = _fewest_clashes(space.table, members)
        if clashes <= 1:  # This is optimal, since a guess that cannot win needs a total of 2 * size at best.
            return 2 * size - 1 + clashes, 1, WIN
    set_hash = hash_of(space.digits, members, space.fixed, space.labels)
    least, exact, branches = recall(space.cache, set_hash)
    if not least:
        least, branches = _after_one_guess(space.table, space.gains, space.sizes, members)
        remember(space.cache, set_hash, least, 0, branches)
    return least, exact, branches


@inner
def _after_one_guess(table: Array, gains: Array, sizes: Array, members: Array) -> tuple[int, int]:
    """The bound of the guess with the best net gain, and the most groups that any guess makes."""
    top, branches = survey(table, members, gains)
    best = -(1 << 15)
    # The blocks with the best gains go first, since they most often make counting the others needless.
    for gain in range(top, 0, -1):
        for first in range(0, len(gains), LANES):
            if best >= gain:
                break
            if best_gain(gains, first) == gain:
                best = max(best, count(table, members, gains, first, branches + 1, sizes))
    return 3 * len(members) - best, branches


@inner
def _fewest_clashes(table: Array, members: Array) -> int:
    """The fewest members that repeat a score against any one candidate."""
    fewest = len(members)
    for guess in members:
        seen, clashes = 0, 0
        for member in members:
            score = table[guess, member]
            clashes += seen >> score & 1
            seen |= 1 << score
        fewest = min(fewest, clashes)
        if not fewest:
            break
    return fewest
