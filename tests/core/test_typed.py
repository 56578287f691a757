import pytest

from bullcow.core.typed import plural, quote, read_name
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


def test_a_long_name_is_refused():
    with refused("name_too_long", saying="40"):
        read_name("x" * 41)


def test_a_quotation_is_short_and_printable():
    assert quote("a\x07bc", longest=3) == '"aU+0007b…"'


def test_plurals():
    assert [plural(1, "guess"), plural(0, "guess"), plural(1000, "row")] == [
        "1 guess",
        "0 guesses",
        "1,000 rows",
    ]
