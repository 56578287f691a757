"""Reading one score that comes without its guess."""

import re
from contextlib import suppress

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.notation.counts import UnclearScore, read_counts
from bullcow.core.notation.label_meanings import (
    BullsAndCows,
    CountsDisagree,
    meanings_of_b,
    possible_meanings,
    score_from,
)
from bullcow.core.notation.noise_and_signs import signs_as_words, uses_signs, without_noise
from bullcow.core.notation.tidy_text import tidy
from bullcow.core.notation.tokenizer import tokens_of, without_amounts
from bullcow.core.text import quote

_MAX_LENGTH = 200
_NEGATIVE = re.compile(r"(?<![\w-])-\d")


def parse_score(text: str) -> BullsAndCows:
    """A score of a game of any length. A word such as "win" needs the length, so it is refused."""
    one, other = (read_single_score(text, length, "bulls-cows") for length in (8, 9))
    if one is None or one != other:
        raise not_a_score(text)
    return one[0]


def read_single_score(
    text: str, length: int, notation: str, lone_b: str = "bulls", order_is_enough: bool = False
) -> tuple[BullsAndCows, str] | None:
    """The score, and what B means from now on: `lone_b`, unless this score's other labels say otherwise."""
    text = tidy(text[: _MAX_LENGTH + 1])
    text = signs_as_words(text, uses_signs([f"0 {text}"]))  # The 0 stands for the guess.
    if len(text) <= _MAX_LENGTH and not _NEGATIVE.search(text):
        # Noise is taken out last, since "0:10" is a score here and not a time.
        for reading in text, without_noise(text):
            with suppress(UnclearScore, CountsDisagree):
                return _read(reading, length, notation, lone_b, order_is_enough)
    return None


def _read(
    text: str, length: int, notation: str, lone_b: str, order_is_enough: bool
) -> tuple[BullsAndCows, str]:
    tokens = list(without_amounts(tokens_of(text)))
    counts = read_counts(tokens, length) or {}
    told = meanings_of_b(tokens)
    # With no other rows to check it against, a score must say all of itself, and nothing else.
    is_half = (
        counts.keys() <= {"digits", "right"}
        and any(counts.values())
        and not (order_is_enough and "right" in counts)
    )
    has_more = any(token.is_unknown or token.means("my") for token in tokens) and len(counts) < 2
    if not counts or is_half or has_more or text.strip() == "b" or ("b" in counts and len(told) > 1):
        raise UnclearScore
    b = told.pop() if len(told) == 1 else lone_b
    meaning = next(possible_meanings(counts, tokens, notation, is_deranged=order_is_enough))
    kinds = {**meaning.kinds, "b": "cows" if meaning.kinds.get("o") == "outs" else b}
    return score_from(counts, kinds, length, order_is_enough=order_is_enough), b


def not_a_score(text: str) -> Refusal:
    return Refusal("not_a_score", Message('{text} is not a score, such as "1B 2C".', text=quote(text)))
