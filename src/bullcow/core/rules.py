"""Which codes are legal."""

from __future__ import annotations

from dataclasses import dataclass
from math import perm

from bullcow.core.errors import InvalidCode, InvalidRules
from bullcow.core.text import plural, quote, read_digits

LENGTHS = {
    "conventional": range(1, 11),
    "deranged": range(2, 11),
    "classic": range(1, 11),
    "baseball": range(1, 10),
}
_ALL_DIGITS = "0123456789"


@dataclass(frozen=True, slots=True)
class Rules:
    """A rule set at one length."""

    name: str
    digits: int

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or self.name not in LENGTHS:
            raise InvalidRules(
                "unknown_rules",
                f"There are no rules called {quote(str(self.name))}. Choose from {', '.join(LENGTHS)}.",
            )
        lengths = LENGTHS[self.name]
        if type(self.digits) is not int or self.digits not in lengths:
            raise InvalidRules(
                "unsupported_length", f"A {self.name} game has {lengths[0]} to {lengths[-1]} digits."
            )

    @classmethod
    def named(cls, name: str = "conventional", digits: int = 4) -> Rules:
        """The rule set called `name`: conventional, deranged, classic or baseball."""
        return cls(name, digits)

    @property
    def alphabet(self) -> str:
        """The digits that a code may hold, in order."""
        if self.name == "deranged" and self.digits < 10:
            return _ALL_DIGITS[1 : self.digits + 1]
        return _ALL_DIGITS[1:] if self.name == "baseball" else _ALL_DIGITS

    @property
    def first_digits(self) -> str:
        """The digits that a code may start with, in order."""
        return _ALL_DIGITS[1:] if self.name == "conventional" else self.alphabet

    @property
    def count(self) -> int:
        """How many codes there are."""
        return len(self.first_digits) * perm(len(self.alphabet) - 1, self.digits - 1)

    def parse(self, text: str) -> str:
        """The code that `text` spells. Raises `InvalidCode`, naming the cause."""
        code = read_digits(text)
        if len(code) != self.digits:
            raise InvalidCode(
                "wrong_length", f"The number needs {plural(self.digits, 'digit')}; this has {len(code)}."
            )
        alphabet = self.alphabet
        for digit in code:
            if digit not in alphabet:
                raise InvalidCode(
                    "digit_out_of_range", f"{digit} is out of range: use {alphabet[0]} to {alphabet[-1]}."
                )
        require_distinct(code)
        if code[0] not in self.first_digits:
            raise InvalidCode("leading_zero", "The number cannot start with zero.")
        return code

    def __str__(self) -> str:
        return f"{self.name}, {plural(self.digits, 'digit')}"


def require_distinct(code: str) -> None:
    if len(set(code)) < len(code):
        twice = next(digit for digit in code if code.count(digit) > 1)
        raise InvalidCode("repeated_digit", f"The digit {twice} repeats: all digits must differ.")


def describe(rules: Rules) -> str:
    """The rules in force, in one line."""
    span = f"{rules.alphabet[0]} to {rules.alphabet[-1]}"
    if rules.name == "deranged":
        return f"The digits {span}, each once, in a secret order."
    if rules.digits == 1:
        return f"One digit from {rules.first_digits[0]} to 9."
    zero = {"conventional": ", not starting with 0", "classic": "; 0 may come first"}.get(rules.name, "")
    return f"{rules.digits} different digits from {span}{zero}."


def code_at(rules: Rules, index: int) -> str:
    """The code at `index`, from 0, in numerical order, found without listing the others."""
    if not 0 <= index < rules.count:
        raise IndexError(index)
    code, choices, block = "", rules.first_digits, rules.count
    for _ in range(rules.digits):
        block //= len(choices)
        choice, index = divmod(index, block)
        code += choices[choice]
        choices = "".join(digit for digit in rules.alphabet if digit not in code)
    return code
