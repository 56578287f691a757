"""What a set of candidates needs at least, without a search, and a cache of what searches found."""

from bullcow.solver.exact.compiling import compiled
from bullcow.solver.exact.lanes import LANES, WIN, best_gain, count, survey
from bullcow.solver.exact.space import Array, Space


@compiled()
def hash_of(keys: Array, members: Array) -> tuple[int, int]:
    """128 bits that stand for the set."""
    one, two = 0, 0
    for member in members:
        one += keys[member, 0]
        two += keys[member, 1]
    return one, two


@compiled()
def remember(
    cache: Array, set_hash: tuple[int, int], least: int, exact: int, guess: int, branches: int
) -> None:
    """Cache a result. `least` shares a word with `exact`, and `guess` with `branches`."""
    slot = set_hash[0] & (len(cache) - 1)
    cache[slot, 0], cache[slot, 1] = set_hash
    cache[slot, 2], cache[slot, 3] = least * 2 + exact, guess * 16 + branches


@compiled(inline="always")
def bound(space: Space, members: Array) -> tuple[int, int, int, int]:
    """A lower bound; 1 if it is exact; the guess that gives it; and the most groups that any guess makes."""
    return _bound(space.table, space.keys, space.cache, space.gains, space.sizes, members)


@compiled()
def _bound(
    table: Array, keys: Array, cache: Array, gains: Array, sizes: Array, members: Array
) -> tuple[int, int, int, int]:
    size = len(members)
    if size <= 2:
        return 2 * size - 1, 1, int(members[0]), WIN
    set_hash = hash_of(keys, members)
    slot = set_hash[0] & (len(cache) - 1)
    if cache[slot, 0] == set_hash[0] and cache[slot, 1] == set_hash[1]:
        return cache[slot, 2] >> 1, cache[slot, 2] & 1, cache[slot, 3] >> 4, cache[slot, 3] & 15
    if size <= WIN:
        clashes, guess = _best_candidate(table, members)
        if clashes <= 1:  # optimal, since a guess that cannot win needs a total of 2 * size at best
            remember(cache, set_hash, 2 * size - 1 + clashes, 1, guess, WIN)
            return 2 * size - 1 + clashes, 1, guess, WIN
    top, block, branches = survey(table, members, gains)
    best, guess = -(1 << 15), 0
    for step in range(len(gains) // LANES):
        first = (block + step) * LANES
        first -= len(gains) if first >= len(gains) else 0
        if best_gain(gains, first) > best:
            net = count(table, members, gains, first, branches + 1, sizes)
            if net > best:
                best, guess = net, first
                while sizes[WIN, guess - first] != net:
                    guess += 1
                if best == top:
                    break
    guess %= len(table)
    remember(cache, set_hash, 3 * size - best, 0, guess, branches)
    return 3 * size - best, 0, guess, branches


@compiled()
def _best_candidate(table: Array, members: Array) -> tuple[int, int]:
    """The fewest members that repeat a score against any one candidate, and that candidate."""
    fewest, best = len(members), 0
    for guess in members:
        seen, clashes = 0, 0
        for member in members:
            score = table[member, guess]
            clashes += seen >> score & 1
            seen |= 1 << score
        if clashes < fewest:
            fewest, best = clashes, int(guess)
            if not clashes:
                break
    return fewest, best
