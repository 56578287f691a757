import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullcow import InvalidCode, InvalidRules, Rules
from bullcow.core.descriptions import describe
from bullcow.core.rules import code_at
from tests.core import reference
from tests.support.refusals import refused


def test_default_is_conventional_with_four_digits():
    assert Rules.named() == Rules("conventional", 4)


def test_counts():
    conventional = [9, 81, 648, 4536, 27216, 136080, 544320, 1632960, 3265920, 3265920]
    deranged = [2, 6, 24, 120, 720, 5040, 40320, 362880, 3628800]
    assert [Rules("conventional", n).count for n in range(1, 11)] == conventional
    assert [Rules("deranged", n).count for n in range(2, 11)] == deranged
    assert (Rules("classic", 4).count, Rules("baseball", 3).count) == (5040, 504)


@pytest.mark.parametrize(
    ("name", "digits"),
    [
        ("conventional", 0),
        ("conventional", 11),
        ("deranged", 1),
        ("baseball", 10),
        ("classic", "4"),
        ("classic", 4.0),
        ("classic", True),
    ],
)
def test_unsupported_lengths(name, digits):
    with refused("unsupported_length", InvalidRules, name):
        Rules.named(name, digits)


@pytest.mark.parametrize("name", ["mastermind", "", None, ["classic"]])
def test_unknown_rules_list_the_known(name):
    with refused("unknown_rules", InvalidRules, "conventional, deranged, classic, baseball"):
        Rules.named(name)


@pytest.mark.parametrize(
    "text", ["1786", " 1 7 8 6 ", "1,7,8,6", "1-7-8-6", "１７８６", "١٧٨٦", "1786\r", "\ufeff1786"]
)
def test_reads_generously(text):
    assert Rules.named().parse(text) == "1786"


@pytest.mark.parametrize(
    ("name", "text", "code", "saying"),
    [
        ("conventional", "178", "wrong_length", "needs 4 digits; this has 3"),
        ("conventional", "", "wrong_length", "this has 0"),
        ("conventional", "1787", "repeated_digit", "7 repeats"),
        ("conventional", "0786", "leading_zero", "zero"),
        ("conventional", "178²", "not_a_digit", '"²"'),
        ("conventional", "178\x1b", "not_a_digit", "U+001B"),
        ("conventional", 1786, "not_a_digit", "not int"),
        ("deranged", "1235", "digit_out_of_range", "5 is out of range: use 1 to 4"),
        ("baseball", "1230", "digit_out_of_range", "0 is out of range: use 1 to 9"),
    ],
)
def test_a_refusal_names_its_cause(name, text, code, saying):
    with refused(code, InvalidCode, saying):
        Rules(name, 4).parse(text)


def parsed(rules, text):
    try:
        return rules.parse(text)
    except InvalidCode as refusal:
        assert refusal.message.isprintable()  # noqa: PT017
        return refusal.code


@settings(max_examples=300)
@given(reference.typing())
def test_parsing_agrees_with_the_slow_version(case):
    name, length, text = case
    assert parsed(Rules(name, length), text) == reference.parse(name, length, text)


@given(st.text(st.characters(), max_size=6))
def test_any_text_is_read_or_refused_in_printable_words(text):
    assert parsed(Rules("classic", 1), text) in {*"0123456789", "not_a_digit", "wrong_length"}


@pytest.mark.parametrize(("name", "length"), [pair for pair in reference.RULE_SETS if pair[1] <= 4])
def test_code_at_lists_every_code_once_in_order(name, length):
    rules = Rules(name, length)
    assert [code_at(rules, index) for index in range(rules.count)] == reference.all_codes(name, length)


@given(st.sampled_from(reference.RULE_SETS), st.data())
def test_code_at_rises_through_legal_codes_at_every_length(pair, data):
    rules = Rules(*pair)
    index = data.draw(st.integers(0, rules.count - 2))
    code = code_at(rules, index)
    assert reference.parse(*pair, code) == code < code_at(rules, index + 1)


@pytest.mark.parametrize(("name", "first"), [("conventional", "1023456789"), ("deranged", "0123456789")])
def test_code_at_the_ends(name, first):
    rules = Rules(name, 10)
    assert (code_at(rules, 0), code_at(rules, rules.count - 1)) == (first, "9876543210")
    for index in (-1, rules.count):
        with pytest.raises(IndexError):
            code_at(rules, index)


@pytest.mark.parametrize(
    ("name", "digits", "line"),
    [
        ("conventional", 4, "4 different digits from 0 to 9, not starting with 0."),
        ("conventional", 1, "One digit from 1 to 9."),
        ("deranged", 10, "The digits 0 to 9, each once, in a secret order."),
        ("classic", 4, "4 different digits from 0 to 9; 0 may come first."),
        ("baseball", 3, "3 different digits from 1 to 9."),
    ],
)
def test_rules_in_one_line(name, digits, line):
    assert describe(Rules(name, digits)) == line
