"""Rules in a player's words, and the few small games that have names."""

from bullcow.core.message import ContextMessage, Message, PluralMessage
from bullcow.core.rules import Rules, rules_title, variant_of
from bullcow.core.scoring import order_is_enough

PRESETS = {
    Rules("classic", 3, 5): ContextMessage("game", "Junior (1–5)"),
    Rules("repeats", 4, 6): ContextMessage("game", "Pegs (1–6)"),
    Rules("repeats", 5, 8): ContextMessage("game", "Big pegs (1–8)"),
}


def preset_title(rules: Rules) -> Message | None:
    """A preset keeps its name at any length, as it does in the page's chooser."""
    return next((title for each, title in PRESETS.items() if variant_of(each) == variant_of(rules)), None)


def title_of(rules: Rules) -> Message:
    return preset_title(rules) or rules_title(rules.name)


def title_with_length(rules: Rules) -> Message:
    title = title_of(rules)
    if rules.symbols < 10 and not preset_title(rules):
        return Message(
            "{rules}, {digits} of {symbols}", rules=title, digits=rules.digits, symbols=rules.symbols
        )
    return PluralMessage("{rules}, {count} digit", "{rules}, {count} digits", rules.digits, rules=title)


def size_of(rules: Rules) -> str:
    if rules.symbols < 10 and not preset_title(rules):
        return Message("{digits} of {symbols}", digits=rules.digits, symbols=rules.symbols)
    return str(rules.digits)


def describe(rules: Rules) -> Message:
    """The rules in force, in one line."""
    length, span = rules.digits, {"first": rules.alphabet[0], "last": rules.alphabet[-1]}
    if order_is_enough(rules) and rules.first_digits == rules.alphabet:
        return Message("The digits {first} to {last}, each once, in a secret order.", **span)
    if length == 1:
        return Message("One digit from {first} to {last}.", first=rules.first_digits[0], last=span["last"])
    if rules.repeats:
        return PluralMessage(
            "{count} digit from {first} to {last}; a digit may repeat.",
            "{count} digits from {first} to {last}; a digit may repeat.",
            length,
            **span,
        )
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
