"""Which codes are legal."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from math import perm
from typing import Any, NamedTuple

from bullcow.core.errors import InvalidCode, InvalidRules
from bullcow.core.message import ContextMessage, Message, PluralMessage, with_commas
from bullcow.core.text import quote, read_digits

ALL_DIGITS = "0123456789"
SYMBOLS = range(2, 11)


class _RuleSet(NamedTuple):
    word: Message  # its name inside a sentence
    title: Message
    lengths: range
    # None means as many symbols as the length. Below ten, the digits are 1 to that number.
    symbols: int | None = 10
    chooses_symbols: bool = False
    never_first: str = ""
    repeats: bool = False


_RULE_SETS = {
    "conventional": _RuleSet(
        ContextMessage("rules", "conventional"),
        ContextMessage("rules", "Conventional"),
        range(1, 11),
        never_first="0",
    ),
    "deranged": _RuleSet(
        ContextMessage("rules", "deranged"), ContextMessage("rules", "Deranged"), range(2, 11), symbols=None
    ),
    "classic": _RuleSet(
        ContextMessage("rules", "classic"),
        ContextMessage("rules", "Classic"),
        range(1, 11),
        chooses_symbols=True,
    ),
    "baseball": _RuleSet(
        ContextMessage("rules", "baseball"), ContextMessage("rules", "Baseball"), range(1, 10), symbols=9
    ),
    "repeats": _RuleSet(
        ContextMessage("rules", "repeats"),
        ContextMessage("rules", "Repeats"),
        range(1, 7),
        chooses_symbols=True,
        repeats=True,
    ),
}
LENGTHS = {name: each.lengths for name, each in _RULE_SETS.items()}


@dataclass(frozen=True, slots=True, repr=False)
class Rules:
    """A rule set at one length. `symbols` is 10 unless fewer were chosen, and JSON leaves a 10 out."""

    name: str
    digits: int
    symbols: int = field(default=10, metadata={"exclude_if": lambda symbols: symbols == 10})

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or self.name not in _RULE_SETS:
            raise InvalidRules(
                "unknown_rules",
                Message(
                    "There are no rules called {name}. Choose from {names}.",
                    name=quote(str(self.name)),
                    names=with_commas(_RULE_SETS),
                ),
            )
        rule_set = _RULE_SETS[self.name]
        if type(self.digits) is not int or self.digits not in rule_set.lengths:
            raise InvalidRules(
                "unsupported_length",
                Message(
                    "A {rules} game has {least} to {most} digits.",
                    rules=rule_set.word,
                    least=rule_set.lengths[0],
                    most=rule_set.lengths[-1],
                ),
            )
        if cause := self._why_not_these_symbols():
            raise InvalidRules("unsupported_symbols", cause)

    @classmethod
    def named(cls, name: str = "conventional", digits: int = 4, symbols: int = 10) -> Rules:
        """The rule set called `name`. Only classic and repeats take `symbols`."""
        return cls(name, digits, symbols)

    @property
    def alphabet(self) -> str:
        """The digits that a code may hold, in order."""
        size = min(self.symbols, _RULE_SETS[self.name].symbols or self.digits)
        return ALL_DIGITS if size == 10 else ALL_DIGITS[1 : size + 1]

    @property
    def first_digits(self) -> str:
        """The digits that a code may start with, in order."""
        return self.alphabet.lstrip(_RULE_SETS[self.name].never_first)

    @property
    def repeats(self) -> bool:
        """Whether a code may hold a digit more than once."""
        return _RULE_SETS[self.name].repeats

    @property
    def count(self) -> int:
        """How many codes there are."""
        size, later = len(self.alphabet), self.digits - 1
        return len(self.first_digits) * (int(size**later) if self.repeats else perm(size - 1, later))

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
        if not self.repeats:
            require_distinct(code)
        if code[0] not in self.first_digits:
            raise InvalidCode("leading_zero", Message("The number cannot start with zero."))
        return code

    def __str__(self) -> str:
        if self.symbols < 10:
            return f"{self.name}, {self.digits} of {self.symbols}"
        return f"{self.name}, {self.digits} {'digit' if self.digits == 1 else 'digits'}"

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in to_json(self).items())})"

    def _why_not_these_symbols(self) -> Message | None:
        rule_set = _RULE_SETS[self.name]
        if type(self.symbols) is not int or self.symbols not in SYMBOLS:
            return Message("A game has {least} to {most} symbols.", least=SYMBOLS[0], most=SYMBOLS[-1])
        if self.symbols < 10 and not rule_set.chooses_symbols:
            return Message(
                "A {rules} game has its own digits. Only classic and repeats take symbols.",
                rules=rule_set.word,
            )
        if self.symbols < self.digits and not rule_set.repeats:
            return Message(
                "{symbols} symbols are too few for {digits} different digits.",
                symbols=self.symbols,
                digits=self.digits,
            )
        return None


def require_distinct(code: str) -> None:
    if len(set(code)) < len(code):
        twice = next(digit for digit in code if code.count(digit) > 1)
        raise InvalidCode(
            "repeated_digit", Message("The digit {digit} repeats: all digits must differ.", digit=twice)
        )


def all_rules() -> list[Rules]:
    return [
        Rules(name, digits, symbols)
        for name, each in _RULE_SETS.items()
        for symbols in (reversed(SYMBOLS) if each.chooses_symbols else [10])
        for digits in each.lengths
        if each.repeats or digits <= symbols
    ]


def variant_of(rules: Rules) -> str:
    """The rules without their length, as one word for an index, link or file: "classic", "repeats6"."""
    return rules.name if rules.symbols == 10 else f"{rules.name}{rules.symbols}"


def from_variant(variant: str, digits: int) -> Rules:
    if variant[-1:] in set(ALL_DIGITS):
        return Rules(variant[:-1], digits, int(variant[-1]))
    return Rules(variant, digits)


def to_json(value: Any) -> dict[str, Any]:
    """A dataclass as a dict, in which rules leave out `symbols` if it is 10."""
    return asdict(value, dict_factory=lambda pairs: dict(pair for pair in pairs if pair != ("symbols", 10)))


def rules_word(name: str) -> Message:
    """A rule set's name, as it stands inside a sentence."""
    return _RULE_SETS[name].word


def rules_title(name: str) -> Message:
    """A rule set's name, as it stands in a menu or a heading."""
    return _RULE_SETS[name].title


def code_at(rules: Rules, index: int) -> str:
    """The code at `index`, from 0, in numerical order, found without listing the others."""
    if not 0 <= index < rules.count:
        raise IndexError(index)
    code, choices, block = "", rules.first_digits, rules.count
    for _ in range(rules.digits):
        block //= len(choices)
        choice, index = divmod(index, block)
        code += choices[choice]
        choices = "".join(digit for digit in rules.alphabet if rules.repeats or digit not in code)
    return code


def index_of(rules: Rules, code: str) -> int:
    """The index at which `code_at` gives this legal code."""
    index, choices = 0, rules.first_digits
    for length, digit in enumerate(code, 1):
        index = index * len(choices) + choices.index(digit)
        choices = "".join(each for each in rules.alphabet if rules.repeats or each not in code[:length])
    return index
