"""What the library hands out is made of plain values, which any serialiser takes."""

import pickle
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass

import numpy as np
import pytest

import bullcow
from bullcow import Clue, Game, Refusal, Rules, Score, coach, records, score, solver

RULES = Rules.named("classic", 3, symbols=5)
GAME = Game(RULES, "241").guess("123").guess("321").guess("145")
CLASH = [Clue("123", Score(3, 0)), Clue("145", Score(3, 0))]
WRITTEN = "Ann: 0786 1 1\nBob: 1234 0 2\nAnn: 1346 0 0\nBob: 5678 1 0"
CALLS = {
    "Rules": lambda: [Rules.named(name, 4) for name in ("conventional", "deranged", "baseball", "repeats")],
    "Game": lambda: [GAME, GAME.give_up(), Game.random(RULES)],
    "Clue": lambda: GAME.clues,
    "Score": lambda: Score.parse("1A2B"),
    "score": lambda: score("123", "321"),
    "audit": lambda: [coach.audit(RULES, GAME.clues, "541"), coach.audit(RULES, CLASH)],
    "facts": lambda: coach.facts(RULES, GAME.clues),
    "review": lambda: coach.review(RULES, GAME.guess("241").clues),
    "read_record": lambda: records.read_record(WRITTEN),
    "read_records": lambda: records.read_records(WRITTEN),
    "best_guess": lambda: solver.best_guess(RULES, GAME.clues),
    "candidates": lambda: solver.candidates(RULES, GAME.clues),
    "partitions": lambda: solver.partitions(RULES, GAME.clues),
    "evaluate": lambda: solver.evaluate(RULES, solver.best_guess),
}
REFUSED = {
    "Refusal": lambda: records.read_record("Dear diary"),
    "InvalidRules": lambda: Rules.named("chess"),
    "InvalidCode": lambda: RULES.parse("112"),
    "RepeatedGuess": lambda: GAME.guess("123"),
    "IllegalMove": lambda: GAME.give_up().guess("241"),
    "Contradiction": lambda: solver.best_guess(RULES, CLASH),
}


def leaves(value):
    """Whatever a program reaches through items, fields, properties and `str`."""
    if isinstance(value, Mapping):
        inside = list(value.items())
    elif isinstance(value, Sequence) and not isinstance(value, str):
        inside = value
    elif is_dataclass(value):
        properties = [name for name, each in vars(type(value)).items() if isinstance(each, property)]
        names = [*(field.name for field in fields(value)), *properties]
        inside = [str(value), *(getattr(value, name) for name in names if not name.startswith("_"))]
    else:
        return [value]
    return [leaf for each in inside for leaf in leaves(each)]


def test_every_public_name_is_walked():
    assert {*CALLS, *REFUSED} == {name for each in (bullcow, coach, records, solver) for name in each.__all__}


@pytest.mark.parametrize("name", CALLS)
def test_a_public_value_is_plain(name):
    kinds = set(map(type, leaves(CALLS[name]())))
    assert kinds
    assert kinds <= {str, int, float, bool, type(None), np.ndarray}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_is_plain(name):
    with pytest.raises(Refusal) as raised:
        REFUSED[name]()
    assert type(raised.value).__name__ == name
    for each in raised.value, pickle.loads(pickle.dumps(raised.value)):
        assert set(map(type, leaves([str(each), each.code, each.message, each.args]))) <= {str, int}
