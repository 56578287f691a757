"""What is known of the sets met so far.

An entry is two words: a set's hash, with its lowest bits given over to what is known. Those bits of the hash
choose the bucket, so they need no room.
"""

from bullcow.solver.exact.compiling import inner
from bullcow.solver.exact.space import Array

_KNOWN = (1 << 21) - 1  # 16 bits of bound, one for whether it is exact, and four of branches


@inner
def recall(cache: Array, set_hash: tuple[int, int]) -> tuple[int, int, int]:
    """A lower bound, or 0 for a new set; 1 if it is exact; and the most groups that any guess makes."""
    bucket = set_hash[1] & (len(cache) - 1)
    for entry in range(cache.shape[1]):
        known = cache[bucket, entry, 1]
        if cache[bucket, entry, 0] == set_hash[0] and known | _KNOWN == set_hash[1] | _KNOWN:
            return (known & _KNOWN) >> 5, known >> 4 & 1, known & 15
    return 0, 0, 0


@inner
def remember(cache: Array, set_hash: tuple[int, int], least: int, exact: int, branches: int) -> None:
    """In a full bucket the lowest bound gives way, since small sets are the quickest to work out again."""
    bucket, chosen = set_hash[1] & (len(cache) - 1), 0
    for entry in range(cache.shape[1]):
        if cache[bucket, entry, 0] == set_hash[0]:
            chosen = entry
            break
        if cache[bucket, entry, 1] & _KNOWN < cache[bucket, chosen, 1] & _KNOWN:
            chosen = entry
    cache[bucket, chosen, 0] = set_hash[0]
    cache[bucket, chosen, 1] = set_hash[1] & ~_KNOWN | least << 5 | exact << 4 | branches
