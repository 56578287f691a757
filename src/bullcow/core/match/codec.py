"""The stored form of a match: its set-up and its moves, each as JSON text.

The tags and keys are written out here, so that renaming a class or a field cannot change what is stored.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple, get_args

from bullcow.core.errors import InvalidRules, Unreadable
from bullcow.core.match import moves
from bullcow.core.match.apply import apply, apply_guesses
from bullcow.core.match.modes import Level, Mode
from bullcow.core.match.moves import Move
from bullcow.core.match.state import Match, Setup
from bullcow.core.message import Message
from bullcow.core.rules import Rules, to_json

FORMAT = 1
_COMPACT = json.JSONEncoder(separators=(",", ":"), default=lambda rules: _stored_rules(rules))


class _Key(NamedTuple):
    stored: str
    field: str
    omitted: tuple[object, ...] = ()  # the value that is not written, if there is one


_SEAT, _PLAYER, _SECRET = _Key("seat", "seat"), _Key("player", "player"), _Key("secret", "secret")
_TICKET, _OPTIONAL_SECRET = _Key("ticket", "ticket"), _Key("secret", "secret", (None,))
_SETUP = (
    _OPTIONAL_SECRET,
    _Key("seed", "seed", (None,)),
    _Key("daily", "daily", (None,)),
    _Key("code", "code", (None,)),
    _Key("seeded_at_ms", "seeded_at_ms", (None,)),
    _Key("lobby", "lobby", (False,)),
    _Key("turns", "turns", (False,)),
    _Key("one_device", "one_device", (False,)),
    _Key("by_link", "by_link", (False,)),
)
_MOVES: dict[str, tuple[Callable[..., Move], tuple[_Key, ...]]] = {
    "Join": (moves.Join, (_PLAYER, _Key("name", "name", ("",)), _OPTIONAL_SECRET)),
    "SeatComputer": (moves.SeatComputer, (_Key("level", "level"), _SECRET, _Key("dice", "rng_seed"))),
    "Guess": (moves.Guess, (_SEAT, _Key("guess", "guess"))),
    "GiveUp": (moves.GiveUp, (_SEAT,)),
    "TakeHint": (moves.TakeHint, (_SEAT,)),
    "Rematch": (moves.Rematch, (_SEAT, _SECRET)),
    "CallOff": (moves.CallOff, (_SEAT,)),
    "StartRound": (moves.StartRound, ()),
    "EndRound": (moves.EndRound, ()),
    "NextRound": (
        moves.NextRound,
        (_Key("setter", "setter"), _OPTIONAL_SECRET, _Key("rules", "rules", (None,))),
    ),
    "SetSecret": (moves.SetSecret, (_SEAT, _SECRET)),
    "Rename": (moves.Rename, (_SEAT, _Key("name", "name"))),
    "Remove": (moves.Remove, (_SEAT,)),
    "LetBackIn": (moves.LetBackIn, (_SEAT,)),
    "Arrange": (moves.SetRoomOptions, (_Key("locked", "locked"), _Key("ranking_hidden", "ranking_hidden"))),
    "OfferSeat": (moves.OfferSeat, (_SEAT, _TICKET)),
    "TakeSeat": (moves.TakeSeat, (_PLAYER, _TICKET)),
    "ChangePlayer": (moves.ChangePlayer, (_SEAT, _PLAYER)),
    "Project": (
        moves.Project,
        (_Key("round", "round"), _SEAT, _Key("named", "is_named"), _Key("slide", "slide")),
    ),
    "StopProjecting": (moves.StopProjecting, ()),
    "Forget": (moves.Forget, (_SEAT, _Key("rounds", "rounds"))),
}
_TAGS = {kind: tag for tag, (kind, _) in _MOVES.items()}
_DAMAGE = (ValueError, TypeError, KeyError, AttributeError)


class SavedMove(NamedTuple):
    number: int
    at: int  # Unix time
    text: str


class _Newer(Exception):
    """The stored text is well formed, but names something that this release does not know."""


def write_setup(setup: Setup) -> str:
    rules = _stored_rules(setup.rules)
    return _json({"format": FORMAT, "mode": setup.mode, "rules": rules, **_stored(setup, _SETUP)})


def write_move(move: Move) -> str:
    tag = _TAGS[type(move)]
    return _json({"move": tag, **_stored(move, _MOVES[tag][1])})


def read_setup(match_id: str, text: str) -> Match:
    """The match before its first move."""
    try:
        stored = json.loads(text)
        if stored.pop("format") > FORMAT:
            raise _Newer
        mode, rules = _known(stored.pop("mode"), get_args(Mode)), _read_rules(stored.pop("rules"))
        return Match(match_id, Setup(mode, rules, **_fields(stored, _SETUP)))
    except _Newer:
        raise _newer() from None
    except _DAMAGE as error:
        raise _damaged(
            Message(
                "The saved game {id} is damaged: its set-up cannot be read. It was left as it is.",
                id=match_id,
            )
        ) from error


def read_move(match_id: str, saved: SavedMove) -> Move:
    try:
        stored = json.loads(saved.text)
        kind, keys = _MOVES[_known(stored.pop("move"), _MOVES)]
        if kind is moves.SeatComputer:
            _known(stored["level"], get_args(Level))
        if kind is moves.NextRound and "rules" in stored:
            stored["rules"] = _read_rules(stored["rules"])
        return kind(**_fields(stored, keys))
    except _Newer:
        raise _newer() from None
    except _DAMAGE as error:
        raise _illegal(match_id, saved.number) from error


def replay(match: Match, saved_moves: Iterable[SavedMove]) -> Match:
    """Carry `match` on through saved moves, under the rules of live play but not its policy."""
    for are_guesses, group in groupby(
        _in_order(match, saved_moves), lambda each: type(each[0]) is moves.Guess
    ):
        run: list[tuple[Any, int]] = list(group)
        # A run of guesses is applied at once, since each one alone would copy all the rows before it.
        together = _after_guesses(match, run) if are_guesses else None
        match = together or _after_each(match, run)
    if not match.revision:  # A match is only ever saved together with its first move.
        raise _missing(match.id, 1)
    return match


def _in_order(match: Match, saved_moves: Iterable[SavedMove]) -> Iterator[tuple[Move, int]]:
    for expected, saved in enumerate(saved_moves, match.revision + 1):
        if saved.number != expected:
            raise _missing(match.id, expected)
        yield read_move(match.id, saved), saved.at


def _after_guesses(match: Match, run: list[tuple[moves.Guess, int]]) -> Match | None:
    """The match after the guesses, or None if one is illegal. `_after_each` then finds which."""
    try:
        return apply_guesses(match, [guess for guess, _ in run], at=run[-1][1])
    except _DAMAGE:
        return None


def _after_each(match: Match, run: list[tuple[Move, int]]) -> Match:
    for move, at in run:
        try:
            match = apply(match, move, at)
        except _DAMAGE as error:
            raise _illegal(match.id, match.revision + 1) from error
    return match


def _stored_rules(rules: Rules) -> dict[str, object]:
    """The digits are spelt out, so that a release in which the name means something else can tell."""
    return {
        **to_json(rules),
        "alphabet": rules.alphabet,
        "first_digits": rules.first_digits,
    }


def _read_rules(stored: dict[str, Any]) -> Rules:
    name, digits = stored["name"], stored["digits"]
    if not (isinstance(name, str) and type(digits) is int and {"alphabet", "first_digits"} <= stored.keys()):
        raise ValueError("not a rule set")
    try:
        rules = Rules(name, digits, stored.get("symbols", 10))
    except InvalidRules:
        raise _Newer from None
    if stored != _stored_rules(rules):
        raise _Newer
    return rules


def _known(name: object, names: Iterable[str]) -> Any:
    if not isinstance(name, str):
        raise TypeError("not a name")
    if name not in names:
        raise _Newer
    return name


def _stored(value: object, keys: tuple[_Key, ...]) -> dict[str, object]:
    pairs = ((key, getattr(value, key.field)) for key in keys)
    return {key.stored: item for key, item in pairs if item not in key.omitted}


def _fields(stored: dict[str, Any], keys: tuple[_Key, ...]) -> dict[str, Any]:
    fields = {key.field: stored.pop(key.stored, *key.omitted) for key in keys}
    if stored:
        raise _Newer
    return fields


def _json(value: dict[str, object]) -> str:
    return _COMPACT.encode(value)


def _newer() -> Unreadable:
    return Unreadable("newer_format", Message("This game was saved by a newer bullcow. Upgrade to open it."))


def _missing(match_id: str, move: int) -> Unreadable:
    return _damaged(
        Message(
            "The saved game {id} is damaged: move {move} is missing. It was left as it is.",
            id=match_id,
            move=move,
        )
    )


def _illegal(match_id: str, move: int) -> Unreadable:
    """The cause stays out of the message, since it could quote a secret."""
    return _damaged(
        Message(
            "The saved game {id} is damaged: move {move} is not a legal move. It was left as it is.",
            id=match_id,
            move=move,
        )
    )


def _damaged(message: Message) -> Unreadable:
    return Unreadable("damaged_match", message)
