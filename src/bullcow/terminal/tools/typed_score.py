"""Reading a score that a person typed."""

import re

from bullcow.core.errors import Refusal
from bullcow.core.message import Message, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Score, order_is_enough
from bullcow.terminal.io.lines import as_command
from bullcow.terminal.render.vocabulary import Vocabulary

# A minus sign is kept as a token of its own, to be refused, unless it stands between two numbers.
_TOKEN = re.compile(r"\d+|[^\W\d]+|(?<!\w)-|[^\s,;:/=-]")
_BULLS = {"b", "bull", "bulls", "o", "order"}
_NAMES = (
    dict.fromkeys(_BULLS, "bulls")
    | dict.fromkeys(("c", "cow", "cows"), "cows")
    | dict.fromkeys(("d", "digit", "digits"), "digits")
)


def read_score(line: str, rules: Rules, vocabulary: Vocabulary) -> Score:
    """The score that `line` spells, possible or not. Bare numbers are read in `vocabulary`."""
    tokens = _TOKEN.findall(as_command(line))
    if len(tokens) == 1 and len(pair := tokens[0]) == 2 and pair.isdecimal() and rules.digits < 10:
        tokens = list(pair)
    # A longer number is no count: it is left out here, and so refused below.
    numbers = [int(token) for token in tokens if token.isdecimal() and len(token) <= 2]
    names = [_NAMES.get(token, "?") for token in tokens if not token.isdecimal() or len(token) > 2]
    if not names and len(numbers) == 2:
        names = ["digits", "bulls"] if vocabulary == "digits-order" else ["bulls", "cows"]
    elif not names and (order_is_enough(rules) or numbers == [0]):
        names = ["bulls"]
    if "?" not in names and len(set(names)) == len(names) == len(numbers):
        counts = dict(zip(names, numbers, strict=True))
        if order_is_enough(rules) and len(counts) == 1 and "digits" not in counts:
            counts["digits"] = max(rules.digits, numbers[0])
        if score := _complete(counts):
            return score
    raise Refusal("not_a_score", sentences(Message("That is not a score."), how_to_score(rules, vocabulary)))


def how_to_score(rules: Rules, vocabulary: Vocabulary) -> Message:
    if order_is_enough(rules):
        return Message('Type how many digits are in place, as in "0".')
    if vocabulary == "digits-order":
        return Message('Type Digits, then Order, as in "1 0" or "{example}".', example="D1 O0")
    return Message('Type bulls, then cows, as in "0 1" or "{example}".', example="0B 1C")


def _complete(counts: dict[str, int]) -> Score | None:
    """Any two of the three counts give the third, and "2B" or "1C" alone means none of the other."""
    match counts:
        case {"digits": digits, "bulls": bulls}:
            return Score(bulls, digits - bulls) if counts.get("cows") in (None, digits - bulls) else None
        case {"digits": digits, "cows": cows}:
            return Score(digits - cows, cows)
        case {"digits": digits}:
            return None if digits else Score(0, 0)
    return Score(counts.get("bulls", 0), counts.get("cows", 0)) if counts else None
