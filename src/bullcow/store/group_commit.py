"""Many players' moves in one commit, so that they share one wait for the disk."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bullcow.core.errors import Refusal, TryAgain
from bullcow.core.match.state import Match
from bullcow.store.errors import Conflict
from bullcow.store.matches import Decide, Store, Write


class Change(NamedTuple):
    match_id: str
    decide: Decide  # This function may be called twice.


def change_together(store: Store, changes: Sequence[Change]) -> list[Match | Refusal]:
    """The match after each change, or its refusal, just as if they had been made one by one in some order."""
    done: dict[int, Match | Refusal] = {}
    try:
        with store.database.write_lock():
            writes = _draft(changes, store.cache.get, store.clock)
            if writes:
                store.commit(list(writes.values()))
        done = {index: write.after for index, write in writes.items()}
    except Conflict:
        pass  # The cache was behind, so a move's number was taken.
    except Refusal as refusal:
        return [refusal] * len(changes)

    failure: TryAgain | None = None
    for index, change in enumerate(changes):
        if index not in done:
            try:
                done[index] = failure or store.change(*change)
            except TryAgain as refusal:
                # The other changes would each wait as long, for the same answer.
                done[index] = failure = refusal
            except Refusal as refusal:
                done[index] = refusal
    return [done[index] for index in range(len(changes))]


def _draft(
    changes: Sequence[Change], cached: Callable[[str], Match | None], clock: Callable[[], float]
) -> dict[int, Write]:
    """The writes that can be decided from cached matches alone, by the index of their change."""
    writes, latest = dict[int, Write](), dict[str, Match]()
    for index, (match_id, decide) in enumerate(changes):
        match = latest.get(match_id) or cached(match_id)
        try:
            if match and (move := decide(match)):
                writes[index] = Write.of(match, move, clock())
                latest[match_id] = writes[index].after
        except Refusal:
            continue  # The cache may be behind, so only a fresh load can refuse.
    return writes
