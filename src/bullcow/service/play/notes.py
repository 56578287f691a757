"""Saving notes: each board has one setting for their latest versions, and one for what hints found."""

import json
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

from bullcow.core.notes import Notes

if TYPE_CHECKING:
    from bullcow.store.settings import Settings

MAX_VERSIONS = 21  # the notes, and twenty changes to undo


def board_in_match(match_id: str, round: int, seat: int) -> str:
    return f"{match_id}:{round}:{seat}"


def board_of_puzzle(link: str) -> str:
    return f"puzzle:{link}"


class SavedNotes:
    def __init__(self, settings: "Settings", player: str) -> None:
        self._settings, self._prefix = settings, f"notes:{player}:"

    def versions(self, board: str) -> list[Notes]:
        """The board's notes, oldest version first. Missing or damaged notes are empty, so the game opens."""
        saved = self._settings.get(self._prefix + board) or "[]"
        try:
            return [_read(version) for version in json.loads(saved)] or [Notes()]
        except (ValueError, TypeError, KeyError):
            return [Notes()]

    def save(self, board: str, versions: Sequence[Notes]) -> None:
        written = [
            {"in": sorted(notes.marked_in), "out": sorted(notes.marked_out), "crossed": sorted(notes.crossed)}
            for notes in versions[-MAX_VERSIONS:]
        ]
        self._settings.set(self._prefix + board, json.dumps(written, separators=(",", ":")))

    def found(self, board: str) -> str | None:
        return self._settings.get(f"{self._prefix}{board}:found")

    def save_found(self, board: str, steps: str) -> None:
        self._settings.set(f"{self._prefix}{board}:found", steps)

    def forget(self, except_matches: Collection[str]) -> None:
        names = self._settings.names_starting(self._prefix)
        self._settings.delete(
            [name for name in names if name.removeprefix(self._prefix).split(":")[0] not in except_matches]
        )


def _read(version: dict[str, Any]) -> Notes:
    crossed = frozenset((int(position), str(digit)) for position, digit in version["crossed"])
    return Notes(frozenset(map(str, version["in"])), frozenset(map(str, version["out"])), crossed)
