"""Reading scores that come one at a time and without their guesses, as a person types them."""

import re
from contextlib import suppress

from bullcow.core.rules import Rules
from bullcow.core.scoring import Score, order_is_enough
from bullcow.records.reader.counts import CountsDisagree, labelled_pair, score_from
from bullcow.records.reader.labels import meaning_of_b
from bullcow.records.reader.line import (
    MAX_LINE_LENGTH,
    SCORE_WORDS,
    Line,
    UnclearScore,
    has_signs,
    parse_line,
    says_won,
    signs_as_words,
    symbols_as_words,
    with_counts_before_labels,
    without_noise,
)
from bullcow.records.reader.text import tidy

_NEGATIVE = re.compile(r"(?<![\w-])-\d")


class ScoreReader:
    """Reads one game's scores. A lone B is a bull, unless the labels before it were like those of 1A2B."""

    def __init__(self) -> None:
        self._b = "bulls"

    def read(self, text: str, rules: Rules, notation: str) -> Score | None:
        """The score that `text` spells, possible or not. Bare numbers are read in `notation`."""
        if len(text) > MAX_LINE_LENGTH:
            return None
        text = symbols_as_words(tidy(text))
        if has_signs(f"0 {text}"):  # the 0 stands for the guess
            text = signs_as_words(text)
        if _NEGATIVE.search(text):
            return None
        # Noise is taken out last, since "0:10" is a score here and not a time.
        for reading in text, with_counts_before_labels(text), without_noise(text):
            with suppress(UnclearScore, CountsDisagree):
                line = parse_line(reading)
                counts = _counts(line, reading, rules, notation)
                meanings = meaning_of_b(line.labels)
                if len(meanings) > 1 and "b" in counts:
                    raise UnclearScore
                b = meanings.pop() if len(meanings) == 1 else self._b
                score = score_from(_completed(counts, rules, b), rules, b)
                self._b = b
                return score
        return None


def _counts(line: Line, text: str, rules: Rules, notation: str) -> dict[str, int]:
    if line.numbers:
        if line.counts or set(line.words) - SCORE_WORDS:
            raise UnclearScore
        return _bare_counts([number.text for number in line.numbers], rules, notation)
    if set(line.counts) - {"nothing", "win"} or (line.counts and not line.words):
        return line.counts
    if says_won(text):
        return {"win": 0}
    raise UnclearScore


def _bare_counts(texts: list[str], rules: Rules, notation: str) -> dict[str, int]:
    if any(len(text) > 2 for text in texts):
        raise UnclearScore
    # "12" is two counts, except where a count can have two digits.
    numbers = list(map(int, texts[0] if len(texts) == 1 and rules.digits < 10 else texts))
    if len(numbers) == 2:
        return labelled_pair(numbers, notation)
    if len(numbers) == 1 and (order_is_enough(rules) or numbers == [0]):
        return {"bulls": numbers[0]}
    raise UnclearScore


def _completed(counts: dict[str, int], rules: Rules, b: str) -> dict[str, int]:
    """With the counts that follow from the others. Digits alone is refused, as half a score."""
    given = {b if kind == "b" else kind: count for kind, count in counts.items()}
    if order_is_enough(rules) and given.keys() in ({"bulls"}, {"cows"}):
        # A count above the length is kept whole, so that it is refused for what it is.
        given["digits"] = max(rules.digits, *given.values())
    if given.keys() == {"digits", "cows"}:
        given["bulls"] = given["digits"] - given["cows"]
    if given.keys() == {"digits"} and given["digits"]:
        raise UnclearScore
    return given | counts
