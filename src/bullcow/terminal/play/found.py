"""What hints have found on one board. Later hints cite these steps by number."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from bullcow.coach.logic.claims import Claim, Group
from bullcow.coach.steps import Step
from bullcow.coach.wording.explanations import Line, Mark
from bullcow.core.notes import Notes
from bullcow.core.rules import Rules
from bullcow.service.play.notes import SavedNotes
from bullcow.terminal.io.language import translated


class FoundSteps:
    def __init__(self, saved: SavedNotes, board: str) -> None:
        self._saved, self._board = saved, board

    def read(self) -> list[Step]:
        """Damaged steps count as none, since hints can find them again."""
        try:
            return [_read_step(step) for step in json.loads(self._saved.found(self._board) or "[]")]
        except (ValueError, TypeError, KeyError):
            return []

    def add(self, new: Sequence[Step]) -> None:
        steps = self.read()
        # Another terminal may have taken the same hint meanwhile.
        if new and new[0].number == len(steps) + 1:
            written = translated([asdict(step) for step in (*steps, *new)])
            self._saved.save_found(self._board, json.dumps(written, separators=(",", ":")))


def with_facts(notes: Notes, facts: Sequence[Claim], rules: Rules) -> Notes:
    """The facts replace any of the player's marks that they contradict. The other marks stay."""
    for fact in facts:
        if fact.position is None:
            notes = notes.with_in({fact.digit}) if fact.kind == "present" else notes.with_out({fact.digit})
        elif fact.kind == "at":
            notes = notes.with_placed(fact.position, fact.digit, rules)
        else:
            notes = notes.with_crosses({(fact.position, fact.digit)})
    return notes


def claims_in_notes(notes: Notes) -> list[Claim]:
    return [
        *(Claim("present", digit) for digit in notes.marked_in),
        *(Claim("absent", digit) for digit in notes.marked_out),
        *(Claim("not_at", digit, position) for position, digit in notes.crossed),
    ]


def _read_step(saved: dict[str, Any]) -> Step:
    lines = (
        Line(
            line["text"], tuple(line["rows"]), tuple(Mark(**mark) for mark in line["marks"]), line["supposed"]
        )
        for line in saved["argument"]
    )
    return Step(
        number=saved["number"],
        text=saved["text"],
        argument=tuple(lines),
        rows=tuple(saved["rows"]),
        uses=tuple(saved["uses"]),
        technique=saved["technique"],
        facts=tuple(Claim(**fact) for fact in saved["facts"]),
        group=saved["group"] and Group(**saved["group"]),
        counts=tuple(Claim(**fact) for fact in saved.get("counts", ())),
    )
