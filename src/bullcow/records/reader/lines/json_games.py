"""Games in JSON, rewritten as plain lines. That covers bullcow's own output, and most other programs'."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from bullcow.core.notation.counts import labels_in
from bullcow.core.notation.tidy_text import tidy
from bullcow.core.notation.tokenizer import Token, any_means, tokens_of
from bullcow.core.rules import LENGTHS, SYMBOLS
from bullcow.records.reader.lines.line import MAX_ROWS, too_many_rows

_MAX_DEPTH = 8
_SYMBOLS = {str(count): count for count in SYMBOLS}
_MAX_KEY_LENGTH = 60


class WrittenGame(NamedTuple):
    lines: Sequence[str]
    player: str | None = None
    rules: str | None = None
    symbols: int | None = None


def games_in_json(lines: Sequence[str]) -> list[WrittenGame]:
    """The games in the text. The list is empty unless the text is JSON or JSON Lines, and has rows."""
    text = "\n".join(lines).strip("\ufeff \t\n")
    if not text.startswith(("[", "{")):
        return []
    # Numbers stay text, so that a long one costs nothing.
    try:
        try:
            value = json.loads(text, parse_int=str, parse_float=str)
        except ValueError:
            value = [
                json.loads(line, parse_int=str, parse_float=str) for line in text.splitlines() if line.strip()
            ]
    except (ValueError, RecursionError):
        return []
    return list(_games(value, WrittenGame([]), _MAX_DEPTH))


def _games(value: Any, around: WrittenGame, depth: int) -> Iterator[WrittenGame]:
    """`around` holds what the enclosing objects have said: the secret's line, the player and the rules."""
    if not depth or not isinstance(value, list | dict):
        return
    items = value if isinstance(value, list) else [[k, v] for k, v in value.items() if k.isdecimal()]
    if len(items) > 2 * MAX_ROWS:
        raise too_many_rows()
    rows = [_row(item) for item in items]
    if any(rows):
        # An item that is not a row is passed on, so that the reader can refuse it or make a note of it.
        written = (row or _other(item, depth) for row, item in zip(rows, items, strict=True))
        yield around._replace(lines=[*around.lines, *written])
    elif isinstance(value, list):
        for item in value:
            yield from _games(item, around, depth - 1)
    else:
        around = _with_facts(value, around)
        # `check --json` gives its first board twice.
        for key, item in ({"boards": value["boards"]} if "boards" in value else value).items():
            is_name = all(token.is_unknown for token in _words(key)) and key[:1].isupper()
            yield from _games(item, around._replace(player=key) if is_name else around, depth - 1)


def _with_facts(value: dict[str, Any], game: WrittenGame) -> WrittenGame:
    for key, item in value.items():
        words = _words(key)
        if key == "rules" and isinstance(item, dict) and str(item.get("name")) in LENGTHS:
            game = game._replace(rules=item["name"], symbols=_SYMBOLS.get(str(item.get("symbols"))))
        elif isinstance(item, str) and any_means(words, "player"):
            game = game._replace(player=item[:40])
        elif any_means(words, "secret") and key != "own_secret" and (code := _code(item)):
            game = game._replace(lines=[f"secret {code}"])
    return game


def _other(item: Any, depth: int) -> str:
    """An event in a log matters only if it gives the secret or a guess."""
    if not isinstance(item, dict):
        return " ".join(_flat(item, depth))
    guesses = (_code(value) for key, value in item.items() if any_means(_words(key), "guess"))
    if guess := next(filter(None, guesses), None):
        return " ".join(
            [guess, *(value for value in item.values() if isinstance(value, str) and not value.isdecimal())]
        )
    return "".join(_with_facts(item, WrittenGame([])).lines)


def _row(item: Any) -> str | None:
    if isinstance(item, list) and 2 <= len(item) <= 4 and (code := _code(item[0])):
        score = " ".join(_flat(item[1:], 3))
        return f"{code} : {score}" if score and not any(map(_code, item[1:])) else None
    if not isinstance(item, dict):
        return None
    guesses, scores, player = list[str](), list[str](), ""
    for key, value in item.items():
        words = _words(key)
        if any_means(words, "player") and isinstance(value, str):
            player = f"{value[:40]}: "
        elif (
            any_means(words, "guess", "code")
            and not any_means(words, "row", "secret")
            and (code := _code(value))
        ):
            guesses.append(code)
        elif labels_in(words) or any_means(words, "score"):
            scores += _flat({key: value} if labels_in(words) else value, 3)
    return f"{player}{guesses[0]} : {' '.join(scores)}" if guesses and scores else None


def _code(value: Any) -> str | None:
    """A guess as text, or as a list of digits."""
    if (
        isinstance(value, list)
        and len(value) > 2
        and all(isinstance(each, str) and len(each) == 1 for each in value)
    ):
        value = "".join(value)
    return value if isinstance(value, str) and value.isdecimal() and len(value) > 2 else None


def _flat(value: Any, depth: int) -> Iterator[str]:
    if isinstance(value, str):
        yield " ".join(value.split())
    elif isinstance(value, list) and depth:
        for item in value:
            yield from _flat(item, depth - 1)
    elif isinstance(value, dict) and depth:
        for key, item in value.items():
            if isinstance(item, str):
                # The reader takes a dash for punctuation, and must not read -2 as 2.
                yield f"{key} {key}" if item.startswith("-") else f"{item} {key}"


@lru_cache(maxsize=256)
def _words(key: str) -> list[Token]:
    return tokens_of(tidy(key[:_MAX_KEY_LENGTH]))
