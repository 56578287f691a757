"""What is kept of a player's practice, and its JSON, which is the same in the database and in an export."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bullcow.core.errors import Refusal
from bullcow.core.rules import Rules, to_json
from bullcow.core.scoring import Clue, Score, broken_rows, require_possible

LEVELS = 8
# These keep the JSON short enough for `JsonStream` to read in one piece.
MAX_SLIPS = 80
MAX_ROWS = 6
_MAX_NUMBER = 2**53


class Moment(NamedTuple):
    """A guess, and earlier rows that it does not fit."""

    rules: Rules
    clues: tuple[Clue, ...]
    guess: str


class Recall(NamedTuple):
    """How a slip has gone when it came back."""

    streak: int = 0  # how often in a row it was answered rightly
    answered_ms: int = 0  # This is 0 until it has been answered.


@dataclass(frozen=True, slots=True)
class PracticeRecord:
    level: float = 1
    answered: int = 0  # how many positions, in all
    answered_ms: int = 0
    slips: Mapping[Moment, Recall] = field(default_factory=dict)  # The oldest comes first.


def merged(one: PracticeRecord, other: PracticeRecord) -> PracticeRecord:
    """The later answer counts, for the level and for each slip. So merging twice changes nothing."""
    later = max(one, other, key=lambda each: each.answered_ms)
    slips = dict(one.slips)
    for moment, recall in other.slips.items():
        slips[moment] = max(slips.get(moment, recall), recall, key=lambda each: each.answered_ms)
    return PracticeRecord(later.level, later.answered, later.answered_ms, newest(slips))


def newest(slips: Mapping[Moment, Recall]) -> dict[Moment, Recall]:
    return dict(list(slips.items())[-MAX_SLIPS:])


def write_practice(record: PracticeRecord) -> dict[str, Any]:
    return {
        "level": record.level,
        "answered": record.answered,
        "answered_ms": record.answered_ms,
        "slips": [write_moment(moment) | recall._asdict() for moment, recall in record.slips.items()],
    }


def read_practice(saved: Any) -> PracticeRecord:
    """Raises `ValueError` if it is damaged."""
    try:
        slips = {
            read_moment(each): Recall(_count(each["streak"]), _count(each["answered_ms"]))
            for each in saved["slips"]
        }
        level = float(min(max(1, saved["level"]), LEVELS))
        return PracticeRecord(level, _count(saved["answered"]), _count(saved["answered_ms"]), newest(slips))
    except (KeyError, TypeError, Refusal) as error:
        raise ValueError("The record of practice is damaged.") from error


def write_moment(moment: Moment) -> dict[str, Any]:
    rows = [[clue.guess, *clue.score] for clue in moment.clues]
    return {"rules": to_json(moment.rules), "rows": rows, "guess": moment.guess}


def read_moment(saved: Any) -> Moment:
    rules = Rules(saved["rules"]["name"], saved["rules"]["digits"], saved["rules"].get("symbols", 10))
    clues = tuple(
        Clue(rules.parse(_text(guess)), Score(_count(bulls), _count(cows)))
        for guess, bulls, cows in saved["rows"]
    )
    for clue in clues:
        require_possible(rules, clue.score)
    guess = rules.parse(_text(saved["guess"]))
    if len(clues) > MAX_ROWS or not any(broken_rows(clues, guess)):
        raise ValueError("This is no slip.")
    return Moment(rules, clues, guess)


def _count(value: Any) -> int:
    if type(value) is not int or not 0 <= value < _MAX_NUMBER:
        raise ValueError("This is no count.")
    return value


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError("This is no text.")
    return value
