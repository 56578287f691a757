"""The export format: a player's past games as JSON. docs/history.md describes it."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, BinaryIO, NamedTuple

from bullcow.core.errors import Refusal
from bullcow.core.message import Message, Number, PluralMessage, sentences
from bullcow.core.steps import Steps
from bullcow.records.json_stream import JsonStream, NotJson
from bullcow.records.past_game import PastGame, TooManyRows, read_game
from bullcow.records.practice import PracticeRecord, read_practice, write_practice

NAME = "bullcow-history"
VERSION = 1
MAX_BYTES = 40_000_000

_GAMES_PER_CHUNK = 500
_MAX_DRILLS = 1000


@dataclass(frozen=True, slots=True)
class HistoryLimits:
    max_bytes: int  # This limits a file, and all that one player has imported.
    max_games: int  # This limits a file, and all that one player has imported.
    max_rows: int  # the most rows of one game


# `max_bytes` has room for `max_games` games of ten guesses at ten digits. The terminal has no limits.
SERVER_LIMITS = HistoryLimits(max_bytes=MAX_BYTES, max_games=60_000, max_rows=10_000)


class Learning(NamedTuple):
    lessons: Mapping[str, int]  # the drills passed, by lesson
    practice: PracticeRecord | None


def write_history(records: Sequence[bytes], learning: Learning | None = None) -> Iterator[bytes]:
    """The file, in chunks, around lines that `write_game` wrote."""
    yield f'{{"format": "{NAME}", "version": {VERSION}, "games": [\n'.encode()
    for start in range(0, len(records), _GAMES_PER_CHUNK):
        yield (b",\n" if start else b"") + b",\n".join(records[start : start + _GAMES_PER_CHUNK])
    yield b"\n]"
    if learning and learning.lessons:
        yield f', "lessons": {json.dumps(learning.lessons)}'.encode()
    if learning and learning.practice and learning.practice.answered:
        yield f', "practice": {json.dumps(write_practice(learning.practice))}'.encode()
    yield b"}\n"


def scan_history(
    file: BinaryIO, take: Callable[[PastGame], None], limits: HistoryLimits | None = None
) -> Steps[Learning]:
    """Hand each game to `take` as it is read, and return the progress in lessons and practice.

    The file is sound only if this ends without a refusal.
    """
    header: dict[str, Any] = {}
    damage: Message | None = None
    try:
        stream = JsonStream(file)
        if stream.peek() == "[":
            raise _not_a_history()
        for key in stream.keys():  # noqa: SIM118 (it is no dict)
            if key == "games" and stream.peek() == "[":
                if key in header:
                    raise _damaged(Message("This file is damaged: it has two lists of games."))
                header[key] = True
                damage = yield from _scan_games(stream, take, limits, _is_known(header))
            else:
                value = yield from stream.value()
                if key in ("format", "version", "lessons", "practice"):
                    header[key] = value
        stream.require_end()
    except NotJson:
        raise _damaged(Message("This file is damaged: it is not JSON, or it is cut short.")) from None
    if "format" not in header:
        raise _not_a_history()
    if not _is_known(header) or "games" not in header:
        raise _damaged(Message("This file is damaged: its version or its games are missing."))
    if damage:
        raise _damaged(damage)
    return Learning(_checked_lessons(header.get("lessons", {})), _checked_practice(header.get("practice")))


def _checked_practice(practice: Any) -> PracticeRecord | None:
    try:
        return None if practice is None else read_practice(practice)
    except ValueError:
        raise _damaged(Message("This file is damaged: its progress in practice cannot be read.")) from None


def _checked_lessons(lessons: Any) -> dict[str, int]:
    if isinstance(lessons, dict) and all(
        type(drills) is int and 0 <= drills <= _MAX_DRILLS for drills in lessons.values()
    ):
        return lessons
    raise _damaged(Message("This file is damaged: its progress in the lessons cannot be read."))


def _is_known(header: dict[str, Any]) -> bool:
    """Whether the keys so far show a history of this version. Refuses another format, or a newer one."""
    if "format" not in header:
        return False
    if header["format"] != NAME:
        raise _not_a_history()
    version = header.get("version")
    if type(version) is int and version > VERSION:
        raise Refusal(
            "newer_format", Message("This file was written by a newer bullcow. Upgrade to import it.")
        )
    return bool(version == VERSION)


def _scan_games(
    stream: JsonStream, take: Callable[[PastGame], None], limits: HistoryLimits | None, known: bool
) -> Steps[Message | None]:
    """Unless the format is `known` yet, damage is returned, since later keys may give a better reason."""
    damage = None
    for number in stream.items():
        if limits and number > limits.max_games:
            raise too_large(
                PluralMessage(
                    "This file holds over {count} game, more than a server takes.",
                    "This file holds over {count} games, more than a server takes.",
                    limits.max_games,
                )
            )
        if damage:
            yield from stream.value()
            continue
        try:
            game = yield from read_game(stream, limits.max_rows if limits else None)
        except TooManyRows:
            raise too_large(
                Message(
                    "Game {number} of this file has more guesses than a server takes.", number=Number(number)
                )
            ) from None
        except Refusal as refusal:
            damage = sentences(
                Message("This file is damaged in game {number}.", number=number), refusal.translatable
            )
            if known:
                raise _damaged(damage) from None
        else:
            take(game)
    return damage


def too_large(cause: Message) -> Refusal:
    advice = Message('In a terminal, "bullcow import" takes a history of any size.')
    return Refusal("too_large", sentences(cause, _nothing_imported(), advice))


def _not_a_history() -> Refusal:
    return Refusal("not_a_history", sentences(Message("This is not a bullcow history."), _nothing_imported()))


def _damaged(cause: Message) -> Refusal:
    return Refusal("damaged_file", sentences(cause, _nothing_imported()))


def _nothing_imported() -> Message:
    return Message("Nothing was imported.")
