"""The export format: a player's past games as JSON. docs/history.md describes it."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import date
from typing import Any, Literal, get_args

from bullcow.core.errors import Refusal
from bullcow.core.game import Game, Status
from bullcow.core.match import Mode
from bullcow.core.rules import Rules
from bullcow.core.scoring import require_possible
from bullcow.core.view import Row

NAME = "bullcow-history"
VERSION = 1
MOST_BYTES = 20_000_000
MOST_GAMES = 50_000
LONGEST_SEED = 200

Result = Literal["won", "drawn", "lost"]


@dataclass(frozen=True, slots=True)
class PastGame:
    id: str
    started_ms: int
    mode: Mode
    rules: Rules
    status: Status  # "playing" if the round ended first
    clues: tuple[Row, ...]
    secret: str | None  # None while its player may not know it
    hinted: bool
    seed: str | None
    daily: str | None  # the date, for a daily number played on its own day
    result: Result | None  # of a duel


def write_archive(games: Iterable[PastGame]) -> str:
    rows = ",\n".join(map(write_game, games))
    return f'{{"format": "{NAME}", "version": {VERSION}, "games": [\n{rows}\n]}}\n'


def write_game(game: PastGame) -> str:
    return json.dumps(asdict(game), separators=(",", ":"))


def read_archive(data: bytes) -> list[PastGame]:
    """Every game, or a refusal: never some of them."""
    if len(data) > MOST_BYTES:
        raise Refusal(
            "too_large", f"This file is over {MOST_BYTES // 1_000_000} MB, too large for a history."
        )
    try:
        archive = json.loads(data)
    except (ValueError, RecursionError):
        raise _damaged("it is not JSON, or it is cut short") from None
    if not isinstance(archive, dict) or archive.get("format") != NAME:
        raise Refusal("not_a_history", "This is not a bullcow history. Nothing was imported.")
    version, games = archive.get("version"), archive.get("games")
    if type(version) is int and version > VERSION:
        raise Refusal("newer_format", "This file was written by a newer bullcow. Upgrade to import it.")
    if version != VERSION or not isinstance(games, list):
        raise _damaged("its version or its games are missing")
    if len(games) > MOST_GAMES:
        raise Refusal("too_large", f"This file holds over {MOST_GAMES:,} games, which is too many.")
    found = []
    for number, game in enumerate(games, 1):
        try:
            found.append(read_game(game))
        except ValueError as error:
            raise _damaged(f"in game {number}, {str(error)[0].lower()}{str(error)[1:].rstrip('.')}") from None
    return found


def read_game(saved: Any) -> PastGame:
    rules = Rules(_field(_field(saved, "rules", dict), "name", str), _field(saved["rules"], "digits", int))
    secret = _field(saved, "secret", str, None)
    game = PastGame(
        id=_field(saved, "id", str),
        started_ms=_field(saved, "started_ms", int),
        mode=_one_of(saved, "mode", *get_args(Mode)),
        rules=rules,
        status=_one_of(saved, "status", *get_args(Status)),
        clues=tuple(
            Row(rules.parse(_field(row, "guess", str)), _field(row, "bulls", int), _field(row, "cows", int))
            for row in _field(saved, "clues", list)
        ),
        secret=None if secret is None else rules.parse(secret),
        hinted=_field(saved, "hinted", bool),
        seed=_field(saved, "seed", str, None),
        daily=_field(saved, "daily", str, None),
        result=_one_of(saved, "result", *get_args(Result), None),
    )
    if not (re.fullmatch(r"[0-9a-f]{1,40}", game.id) and 0 <= game.started_ms < 2**47):
        raise ValueError("the id or the time is out of range")
    if game.seed is not None and not (0 < len(game.seed) <= LONGEST_SEED and game.seed.isprintable()):
        raise ValueError("the seed is not a short text")
    if game.daily is not None and not _is_date(game.daily):
        raise ValueError("the daily date is not a date")
    _check_clues(game)
    return game


def _check_clues(game: PastGame) -> None:
    for row in game.clues:
        require_possible(game.rules, row.clue.score)
    wins = [number for number, row in enumerate(game.clues, 1) if row.bulls == game.rules.digits]
    if wins != ([len(game.clues)] if game.status == "solved" else []):
        raise ValueError("the status does not fit the clues")
    if game.secret is not None:
        fresh = Game(game.rules, game.secret)
        if any(fresh.guess(row.guess).clues[0] != row.clue for row in game.clues):
            raise ValueError("a score does not fit the secret")


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _field(saved: Any, name: str, *kinds: type | None) -> Any:
    value = saved.get(name) if isinstance(saved, dict) else None
    if (None if value is None else type(value)) not in kinds:
        raise ValueError(f'"{name}" is missing or of the wrong kind')
    return value


def _one_of(saved: Any, name: str, *allowed: str | None) -> Any:
    if (value := _field(saved, name, str, None)) not in allowed:
        raise ValueError(f'"{name}" is missing or unknown')
    return value


def _damaged(why: str) -> Refusal:
    return Refusal("damaged_file", f"This file is damaged: {why}. Nothing was imported.")
