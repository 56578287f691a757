"""From the counts in a line, by kind of label, to a score."""

from collections.abc import Mapping, Sequence

from bullcow.core.rules import Rules
from bullcow.core.scoring import Score, order_is_enough

_PAIRS = {"cows-bulls": ("cows", "bulls"), "digits-order": ("digits", "bulls")}
_USUAL_PAIR = ("bulls", "cows")


class CountsDisagree(Exception):
    """The line gives two values for the count of `kind`."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        self.kind = kind


def labelled_pair(numbers: Sequence[int], notation: str | None) -> dict[str, int]:
    return dict(zip(_PAIRS.get(notation or "", _USUAL_PAIR), numbers, strict=True))


def score_from(written: Mapping[str, int], rules: Rules, b: str) -> Score:
    """The score, possible or not. `b` is what a bare B counts: "bulls" or "cows"."""
    counts = dict(written)
    if "win" in counts:
        return Score(rules.digits, 0)
    if "b" in counts and counts.setdefault(b, counts["b"]) != counts["b"]:
        raise CountsDisagree(b)
    bulls = counts.get("bulls", 0)
    if "digits" in counts:
        if counts.get("cows", counts["digits"] - bulls) != counts["digits"] - bulls:
            raise CountsDisagree("digits")
        return Score(bulls, counts["digits"] - bulls)
    if "cows" not in counts and order_is_enough(rules):
        return Score(bulls, rules.digits - bulls)
    return Score(bulls, counts.get("cows", 0))
