"""Reading scores that come one at a time and without their guesses, as a person types them."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.notation.counts import UnclearScore, read_counts
from bullcow.core.notation.label_meanings import CountsDisagree, meanings_of_b, possible_meanings, score_from
from bullcow.core.notation.noise_and_signs import signs_as_words, uses_signs, without_noise
from bullcow.core.notation.tokenizer import tokens_of
from bullcow.core.rules import Rules
from bullcow.core.scoring import Score, order_is_enough
from bullcow.core.text import quote
from bullcow.records.reader.speaker_lines import without_amounts
from bullcow.records.reader.text import tidy

_MAX_LENGTH = 200
_NEGATIVE = re.compile(r"(?<![\w-])-\d")


class ScoreReader:
    """Reads one game's scores. A lone B is a bull, unless the labels before it were like those of 1A2B."""

    def __init__(self, example: str = "") -> None:
        """`example` is a score as the player's language writes it."""
        self._b = "cows" if meanings_of_b(tokens_of(tidy(example))) == {"cows"} else "bulls"

    def read(self, text: str, rules: Rules, notation: str) -> Score | None:
        """The score that `text` spells, possible or not. Bare numbers are read in `notation`."""
        text = tidy(text[: _MAX_LENGTH + 1])
        text = signs_as_words(text, uses_signs([f"0 {text}"]))  # the 0 stands for the guess
        if len(text) <= _MAX_LENGTH and not _NEGATIVE.search(text):
            # Noise is taken out last, since "0:10" is a score here and not a time.
            for reading in text, without_noise(text):
                with suppress(UnclearScore, CountsDisagree):
                    return self._read(reading, rules, notation)
        return None

    def _read(self, text: str, rules: Rules, notation: str) -> Score:
        tokens, is_enough = list(without_amounts(tokens_of(text))), order_is_enough(rules)
        counts = read_counts(tokens, rules.digits) or {}
        told = meanings_of_b(tokens)
        # With no other rows to check it against, a score must say all of itself, and nothing else.
        is_half = (
            counts.keys() <= {"digits", "right"}
            and any(counts.values())
            and not (is_enough and "right" in counts)
        )
        has_more = any(token.is_unknown or token.means("my") for token in tokens) and len(counts) < 2
        if not counts or is_half or has_more or text.strip() == "b" or ("b" in counts and len(told) > 1):
            raise UnclearScore
        b = told.pop() if len(told) == 1 else self._b
        meaning = next(possible_meanings(counts, tokens, notation, is_deranged=is_enough))
        kinds = {**meaning.kinds, "b": "cows" if meaning.kinds.get("o") == "outs" else b}
        score = score_from(counts, kinds, rules.digits, order_is_enough=is_enough)
        self._b = b
        return score


def parse_score(text: str) -> Score:
    """A score of a game of any length. So a word such as "win", which needs the length, is refused."""
    one, other = (ScoreReader().read(text, Rules("classic", length), "bulls-cows") for length in (8, 9))
    if one is None or one != other:
        raise _not_a_score(text)
    return one


def read_score(text: str, rules: Rules, notation: str, example: str, earlier: Sequence[str]) -> Score:
    """For a caller that keeps no reader. The `earlier` scores settle what a lone B means."""
    reader = ScoreReader(example)
    for each in earlier:
        reader.read(each, rules, notation)
    if (score := reader.read(text, rules, notation)) is None:
        raise _not_a_score(text)
    return score


def _not_a_score(text: str) -> Refusal:
    return Refusal("not_a_score", Message('{text} is not a score, such as "1B 2C".', text=quote(text)))
