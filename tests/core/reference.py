"""The rules a second time, slowly, sharing nothing with the product."""

from itertools import permutations

from hypothesis import strategies as st

RULE_SETS = [
    *(("conventional", n) for n in range(1, 11)),
    *(("deranged", n) for n in range(2, 11)),
    *(("classic", n) for n in range(1, 11)),
    *(("baseball", n) for n in range(1, 10)),
]
# ASCII, full-width, Arabic-Indic, Persian, Devanagari, Thai.
SCRIPTS = ["0123456789", "０１２３４５６７８９", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹", "०१२३४५६७८९", "๐๑๒๓๔๕๖๗๘๙"]
SEPARATORS = " \t\r\n\u00a0\u3000,，-–—\ufeff"
NOT_DIGITS = "aO.²③Ⅳ½四_+\x00\x1b"


def alphabet(name, length):
    if name == "baseball":
        return "123456789"
    if name == "deranged" and length != 10:
        return "".join(str(digit) for digit in range(1, length + 1))
    return "0123456789"


def all_codes(name, length):
    rows = ("".join(row) for row in permutations(alphabet(name, length), length))
    return [row for row in rows if name != "conventional" or row[0] != "0"]


def score(secret, guess):
    bulls = cows = 0
    for i, hidden in enumerate(secret):
        for j, tried in enumerate(guess):
            bulls += hidden == tried and i == j
            cows += hidden == tried and i != j
    return bulls, cows


def parse(name, length, text):
    """The code, or the first cause for refusing it."""
    code = ""
    for char in text:
        if char not in SEPARATORS:
            values = [script.index(char) for script in SCRIPTS if char in script]
            if not values:
                return "not_a_digit"
            code += str(values[0])
    if len(code) != length:
        return "wrong_length"
    if set(code) - set(alphabet(name, length)):
        return "digit_out_of_range"
    if any(code[i] == code[j] for i in range(length) for j in range(i)):
        return "repeated_digit"
    return "leading_zero" if name == "conventional" and code[0] == "0" else code


@st.composite
def typing(draw):
    """A rule set, and a code for it as people type: in any script, spaced out, often with a slip."""
    name, length = draw(st.sampled_from(RULE_SETS))
    digits = draw(st.permutations(alphabet(name, length)))[:length]
    chars = [draw(st.sampled_from(SCRIPTS))[int(digit)] for digit in digits]
    slips = st.sampled_from(["", *SCRIPTS[0]]) | st.sampled_from(NOT_DIGITS)
    if draw(st.booleans()):
        chars[draw(st.integers(0, length - 1))] = draw(slips)
    return name, length, "".join(draw(st.text(SEPARATORS, max_size=2)) + char for char in [*chars, ""])
