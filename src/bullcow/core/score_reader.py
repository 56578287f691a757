"""Reading the scores of one game as a person types them, one at a time and without their guesses."""

from collections.abc import Sequence

from bullcow.core.notation.label_meanings import meanings_of_b
from bullcow.core.notation.single_score import not_a_score, read_single_score
from bullcow.core.notation.tidy_text import tidy
from bullcow.core.notation.tokenizer import tokens_of
from bullcow.core.rules import Rules
from bullcow.core.scoring import Score, order_is_enough


class ScoreReader:
    """A lone B is a bull, unless the labels before it were like those of 1A2B."""

    def __init__(self, example: str = "") -> None:
        """`example` is a score as the player's language writes it."""
        self._b = "cows" if meanings_of_b(tokens_of(tidy(example))) == {"cows"} else "bulls"

    def read(self, text: str, rules: Rules, notation: str) -> Score | None:
        """The score that `text` spells, possible or not. Bare numbers are read in `notation`."""
        found = read_single_score(text, rules.digits, notation, self._b, order_is_enough(rules))
        if found is None:
            return None
        counts, self._b = found
        return Score(*counts)


def read_score(text: str, rules: Rules, notation: str, example: str, earlier: Sequence[str]) -> Score:
    """For a caller that keeps no reader. The `earlier` scores settle what a lone B means."""
    reader = ScoreReader(example)
    for each in earlier:
        reader.read(each, rules, notation)
    if (score := reader.read(text, rules, notation)) is None:
        raise not_a_score(text)
    return score
