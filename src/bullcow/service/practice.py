"""A player's practice: the round that they are in, and what their answers add up to."""

import json
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from bullcow.coach.habits import Habit
from bullcow.coach.practice.schedule import Item, after_answer, due_slips, plan_round, with_slips
from bullcow.records.practice import (
    LEVELS,
    Moment,
    PracticeRecord,
    merged,
    read_moment,
    read_practice,
    write_moment,
    write_practice,
)
from bullcow.store.matches import Store
from bullcow.store.practice import PracticeQueries


@dataclass(frozen=True, slots=True)
class Round:
    id: str  # This is also the seed of its positions.
    level: float
    items: tuple[Item, ...]
    results: tuple[bool, ...] = ()


@dataclass(frozen=True, slots=True)
class PracticeStanding:
    level: int
    levels: int
    slips_due: int


Saved = tuple[PracticeRecord, Round | None]


class Practice:
    def __init__(self, store: Store) -> None:
        self._store = store

    def start(self, player: str, slips: Sequence[Moment], weakest: Habit | None) -> Round:
        """The round that is under way, or else a new one. `slips` has the oldest first."""

        def started(record: PracticeRecord, current: Round | None) -> Saved:
            record = with_slips(record, slips)
            items = plan_round(record, weakest, self._now_ms())
            # A round that has not been begun gives way to one with newer slips.
            if current and (
                len(current.results) < len(current.items)
                if current.results
                else (current.level, current.items) == (record.level, items)
            ):
                return record, current
            return record, Round(secrets.token_hex(8), record.level, items)

        _, current = self._change(player, started)
        assert current
        return current

    def answer(self, player: str, round_id: str, results: Sequence[bool]) -> PracticeStanding:
        """`results` are all of the round's so far. Only a position's first result counts, and only once."""

        def answered(record: PracticeRecord, current: Round | None) -> Saved:
            if current and current.id == round_id:
                for item, right in list(zip(current.items, results, strict=False))[len(current.results) :]:
                    record = after_answer(record, item, right, self._now_ms())
                    current = replace(current, results=(*current.results, right))
            return record, current

        record, _ = self._change(player, answered)
        return PracticeStanding(round(record.level), LEVELS, len(due_slips(record, self._now_ms())))

    def record(self, player: str) -> PracticeRecord:
        return _read(PracticeQueries(self._store, player).read())[0]

    def merge(self, player: str, offered: PracticeRecord) -> None:
        self._change(player, lambda record, current: (merged(record, offered), current))

    def _change(self, player: str, change: Callable[[PracticeRecord, Round | None], Saved]) -> Saved:
        queries = PracticeQueries(self._store, player)
        return _read([queries.change(lambda rows: _write(*change(*_read(rows))))])

    def _now_ms(self) -> int:
        return int(self._store.clock() * 1000)


def _read(rows: Sequence[str]) -> Saved:
    """Devices that practised apart and were then linked have a row each. The latest has the round."""
    saved = sorted(map(json.loads, rows), key=lambda each: each["answered_ms"], reverse=True)
    if not saved:
        return PracticeRecord(), None
    record = reduce(merged, map(read_practice, saved))
    if not (current := saved[0].get("round")):
        return record, None
    items = tuple(Item(slip and read_moment(slip), habit) for slip, habit in current["items"])
    return record, Round(current["id"], current["level"], items, tuple(current["results"]))


def _write(record: PracticeRecord, current: Round | None) -> str:
    saved = write_practice(record)
    if current:
        items = [[slip and write_moment(slip), habit] for slip, habit in current.items]
        saved["round"] = {
            "id": current.id,
            "level": current.level,
            "items": items,
            "results": current.results,
        }
    return json.dumps(saved, separators=(",", ":"))
