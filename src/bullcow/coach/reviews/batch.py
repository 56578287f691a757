"""Grading one game of a log, such as a language model's. docs/strategies.md describes the format."""

import json
from math import isfinite
from typing import Any

from bullcow.coach.reviews.ratings import review_as_json
from bullcow.core.errors import Refusal, RepeatedGuess
from bullcow.core.game import require_playing
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score, require_possible, score_codes
from bullcow.records.decoding import UNDECODABLE

MAX_LINE_BYTES = 1_000_000
_MAX_DEPTH = 100  # An answer repeats parts of its line, and Python recurses to copy and print them.
_TOO_DEEP = f"The line is nested over {_MAX_DEPTH} deep."


def graded_line(line: str, default_rules: Rules) -> dict[str, Any]:
    """An answer for any line, whatever is wrong with it."""
    named: dict[str, Any] = {}
    try:
        game = _read(line)
        named = {"id": game["id"]} if "id" in game and not _is_too_deep(game["id"]) else {}
        if _is_too_deep(game):
            raise _bad(_TOO_DEEP)
        return named | _graded(game, default_rules)
    except Refusal as refusal:
        return named | {"error": refusal.message}


def _read(line: str) -> dict[str, Any]:
    if len(line.encode(errors="replace")) > MAX_LINE_BYTES:
        raise _bad("The line is over 1 MB.")
    if UNDECODABLE in line:
        raise _bad("The line is damaged, or it was not saved as UTF-8.")
    try:
        # Files that were joined end to end each bring a byte-order mark.
        game = json.loads(line.removeprefix("\ufeff"), parse_float=_finite, parse_constant=_finite)
    except RecursionError:
        raise _bad(_TOO_DEEP) from None
    except ValueError:
        raise _bad("The line is not JSON.") from None
    if not isinstance(game, dict):
        raise _bad("The line is not a JSON object.")
    return game


def _finite(text: str) -> float | None:
    """JSON cannot write an infinity or a NaN, so they become null."""
    return number if isfinite(number := float(text)) else None


def _is_too_deep(value: Any, allowed: int = _MAX_DEPTH) -> bool:
    if not isinstance(value, list | dict):
        return False
    items = value.values() if isinstance(value, dict) else value
    return not allowed or any(_is_too_deep(item, allowed - 1) for item in items)


def _graded(game: dict[str, Any], default_rules: Rules) -> dict[str, Any]:
    rules, secret = _rules(game.get("rules"), default_rules), game.get("secret")
    if secret is not None:
        if not isinstance(secret, str):
            raise _bad('"secret" is not a string.')
        try:
            secret = rules.parse(secret)
        except Refusal as refusal:
            raise _bad(f"The secret is not allowed. {refusal}") from None
    clues, illegal, rows = list[Clue](), [], dict[str, int]()
    for number, (text, stated) in enumerate(_turns(game, has_secret=secret is not None), 1):
        try:
            require_playing("solved" if clues and clues[-1].score.bulls == rules.digits else "playing")
            if not isinstance(text, str):
                raise Refusal("not_a_digit", "A guess is a string.")
            if (guess := rules.parse(text)) in rows:
                raise RepeatedGuess(guess, rows[guess])
        except Refusal as refusal:
            illegal.append({"row": number, "guess": text, "code": refusal.code})
        else:
            rows[guess] = number
            clues.append(Clue(guess, _score(rules, number, guess, secret, stated)))
    return review_as_json(rules, clues) | {"illegal": illegal}


def _rules(named: Any, default: Rules) -> Rules:
    if named is None:
        return default
    if not isinstance(named, dict):
        raise _bad('"rules" is not an object such as {"name": "classic", "digits": 4}.')
    return Rules(named.get("name", "conventional"), named.get("digits", 4), named.get("symbols", 10))


def _turns(game: dict[str, Any], *, has_secret: bool) -> list[tuple[Any, tuple[Any, Any]]]:
    """Each guess, with the bulls and cows that the log states for it."""
    if isinstance(clues := game.get("clues"), list) and all(isinstance(clue, dict) for clue in clues):
        return [(clue.get("guess"), (clue.get("bulls"), clue.get("cows"))) for clue in clues]
    if "clues" not in game and isinstance(guesses := game.get("guesses"), list) and has_secret:
        return [(guess, (None, None)) for guess in guesses]
    raise _bad('A game needs "clues", a list of objects; or "guesses", a list, with a "secret".')


def _score(rules: Rules, row: int, guess: str, secret: str | None, stated: tuple[Any, Any]) -> Score:
    earned = None if secret is None else score_codes(secret, guess)
    if earned is not None and stated in ((None, None), tuple(earned)):
        return earned
    if not all(type(count) is int for count in stated):
        raise _bad(f'Row {row} needs whole numbers for "bulls" and "cows".')
    if earned is not None:
        raise _bad(f"Row {row} is scored wrongly: against {secret}, {guess} earns {earned}.")
    require_possible(rules, Score(*stated))
    return Score(*stated)


def _bad(cause: str) -> Refusal:
    return Refusal("bad_game", cause)
