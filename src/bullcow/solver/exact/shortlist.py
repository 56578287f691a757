"""The guesses that are worth trying for a set, in order."""

from bullcow.solver.exact.compiling import inner
from bullcow.solver.exact.lanes import LANES, WIN, best_gain, count, survey
from bullcow.solver.exact.space import Array, Space
from bullcow.solver.exact.symmetry import is_first

_FIELD_BITS = 16  # A queued guess is one number: its entropy cost, its bound and its index.
_FIELD_MASK = (1 << _FIELD_BITS) - 1


@inner
def shortlist(
    space: Space, members: Array, limit: int, symmetries: Array, played: int, absent: int, queue: Array
) -> int:
    """Queue one of each class of the guesses that might beat `limit`, the most informative first."""
    table, gains, sizes = space.table, space.gains, space.sizes
    size, queued = len(members), 0
    branches = survey(table, members, gains)[1]
    floors, needed = space.floors[branches], 3 * size - limit
    for first in range(0, len(table), LANES):
        if best_gain(gains, first) <= needed:
            continue
        if count(table, members, gains, first, branches + 1, sizes) <= needed:
            continue
        for lane in range(min(LANES, len(table) - first)):
            guess = first + lane
            # A gain of 1 is a guess that tells nothing.
            if sizes[WIN, lane] <= needed or gains[guess] == 1:
                continue
            if is_first(space.digits[guess], symmetries, played, absent, space.repeats):
                least, entropy_cost = size, 0
                for score in range(WIN):
                    least += floors[sizes[score, lane]]
                    entropy_cost += space.entropy_costs[sizes[score, lane]]
                if least < limit:
                    queue[queued] = (entropy_cost << _FIELD_BITS | least) << _FIELD_BITS | guess
                    queued += 1
    _sort(queue, queued)
    return queued


@inner
def _sort(queue: Array, length: int) -> None:
    """Shell's sort: as quick here as NumPy's, which takes Numba seconds to compile."""
    for gap in (701, 301, 132, 57, 23, 10, 4, 1):
        for end in range(gap, length):
            item, place = queue[end], end
            while place >= gap and queue[place - gap] > item:
                queue[place] = queue[place - gap]
                place -= gap
            queue[place] = item


@inner
def bound_and_guess(item: int) -> tuple[int, int]:
    """Read an item of the queue."""
    return item >> _FIELD_BITS & _FIELD_MASK, item & _FIELD_MASK
