"""Many players' moves in one commit, so that they share one wait for the disk."""

from collections.abc import Callable, Sequence

from sqlalchemy.exc import IntegrityError

from bullcow.core.errors import Refusal, TryAgain
from bullcow.core.match.state import Match
from bullcow.core.match.view import View
from bullcow.service.matches import Matches
from bullcow.store.matches import Decide, Store, Write

Job = Callable[[Matches], View]  # it makes at most one move, and may be run twice


class _Unsure(Exception):
    """Only the database can say."""


class _Draft(Store):
    """Makes moves on matches as they are remembered, and writes nothing.

    Memory may be behind, but then a move's number is taken and the commit fails.
    """

    def __init__(self, store: Store) -> None:
        super().__init__(store.database, store.clock)
        self._store = store
        self._drafted: dict[str, Match] = {}
        self.writes: list[Write] = []

    def change(self, match_id: str, decide: Decide) -> Match:
        match = self._drafted.get(match_id) or self._store.replayed.get(match_id)
        if match is None or (move := decide(match)) is None:
            raise _Unsure
        self.writes.append(self.prepare(match, move))
        self._drafted[match_id] = self.writes[-1].after
        return self._drafted[match_id]


def run_together(matches: Matches, jobs: Sequence[Job]) -> list[View | Refusal]:
    """Each job's view or refusal, just as if the jobs had run one by one in some order."""
    store, draft = matches.store, _Draft(matches.store)
    drafting, done = Matches(draft), dict[int, View | Refusal]()
    try:
        with store.turn_to_write():
            for index, job in enumerate(jobs):
                try:
                    done[index] = job(drafting)
                except (_Unsure, Refusal):
                    continue  # a refusal from memory may be out of date
            if draft.writes:
                store.commit(draft.writes)
    except IntegrityError:
        done.clear()
    except Refusal as refusal:
        return [refusal] * len(jobs)
    failure: TryAgain | None = None
    for index, job in enumerate(jobs):
        if index not in done:
            try:
                done[index] = failure or job(matches)
            except TryAgain as refusal:
                done[index] = failure = refusal  # the rest would each wait as long, for the same answer
            except Refusal as refusal:
                done[index] = refusal
    return [done[index] for index in range(len(jobs))]
