"""The stored form of a match: its set-up and its moves, each as JSON text."""

import json
from collections.abc import Iterable
from dataclasses import fields
from typing import Any, get_args

from bullcow.core.errors import Unreadable
from bullcow.core.match.apply import apply
from bullcow.core.match.moves import Move
from bullcow.core.match.state import Match, Mode, Setup
from bullcow.core.rules import Rules

FORMAT = 1
_MOVES = {kind.__name__: kind for kind in get_args(Move)}
_DAMAGE = (ValueError, TypeError, KeyError, AttributeError)


def write_setup(setup: Setup) -> str:
    return _write({"format": FORMAT, **_fields(setup), "rules": _full_rules(setup.rules)})


def write_move(move: Move) -> str:
    return _write({"move": type(move).__name__, **_fields(move)})


def read_setup(match_id: str, text: str) -> Match:
    """The match before its first move."""
    try:
        saved = json.loads(text)
        if saved.pop("format") <= FORMAT:
            rules = Rules(saved["rules"]["name"], saved["rules"]["digits"])
            if saved["rules"] != _full_rules(rules) or saved["mode"] not in get_args(Mode):
                raise ValueError("unknown rules")
            return Match(match_id, Setup(**{**saved, "rules": rules}))
    except _DAMAGE as error:
        raise _damaged(match_id, "its set-up cannot be read") from error
    raise Unreadable("newer_format", "This game was saved by a newer bullcow. Upgrade to open it.")


def replay(match: Match, moves: Iterable[tuple[int, int, str]]) -> Match:
    """Carry `match` on through saved (number, time, move) rows, with every check of live play."""
    for number, at, text in moves:
        if number != match.revision + 1:
            raise _damaged(match.id, f"move {match.revision + 1} is missing")
        try:
            saved = json.loads(text)
            match = apply(match, _MOVES[saved.pop("move")](**saved), at)
        except _DAMAGE as error:
            # The cause stays out of the message, since it could quote a secret.
            raise _damaged(match.id, f"move {number} is not a legal move") from error
    if not match.revision:  # a match is only ever saved together with its first move
        raise _damaged(match.id, "move 1 is missing")
    return match


def _full_rules(rules: Rules) -> dict[str, object]:
    """Spelt out, so that a saved game does not rest on what a name happens to mean."""
    return {**_fields(rules), "alphabet": rules.alphabet, "first_digits": rules.first_digits}


def _fields(value: Any) -> dict[str, object]:
    pairs = ((field, getattr(value, field.name)) for field in fields(value))
    return {field.name: item for field, item in pairs if item != field.default}


def _write(value: dict[str, object]) -> str:
    return json.dumps(value, separators=(",", ":"))


def _damaged(match_id: str, why: str) -> Unreadable:
    return Unreadable("damaged_match", f"The saved game {match_id} is damaged: {why}. It was left as it is.")
