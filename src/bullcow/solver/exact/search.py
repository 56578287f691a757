"""The branch-and-bound search for the least total of guesses."""

from bullcow.solver.exact.bounds import bound
from bullcow.solver.exact.cache import remember
from bullcow.solver.exact.compiling import compiled, inner
from bullcow.solver.exact.hashing import hash_of
from bullcow.solver.exact.lanes import WIN
from bullcow.solver.exact.shortlist import bound_and_guess, shortlist
from bullcow.solver.exact.space import MAX_DEPTH, Array, Space
from bullcow.solver.exact.symmetry import narrow

_SIZE, _START, _LEAST, _EXACT = range(4)
_NO_GUESS = -1


@compiled(nogil=True)
def search(
    space: Space, members: Array, limit: int, depth: int, symmetry_count: int, played: int
) -> tuple[int, int]:
    """The least total for `members`, if that is below `limit`, and at depth 0 a guess that gives it.

    Otherwise a lower bound of at least `limit`. The first `symmetry_count` symmetries at this depth hold.
    """
    least, exact, branches = bound(space, members)
    if least >= limit or (exact and depth):
        return least, _NO_GUESS
    if depth == MAX_DEPTH:
        raise RecursionError("The search went deeper than it has room for.")
    absent = space.alphabet
    for member in members:
        absent &= ~space.masks[member]
    symmetries, kept = space.symmetries[depth, :symmetry_count], space.symmetries[depth + 1]
    queue, groups, parts = space.queues[depth], space.groups[depth], space.parts[depth]
    best, chosen = (least + 1 if exact else limit), _NO_GUESS
    queued = shortlist(space, members, best, symmetries, played, absent, queue)
    for turn in range(queued):
        if space.stop[0]:
            return limit, _NO_GUESS
        total, guess = bound_and_guess(queue[turn])
        if max(total, least) >= best:
            continue
        space.progress[depth, 0], space.progress[depth, 1], space.progress[depth, 2] = turn, queued, 0
        total, part_count = _split(space.table, space.floors[branches], members, guess, groups, parts)
        total += _raise_bounds(space, groups, parts[:part_count], best - total)
        if total >= best:
            continue
        kept_count = narrow(space.digits[guess], symmetries, played, absent, kept)
        now_played = played | space.masks[guess]
        # Raising every group's bound a little is far cheaper than solving a few groups outright. So each
        # is asked only for its share of what would rule the guess out, and passes on what it cannot give.
        while total < best:
            unsolved = _unsolved(parts[:part_count])
            if not unsolved:
                best, chosen = total, guess
            for part in range(part_count - 1, -1, -1):
                start, size, floor = parts[part, _START], parts[part, _SIZE], parts[part, _LEAST]
                if total >= best or parts[part, _EXACT]:
                    continue
                space.progress[depth, 2], space.progress[depth, 3] = len(members) - unsolved, size
                target = floor + ((best - total) * size + unsolved - 1) // unsolved
                group = groups[start : start + size]
                value = search(space, group, target, depth + 1, kept_count, now_played)[0]
                parts[part, _LEAST], parts[part, _EXACT] = value, value < target
                total += value - floor
                unsolved -= size
    set_hash = hash_of(space.digits, members, space.fixed, space.labels)
    remember(space.cache, set_hash, best, int(chosen != _NO_GUESS), branches)
    return best, chosen


@compiled(inline="always")
def _raise_bounds(space: Space, groups: Array, parts: Array, enough: int) -> int:
    """Bound the groups without a search, which rules out most guesses. Returns the rise over their floors."""
    rise = 0
    for part in range(len(parts)):
        if rise >= enough:
            break
        start, floor = parts[part, _START], parts[part, _LEAST]
        value, parts[part, _EXACT], _ = bound(space, groups[start : start + parts[part, _SIZE]])
        parts[part, _LEAST] = max(value, floor)
        rise += parts[part, _LEAST] - floor
    return rise


@inner
def _unsolved(parts: Array) -> int:
    """How many members are in groups whose totals are not yet known."""
    members = 0
    for part in range(len(parts)):
        if not parts[part, _EXACT]:
            members += parts[part, _SIZE]
    return members


@inner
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
        ends[table[guess, member]] += 1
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
        score = table[guess, member]
        groups[ends[score]] = member
        ends[score] += 1
    for part in range(part_count):
        parts[part, _LEAST] = floors[parts[part, _SIZE]]
    return total, part_count
