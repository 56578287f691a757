"""Which codes are legal."""

from __future__ import annotations

from dataclasses import dataclass
from math import perm

from bullcow.core.errors import InvalidCode, InvalidRules
from bullcow.core.message import ContextMessage, Message, PluralMessage, with_commas
from bullcow.core.text import quote, read_digits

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
                Message(
                    "There are no rules called {name}. Choose from {names}.",
                    name=quote(str(self.name)),
                    names=with_commas(LENGTHS),
                ),
            )
        lengths = LENGTHS[self.name]
        if type(self.digits) is not int or self.digits not in lengths:
            raise InvalidRules(
                "unsupported_length",
                Message(
                    "A {rules} game has {least} to {most} digits.",
                    rules=rules_word(self.name),
                    least=lengths[0],
                    most=lengths[-1],
                ),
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
                "wrong_length",
                PluralMessage(
                    "The number needs {count} digit; this has {given}.",
                    "The number needs {count} digits; this has {given}.",
                    self.digits,
                    given=len(code),
                ),
            )
        alphabet = self.alphabet
        for digit in code:
            if digit not in alphabet:
                raise InvalidCode(
                    "digit_out_of_range",
                    Message(
                        "{digit} is out of range: use {first} to {last}.",
                        digit=digit,
                        first=alphabet[0],
                        last=alphabet[-1],
                    ),
                )
        require_distinct(code)
        if code[0] not in self.first_digits:
            raise InvalidCode("leading_zero", Message("The number cannot start with zero."))
        return code

    def __str__(self) -> str:
        return f"{self.name}, {self.digits} {'digit' if self.digits == 1 else 'digits'}"


def require_distinct(code: str) -> None:
    if len(set(code)) < len(code):
        twice = next(digit for digit in code if code.count(digit) > 1)
        raise InvalidCode(
            "repeated_digit", Message("The digit {digit} repeats: all digits must differ.", digit=twice)
        )


def rules_word(name: str) -> Message:
    """A rule set's name, as it stands inside a sentence."""
    return {
        "conventional": ContextMessage("rules", "conventional"),
        "deranged": ContextMessage("rules", "deranged"),
        "classic": ContextMessage("rules", "classic"),
        "baseball": ContextMessage("rules", "baseball"),
    }[name]


def rules_title(name: str) -> Message:
    """A rule set's name, as it stands in a menu or a heading."""
    return {
        "conventional": ContextMessage("rules", "Conventional"),
        "deranged": ContextMessage("rules", "Deranged"),
        "classic": ContextMessage("rules", "Classic"),
        "baseball": ContextMessage("rules", "Baseball"),
    }[name]


def title_with_length(rules: Rules) -> Message:
    return PluralMessage(
        "{rules}, {count} digit", "{rules}, {count} digits", rules.digits, rules=rules_title(rules.name)
    )


def describe(rules: Rules) -> Message:
    """The rules in force, in one line."""
    length, span = rules.digits, {"first": rules.alphabet[0], "last": rules.alphabet[-1]}
    if rules.name == "deranged":
        return Message("The digits {first} to {last}, each once, in a secret order.", **span)
    if length == 1:
        return Message("One digit from {first} to {last}.", first=rules.first_digits[0], last=span["last"])
    if rules.first_digits != rules.alphabet:
        return PluralMessage(
            "{count} digit from {first} to {last}, not starting with 0.",
            "{count} different digits from {first} to {last}, not starting with 0.",
            length,
            **span,
        )
    if "0" in rules.first_digits:
        return PluralMessage(
            "{count} digit from {first} to {last}; 0 may come first.",
            "{count} different digits from {first} to {last}; 0 may come first.",
            length,
            **span,
        )
    return PluralMessage(
        "{count} digit from {first} to {last}.",
        "{count} different digits from {first} to {last}.",
        length,
        **span,
    )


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
