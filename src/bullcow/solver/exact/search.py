"""The branch and bound."""

from bullcow.solver.exact.bounds import bound, hash_of, remember
from bullcow.solver.exact.compiling import compiled
from bullcow.solver.exact.lanes import LANES, WIN, best_gain, count, survey
from bullcow.solver.exact.space import MAX_DEPTH, Array, Space
from bullcow.solver.exact.symmetry import is_first, narrow

_SIZE, _START, _LEAST, _EXACT = range(4)
_SMALL = 40  # up to this size, the guess with the best bound is often optimal, and spares listing the rest
_FIELD_BITS = 16  # a queued guess is one number: its entropy cost, its bound and its index
_FIELD_MASK = (1 << _FIELD_BITS) - 1
_ALL_DIGITS = (1 << 10) - 1


@compiled(nogil=True)
def search(
    space: Space, members: Array, limit: int, depth: int, symmetry_count: int, played: int
) -> tuple[int, int]:
    """The least total for `members` and a guess that gives it, if that is below `limit`.

    Otherwise a lower bound of at least `limit`. The first `symmetry_count` symmetries at this depth hold.
    """
    least, exact, promising, branches = bound(space, members)
    if exact or least >= limit:
        return least, promising
    if depth == MAX_DEPTH:
        raise RecursionError("The search went deeper than it has room for.")
    present = space.fixed
    for member in members:
        present |= space.masks[member]
    absent = _ALL_DIGITS & ~present
    symmetries = space.symmetries[depth, :symmetry_count]
    queue, groups, parts = space.queues[depth], space.groups[depth], space.parts[depth]
    best, chosen = limit, -1
    # Turn -1 tries the promising guess, before the others are listed.
    turn, queued = (-1 if len(members) <= _SMALL else 0), 0
    while best > least:
        if space.stop[0]:
            return limit, promising
        if turn == 0:
            queued = _shortlist(space, members, best, symmetries, played, absent, queue)
        if turn == queued:
            break
        guess = promising if turn < 0 else queue[turn] & _FIELD_MASK
        turn += 1
        if turn and (
            queue[turn - 1] >> _FIELD_BITS & _FIELD_MASK >= best
            or (guess == promising and len(members) <= _SMALL)
        ):
            continue
        space.progress[depth, 0], space.progress[depth, 1], space.progress[depth, 2] = turn - 1, queued, 0
        total, part_count = _split(space.table, space.floors[branches], members, guess, groups, parts)
        # Cheap bounds on all the groups rule out most guesses before any group is searched.
        for part in range(part_count):
            if total >= best:
                break
            start, floor = parts[part, _START], parts[part, _LEAST]
            value, parts[part, _EXACT], _, _ = bound(space, groups[start : start + parts[part, _SIZE]])
            parts[part, _LEAST] = max(value, floor)
            total += parts[part, _LEAST] - floor
        if total >= best:
            continue
        symmetries_left = narrow(space.digits[guess], symmetries, played, absent, space.symmetries[depth + 1])
        for part in range(part_count):
            start, size, floor = parts[part, _START], parts[part, _SIZE], parts[part, _LEAST]
            if total < best and not parts[part, _EXACT]:
                space.progress[depth, 3] = size
                group, room = groups[start : start + size], best - total + floor
                total += (
                    search(space, group, room, depth + 1, symmetries_left, played | space.masks[guess])[0]
                    - floor
                )
            space.progress[depth, 2] += size
        if total < best:
            best, chosen = total, guess
    found = chosen >= 0
    guess = chosen if found else promising
    remember(space.cache, hash_of(space.keys, members), best, int(found), guess, branches)
    return best, guess


@compiled()
def _shortlist(
    space: Space, members: Array, limit: int, symmetries: Array, played: int, absent: int, queue: Array
) -> int:
    """Queue one of each class of the guesses that might beat `limit`, the most informative first."""
    table, gains, sizes, digits, entropy_costs = (
        space.table,
        space.gains,
        space.sizes,
        space.digits,
        space.entropy_costs,
    )
    size, queued = len(members), 0
    branches = survey(table, members, gains)[2]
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
            if is_first(digits[guess], symmetries, played, absent):
                least, entropy_cost = size, 0
                for score in range(WIN):
                    least += floors[sizes[score, lane]]
                    entropy_cost += entropy_costs[sizes[score, lane]]
                if least < limit:
                    queue[queued] = (entropy_cost << _FIELD_BITS | least) << _FIELD_BITS | guess
                    queued += 1
    _sort(queue, queued)
    return queued


@compiled()
def _sort(queue: Array, length: int) -> None:
    """Shell's sort: as quick here as NumPy's, which takes Numba seconds to compile."""
    for gap in (701, 301, 132, 57, 23, 10, 4, 1):
        for end in range(gap, length):
            item, place = queue[end], end
            while place >= gap and queue[place - gap] > item:
                queue[place] = queue[place - gap]
                place -= gap
            queue[place] = item


@compiled()
def _split(
    table: Array, floors: Array, members: Array, guess: int, groups: Array, parts: Array
) -> tuple[int, int]:
    """Sort `members` into `groups`, and list in `parts` those of three or more, the largest first.

    Returns a lower bound for the guess, and how many groups are listed.
    """
    ends = parts[:, -1]
    for score in range(WIN + 1):
        ends[score] = 0
    for member in members:
        ends[table[member, guess]] += 1
    total, part_count, start = len(members), 0, 0
    for score in range(WIN):
        size, ends[score] = ends[score], start
        total += floors[size]
        if size > 2:
            place = part_count
            while place and parts[place - 1, _SIZE] < size:
                parts[place, _SIZE], parts[place, _START] = parts[place - 1, _SIZE], parts[place - 1, _START]
                place -= 1
            parts[place, _SIZE], parts[place, _START] = size, start
            part_count += 1
        start += size
    ends[WIN] = start
    for member in members:
        score = table[member, guess]
        groups[ends[score]] = member
        ends[score] += 1
    for part in range(part_count):
        parts[part, _LEAST] = floors[parts[part, _SIZE]]
    return total, part_count
