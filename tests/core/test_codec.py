import json
import re
from pathlib import Path
from typing import get_args

import pytest

from bullcow import Rules
from bullcow.core import names
from bullcow.core.errors import Unreadable
from bullcow.core.match import codec, policy
from bullcow.core.match.apply import apply
from bullcow.core.match.codec import SavedMove
from bullcow.core.match.moves import CallOff, GiveUp, Guess, Join, Move, OfferSeat, TakeSeat
from bullcow.core.match.state import Match, Setup
from tests.support.refusals import refused

SETUP = Setup("solo", Rules.named(), "2758", "moo")
RULES = {"name": "conventional", "digits": 4, "alphabet": "0123456789", "first_digits": "123456789"}
WRITTEN = {"format": 1, "mode": "solo", "rules": RULES, "secret": "2758", "seed": "moo"}


def load(*moves, **changes):
    texts = [move if isinstance(move, str) else codec.write_move(move) for move in moves]
    empty = codec.read_setup("m1", json.dumps(WRITTEN | changes))
    return codec.replay(
        empty, [SavedMove(number, 100 + number, text) for number, text in enumerate(texts, 1)]
    )


def test_what_is_written():
    assert json.loads(codec.write_setup(SETUP)) == WRITTEN
    assert codec.write_move(Guess(1, "1786")) == '{"move":"Guess","seat":1,"guess":"1786"}'


def test_loading_gives_the_match_that_was_played():
    moves = [Join("ann", 'Zoë "\\'), Guess(1, "1786"), GiveUp(1)]
    live = Match("m1", SETUP)
    for number, move in enumerate(moves, 1):
        live = apply(live, move, 100 + number)
    assert load(*moves) == live


def test_a_newer_format_is_refused_whatever_it_holds():
    with refused("newer_format", Unreadable, "Upgrade"):
        codec.read_setup("m1", json.dumps({"format": codec.FORMAT + 1}))


@pytest.mark.parametrize("text", ["", "{", "[]", "null", "{}", '{"format":"1"}', '{"format":1}'])
def test_an_unreadable_setup_is_refused(text):
    with refused("damaged_match", Unreadable, "m1"):
        codec.read_setup("m1", text)


@pytest.mark.parametrize(
    "changes",
    [
        {"mode": 7},
        {"rules": RULES | {"digits": "4"}},
        {"rules": {"name": "conventional", "digits": 4}},
        {"secret": "2752"},
        {"secret": None},
    ],
)
def test_an_illegal_setup_is_refused(changes):
    with refused("damaged_match", Unreadable):
        load(Join("ann"), **changes)


@pytest.mark.parametrize(
    "moves",
    [
        [Guess(1, "1781")],
        [Guess(1, "0786")],
        [Guess(2, "1786")],
        [Guess(1, "1786"), Guess(1, "1786")],
        [Guess(1, "2758"), Guess(1, "1786")],
        [GiveUp(1), GiveUp(1)],
        [Join("bob")],
        ['{"move":"Guess","seat":1}'],
        ["[]"],
        ["{"],
    ],
)
def test_loading_makes_the_checks_of_live_play(moves):
    with refused("damaged_match", Unreadable, f"move {len(moves) + 1} is not a legal move") as caught:
        load(Join("ann"), *moves)
    assert "2758" not in str(caught.value)


def test_a_gap_in_the_moves_is_refused():
    with refused("damaged_match", Unreadable, "move 2 is missing"):
        codec.replay(load(Join("ann")), [SavedMove(3, 103, codec.write_move(GiveUp(1)))])


@pytest.mark.parametrize(
    ("moves", "changes"),
    [
        ([], {"mode": "chess"}),
        ([], {"rules": RULES | {"name": "letters"}}),
        ([], {"rules": RULES | {"digits": 11}}),
        ([], {"rules": RULES | {"first_digits": "0123456789"}}),
        ([], {"rules": RULES | {"symbols": 6}}),
        ([], {"surprise": 1}),
        (['{"move":"Peek","seat":1}'], {}),
        (['{"move":"Guess","seat":1,"guess":"1786","with_hint":true}'], {}),
        (['{"move":"SeatComputer","level":"expert","secret":"2758","dice":"x"}'], {}),
    ],
)
def test_what_this_release_does_not_know_is_newer_and_not_damaged(moves, changes):
    with refused("newer_format", Unreadable, "Upgrade"):
        load(Join("ann"), *moves, **changes)


def test_every_kind_of_move_is_written_as_its_release_wrote_it():
    files = Path(__file__).parents[1].glob("fixtures/release-*/server.sql")
    dump = "".join(file.read_text("utf-8") for file in files)
    texts = [text.replace("''", "'") for text in re.findall(r"""'(\{"move":.*})'\);""", dump)]
    texts.append('{"move":"LetBackIn","seat":1}')  # no release has stored this one yet
    moves = [codec.read_move("m1", SavedMove(1, 0, text)) for text in texts]
    assert list(map(codec.write_move, moves)) == texts
    assert set(map(type, moves)) == set(get_args(Move))


def test_a_move_that_was_allowed_loads_under_a_stricter_policy(monkeypatch):
    moves = [
        Join("ann", "Annabelle", "2758"),
        Join("bob", "", "9401"),
        OfferSeat(2, "t"),
        TakeSeat("cy", "t"),
    ]
    timed = [*zip(moves, (1, 2, 3, 3000), strict=True), (CallOff(1), 2 + policy.CALL_OFF_SECONDS)]
    live = empty = Match("m1", Setup("duel", Rules.named()))
    for move, at in timed:
        live = policy.play(live, move, at)
    monkeypatch.setattr(policy, "CALL_OFF_SECONDS", 2 * policy.CALL_OFF_SECONDS)
    monkeypatch.setattr(policy, "TICKET_SECONDS", 60)
    monkeypatch.setattr(names, "MAX_NAME_LENGTH", 5)
    saved = [SavedMove(number, at, codec.write_move(move)) for number, (move, at) in enumerate(timed, 1)]
    assert codec.replay(empty, saved) == live
    with refused("too_soon"):
        policy.play(codec.replay(empty, saved[:-1]), *timed[-1])
