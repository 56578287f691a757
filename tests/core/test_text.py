import pytest

from bullcow import Rules
from bullcow.core.match.apply import apply
from bullcow.core.match.moves import Join
from bullcow.core.match.state import Match, Setup
from bullcow.core.names import read_name
from bullcow.core.text import quote
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("  Ann \r\n Lee ", "Ann Lee"),
        ("\x1b[2JAnn\u202e\ud800", "[2JAnn"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("\u200d ", ""),
        ("x" * 40, "x" * 40),
    ],
)
def test_a_name_is_one_line_of_text(text, name):
    assert read_name(text) == name


def seated(*names):
    match = Match("race", Setup("race", Rules.named(), "2758"))
    for number, name in enumerate(names):
        match = apply(match, Join(f"player {number}", name), 1)
    return [seat.name for seat in match.seats]


INVISIBLE = (
    "\u3164\uffa0\u115f\u1160\u2800\ufffc\U0001d159\ufe0f\U000e0100\u180b\u034f\u17b4\u200d\u2065\u00ad"
)


@pytest.mark.parametrize("char", INVISIBLE, ids=ascii)
def test_an_invisible_character_makes_neither_a_name_nor_a_difference(char):
    first, *others = seated("Sam", char * 3, f"{char}Sam", f"Sam{char}", f"Sam {char} 2", f"{char} \u0301")
    assert [name.replace(char, "") for name in others] == [
        "Player 2",
        "Sam 2",
        "Sam 3",
        "Sam 2 2",
        "Player 6",
    ]
    assert first == "Sam"


def test_every_spelling_of_a_letter_makes_the_same_name():
    assert seated("Zo\u00eb", "Zoe\u0308", "ZOE\u0308\u0308", "Zoe") == ["Zoë", "Zoë 2", "ZOË\u0308 3", "Zoe"]
    assert seated("한", "\u1112\u1161\u11ab") == ["한", "한 2"]
    assert read_name("e\u0308" * 40) == "ë" * 40


def test_names_keep_the_marks_and_selectors_that_spell_them():
    names = ["Ann ❤\ufe0f", "👩\u200d🚀", "葛\U000e0100城", "किरण", "น้ำ", "Ana", "Anna", "⠁⠝⠝"]
    assert seated(*names) == names


def test_a_name_that_composing_would_make_too_long_is_kept_as_typed():
    name = "\u0958" * 40
    assert seated(name, name) == [name, name[:38] + " 2"]


@pytest.mark.parametrize("name", ["x" * 41, "x" + "\u0301" * 250_000 + "\u0316" * 250_000], ids=len)
def test_a_long_name_is_refused(name):
    with refused("name_too_long", saying="40"):
        read_name(name)


def test_a_quotation_is_short_and_printable():
    assert quote("a\x07bc", longest=3) == '"aU+0007b…"'
