"""One game of a history: the value, its JSON, and the checks on a game that comes from elsewhere."""

import io
import json
import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, lru_cache
from typing import Any, Literal, get_args

from bullcow.core.drawing import MAX_SEED_LENGTH
from bullcow.core.errors import Refusal
from bullcow.core.game import Status
from bullcow.core.match.modes import Mode
from bullcow.core.match.view import Row
from bullcow.core.message import Message, any_of
from bullcow.core.rules import Rules, to_json
from bullcow.core.scoring import require_possible, score_codes
from bullcow.core.steps import Steps
from bullcow.core.text import quote
from bullcow.records.json_stream import LARGE, WINDOW, JsonStream, NotJson

DAILY_PREFIX = "daily:"  # A daily number's seed is this prefix and the date.

Result = Literal["won", "drawn", "lost"]

_ID = re.compile(r"[0-9a-f]{1,40}")
_MODES, _STATUSES, _RESULTS = get_args(Mode), get_args(Status), get_args(Result)
_TIMES = range(2**47)  # These milliseconds since 1970 reach beyond the year 6000.
_ROW_FIELDS = ("guess", "bulls", "cows")
_ROWS_PER_STEP = 1000
_rules_json = cache(to_json)
_encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False).encode


class TooManyRows(Exception):
    """A game has more rows than its reader takes."""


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
    result: Result | None  # Only a duel has a result.
    ended_ms: int | None = None  # An export sets this, though earlier releases mostly left it out.


def day_of(seed: str | None, daily: str | None) -> str | None:
    """The date whose number a game has, whether it was played on that day or as practice."""
    if seed and seed.startswith(DAILY_PREFIX) and is_date(text := seed.removeprefix(DAILY_PREFIX)):
        return text
    return daily


def write_game(game: PastGame) -> bytes:
    """The game as one line of JSON, in UTF-8."""
    fields = {
        "id": game.id,
        "started_ms": game.started_ms,
        "mode": game.mode,
        "rules": _rules_json(game.rules),
        "status": game.status,
        "clues": [],
        "secret": game.secret,
        "hinted": game.hinted,
        "seed": game.seed,
        "daily": game.daily,
        "result": game.result,
    }
    if game.ended_ms is not None:
        fields["ended_ms"] = game.ended_ms
    # Rows are nearly all of a game and hold only digits. Written directly, they need no dict each.
    rows = ",".join(f'{{"guess":"{row.guess}","bulls":{row.bulls},"cows":{row.cows}}}' for row in game.clues)
    return _encode(fields).replace('"clues":[]', f'"clues":[{rows}]', 1).encode("utf-8", "surrogatepass")


def read_game_line(record: bytes) -> Steps[PastGame]:
    """The game in a line that `write_game` wrote. Raises `ValueError` if it is damaged."""
    try:
        if len(record) <= WINDOW:
            return (yield from _checked_game(json.loads(record)))
        return (yield from read_game(JsonStream(io.BytesIO(record))))
    except (NotJson, RecursionError):
        raise _damaged(Message("The game is not JSON.")) from None


def read_game(stream: JsonStream, max_rows: int | None = None) -> Steps[PastGame]:
    """The next game. If it is damaged, a `Refusal` is raised with the stream at the game's end."""
    saved = stream.small_value()
    if saved is LARGE:
        saved = yield from _large_game(stream, max_rows)
    return (yield from _checked_game(saved, max_rows))


def merged(held: PastGame, offered: PastGame) -> Steps[PastGame]:
    """`held`, with whatever has happened since according to `offered`. Nothing is ever taken back."""
    shorter, longer = sorted((held.clues, offered.clues), key=len)
    if (held.mode, held.rules, shorter) != (offered.mode, offered.rules, longer[: len(shorter)]):
        return held
    further = offered if held.status == "playing" and len(offered.clues) >= len(held.clues) else held
    game = replace(
        held,
        clues=further.clues,
        status=further.status,
        secret=held.secret or offered.secret,
        hinted=held.hinted or offered.hinted,
        result=held.result or offered.result,
        ended_ms=max(held.ended_ms or 0, offered.ended_ms or 0) or None,
    )
    try:
        yield from _check_clues(game)
    except Refusal:
        return held  # The secret of one copy does not fit the rows of the other.
    return game


def _large_game(stream: JsonStream, max_rows: int | None) -> Steps[Any]:
    """Only what a game is made of is kept, and each row in its compact form."""
    if stream.peek() != "{":
        return (yield from stream.value())
    saved: dict[str, Any] = {}
    for key in stream.keys():  # noqa: SIM118 (it is no dict)
        if key == "clues" and stream.peek() == "[":
            saved[key] = yield from _large_rows(stream, max_rows)
        elif key == "rules":
            saved[key] = yield from stream.fields("name", "digits", "symbols")
        else:
            value = yield from stream.value()
            if key in PastGame.__dataclass_fields__:
                saved[key] = value
    return saved


def _large_rows(stream: JsonStream, max_rows: int | None) -> Steps[list[Any]]:
    rows: list[Any] = []
    damaged = False
    for number in stream.items():
        if max_rows is not None and number > max_rows:
            raise TooManyRows
        saved = yield from stream.fields(*_ROW_FIELDS)
        if not damaged:
            try:
                rows.append(_row(saved))
            except Refusal:
                rows.append(saved)  # the game's check refuses this row, so none after it is needed
                damaged = True
    return rows


def _checked_game(saved: Any, max_rows: int | None = None) -> Steps[PastGame]:
    name, digits = _field(_field(saved, "rules", dict), "name", str), _field(saved["rules"], "digits", int)
    symbols = _field(saved["rules"], "symbols", int, None)
    rules = Rules(name, digits, 10 if symbols is None else symbols)
    secret, rows = _field(saved, "secret", str, None), _field(saved, "clues", list)
    if max_rows is not None and len(rows) > max_rows:
        raise TooManyRows
    for index, row in enumerate(rows):
        if type(row) is not Row:
            row = rows[index] = _row(row)
        # Text of another length may be huge, so it stays out of the cache.
        guess = (
            _code(name, digits, rules.symbols, row.guess)
            if len(row.guess) == digits
            else rules.parse(row.guess)
        )
        if guess != row.guess:
            rows[index] = Row(guess, row.bulls, row.cows)
        if index % _ROWS_PER_STEP == 0:
            yield
    game = PastGame(
        id=_field(saved, "id", str),
        started_ms=_field(saved, "started_ms", int),
        mode=_one_of(saved, "mode", *_MODES),
        rules=rules,
        status=_one_of(saved, "status", *_STATUSES),
        clues=tuple(rows),
        secret=None if secret is None else rules.parse(secret),
        hinted=_field(saved, "hinted", bool),
        seed=_field(saved, "seed", str, None),
        daily=_field(saved, "daily", str, None),
        result=_one_of(saved, "result", *_RESULTS, None),
        ended_ms=_field(saved, "ended_ms", int, None),
    )
    if not (_ID.fullmatch(game.id) and game.started_ms in _TIMES and (game.ended_ms or 0) in _TIMES):
        raise _damaged(Message("The id or the time is out of range."))
    if game.seed is not None and not _is_seed(game.seed):
        raise _damaged(Message("The seed is not a short text."))
    if game.daily is not None and not is_date(game.daily):
        raise _damaged(Message("The daily date is not a date."))
    yield from _check_clues(game)
    return game


def _check_clues(game: PastGame) -> Steps[None]:
    wins = []
    for number, row in enumerate(game.clues, 1):
        earned = None if game.secret is None else score_codes(game.secret, row.guess)
        if earned is None or (earned.bulls, earned.cows) != (row.bulls, row.cows):
            require_possible(game.rules, row.clue.score)
            if earned is not None:
                raise _damaged(Message("A score does not fit the secret."))
        if row.bulls == game.rules.digits:
            wins.append(number)
        if number % _ROWS_PER_STEP == 0:
            yield
    if wins != ([len(game.clues)] if game.status == "solved" else []):
        raise _damaged(Message("The status does not fit the clues."))


def _row(saved: Any) -> Row:
    if type(saved) is dict:
        guess, bulls, cows = saved.get("guess"), saved.get("bulls"), saved.get("cows")
        if type(guess) is str and type(bulls) is int and type(cows) is int:
            return Row(guess, bulls, cows)
    raise _damaged(
        Message("A row's {fields} is missing or of the wrong kind.", fields=any_of(map(quote, _ROW_FIELDS)))
    )


@lru_cache(maxsize=8192)
def _code(name: str, digits: int, symbols: int, text: str) -> str:
    return Rules(name, digits, symbols).parse(text)


def _is_seed(text: str) -> bool:
    # The Python that wrote the file may know letters that are still unassigned (Cn) for this one.
    return 0 < len(text) <= MAX_SEED_LENGTH and (
        text.isprintable() or all(char.isprintable() or unicodedata.category(char) == "Cn" for char in text)
    )


def is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _damaged(cause: Message) -> Refusal:
    return Refusal("damaged_game", cause)


def _field(saved: Any, name: str, *kinds: type | None) -> Any:
    value = saved.get(name) if isinstance(saved, dict) else None
    if (None if value is None else type(value)) not in kinds:
        raise _damaged(Message("{field} is missing or of the wrong kind.", field=quote(name)))
    return value


def _one_of(saved: Any, name: str, *allowed: str | None) -> Any:
    if (value := _field(saved, name, str, None)) not in allowed:
        raise _damaged(Message("{field} is missing or unknown.", field=quote(name)))
    return value
