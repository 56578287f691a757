"""What a text's labels can mean, and the score that some counts then make."""

from collections.abc import Collection, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from bullcow.core.notation.counts import BARE, Counts
from bullcow.core.notation.tokenizer import Token

# `Score` imports this package in order to parse, so a score is a plain pair here.
BullsAndCows = tuple[int, int]

_PAIRS = {
    "bulls-cows": ("bulls", "cows"),
    "digits-order": ("digits", "bulls"),
    "cows-bulls": ("cows", "bulls"),
}
_RARE_NOTATION_COST = (
    5  # Few people put the cows first. The unit is that of `records/reader/readings/fit.py`.
)


class CountsDisagree(Exception):
    """The counts cannot all be true, or are only half a score."""


class Meaning(NamedTuple):
    kinds: Mapping[str, str]  # for each label: "bulls", "cows", "digits" or "outs"
    pair: str | None = None  # the notation of bare pairs
    cost: int = 0


def possible_meanings(
    labels: Collection[str], words: Collection[Token], notation: str | None, *, is_deranged: bool
) -> Iterator[Meaning]:
    """The labels' meanings, the likeliest first. What the words or `notation` settle is not varied."""
    pairs: list[str | None] = [None]
    if BARE[0] in labels:
        pairs = [notation if notation in _PAIRS else "bulls-cows"] if notation else [*_PAIRS]
    named = sorted(set(labels) - {*BARE, "nothing", "win"})
    options = [_kinds_of(label, labels, words, notation, is_deranged) for label in named]
    for pair, kinds in product(pairs, product(*options)):
        bare = dict(zip(BARE, _PAIRS[pair], strict=True)) if pair else {}
        cost = _RARE_NOTATION_COST if pair == "cows-bulls" and not notation else 0
        yield Meaning(bare | dict(zip(named, kinds, strict=True)), pair, cost)


def meanings_of_b(words: Collection[Token]) -> set[str]:
    """What the other labels say that B means: "bulls" beside "bull" or "cow", "cows" beside "strike"."""
    found = set()
    for word in words:
        for kind, other in ("bulls", "cows"), ("cows", "bulls"):
            if kind in word.kinds and word.text.isalpha():
                found.add(kind if word.text.startswith("b") else other)
        if word.text in ("out", "outs", "아웃"):
            found.add("cows")
    return found


def _kinds_of(
    label: str, labels: Collection[str], words: Collection[Token], notation: str | None, is_deranged: bool
) -> tuple[str, ...]:
    texts = {word.text for word in words}
    match label:
        case "b":
            told = meanings_of_b(words) or ({"cows"} if "o" in labels and "digits" not in labels else set())
            if len(told) != 1 and notation in ("a-b", "strikes-balls", "bulls-cows", "cows-bulls"):
                return ("bulls",) if "bulls" in notation else ("cows",)
            return (told.pop(),) if len(told) == 1 else ("bulls", "cows")
        case "o" | "x" if {"o", "x"} <= set(labels):
            return "bulls", "cows"
        case "o":
            return ("bulls",) if "digits" in labels or is_deranged else ("outs",)
        case "x":
            return ("outs",)
        case "○":
            return ("bulls",) if "△" in texts and "◎" not in texts else ("cows",)
        case "right" if is_deranged or notation == "bulls-cows":
            return ("bulls",)
        case "right":
            return ("digits",) if notation == "digits-order" else ("digits", "bulls")
        case "placed" | "lone":
            return ("bulls",)
        case _:
            return (label,)


def score_from(
    counts: Counts, kinds: Mapping[str, str], length: int, *, order_is_enough: bool
) -> BullsAndCows:
    """The bulls and cows that the counts make, whether or not a guess could earn them."""
    if "win" in counts:
        return length, 0
    if "placed" in counts and any(kinds.get(label) == "bulls" for label in counts if label != "placed"):
        # The score is in both vocabularies, as in "1B 2C (Digits 3, Order 1)", and they must agree.
        if any(kinds.get(label) == "bulls" and count != counts["placed"] for label, count in counts.items()):
            raise CountsDisagree
        counts = {label: count for label, count in counts.items() if label != "placed"}
    given = {kinds[label]: count for label, count in counts.items() if label != "nothing"}
    if len(given) < len(counts) - ("nothing" in counts) or (counts.get("lone") and not order_is_enough):
        raise CountsDisagree
    outs = given.pop("outs", None)
    if outs is not None and not given and outs not in (1, length):  # A single "out" is a word for nothing.
        raise CountsDisagree
    if order_is_enough and given.keys() in ({"bulls"}, {"cows"}):
        # A count above the length is kept whole, so that it is refused for what it is.
        given["digits"] = max(length, *given.values())
    if "digits" not in given:
        return given.get("bulls", 0), given.get("cows", 0)
    if given.keys() == {"digits"} and counts.get("right"):
        raise CountsDisagree  # "Two are right" does not say whether they are in place.
    digits = given["digits"]
    bulls = given.get("bulls", digits - given.get("cows", digits))
    if given.get("cows", digits - bulls) != digits - bulls:
        raise CountsDisagree
    return bulls, digits - bulls
