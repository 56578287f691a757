"""The readings that a sheet allows, each tried against the rules, with the likeliest first."""

from collections.abc import Iterator
from typing import NamedTuple

from bullcow.core.message import Message
from bullcow.core.notation.label_meanings import CountsDisagree, Meaning, possible_meanings, score_from
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score, Vocabulary, order_is_enough
from bullcow.records.reader.doubts import UnplacedGap, UnreadableLine, half_a_score
from bullcow.records.reader.readings.boards import Board, possible_splits
from bullcow.records.reader.readings.fit import Played, misfit
from bullcow.records.reader.turns.sheet import Sheet
from bullcow.records.reader.turns.turn import Turn

_MAX_MEANINGS = 6


class Reading(NamedTuple):
    cost: int
    meaning: Meaning
    boards: list[Board]
    clues: dict[Turn, Clue]

    @property
    def played(self) -> list[Played]:
        return [
            Played([self.clues[row] for row in board.rows], board.secret.code if board.secret else None)
            for board in self.boards
        ]

    @property
    def vocabulary(self) -> Vocabulary:
        kinds = self.meaning.kinds.values()
        is_digits = "digits" in kinds and "cows" not in kinds
        return (
            "digits-order"
            if is_digits or any(c.score.cows < 0 for c in self.clues.values())
            else "bulls-cows"
        )


def labels_of(sheet: Sheet) -> set[str]:
    return {label for row in sheet.rows for label in row.counts or ()}


def rank_readings(sheet: Sheet, rules: Rules, notation: str | None) -> list[Reading]:
    """`rules` are the widest that the text may mean."""
    readings = [
        Reading(meaning.cost + split.cost, meaning, split.boards, clues)
        for meaning, clues in _scorings(sheet, rules, notation)
        for split in possible_splits(sheet, clues)
    ]
    if len(readings) > 1:
        readings = [each._replace(cost=each.cost + misfit(rules, each.played)) for each in readings]
    distinct: dict[object, Reading] = {}
    for each in sorted(readings, key=lambda each: each.cost):
        distinct.setdefault(tuple(tuple(board.clues) for board in each.played), each)
    return list(distinct.values())


def _scorings(sheet: Sheet, rules: Rules, notation: str | None) -> Iterator[tuple[Meaning, dict[Turn, Clue]]]:
    """Each meaning under which every row has a score. If there is none, the latest failure is raised."""
    is_enough, failures, count = order_is_enough(rules), list[Turn](), 0
    for meaning in possible_meanings(
        labels_of(sheet), sheet.found.label_words, notation, is_deranged=is_enough
    ):
        clues, scores = {}, dict[object, Score]()
        try:
            for row in sheet.rows:
                counts = row.counts or {}
                if (key := tuple(counts.items())) not in scores:
                    scores[key] = Score(
                        *score_from(counts, meaning.kinds, sheet.length, order_is_enough=is_enough)
                    )
                clues[row] = Clue(row.code, scores[key])
        except CountsDisagree:
            failures.append(sheet.rows[len(clues)])
        else:
            yield meaning, clues
            if (count := count + 1) == _MAX_MEANINGS:
                return
    if not count:
        raise _why_no_score(max(failures, key=lambda row: row.line.number))


def _why_no_score(row: Turn) -> UnreadableLine:
    line = row.line.number
    if len(row.counts or ()) == 1:
        return UnreadableLine(half_a_score(line, row.code))
    cause = Message("Line {line}: these counts do not make one score.", line=line)
    return UnreadableLine(UnplacedGap(line, cause, row.code))
