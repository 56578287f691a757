"""What follows a complete score is a remark, whatever numbers and labels it holds."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from bullcow.core.notation.counts import BARE, NAMED, Counts, UnclearScore, labels_in, read_counts
from bullcow.core.notation.tokenizer import Token, any_means
from bullcow.records.reader.turns.context_words import is_scoring

_BEFORE_REMARK = ("(", "[", " - ", "<-", "←", "//", "# ", ",", ";", ".", "!", "。")
_MAX_SCORE_WORDS = 12


@lru_cache(maxsize=1024)  # A long game has the same few scores again and again.
def score_in(tokens: tuple[Token, ...], length: int) -> tuple[Counts | None, Sequence[Token]]:
    """The counts, and the tokens that give them."""
    start = next((i for i, token in enumerate(tokens) if token.is_number or token.means(*NAMED)), 0)
    if start and not tokens[start].is_number and tokens[start - 1].value is not None:
        start -= 1  # The first count is a word.
    if end := _end_of_counts(tokens, start):
        return _with_rest(tokens, start, end, length)
    for end in range(1, min(len(tokens), _MAX_SCORE_WORDS)):
        if _starts_remark(tokens, end) and (counts := _short_score(tokens[:end], length)):
            return counts, tokens[:end]
        if tokens[0].means("yes", "right") and end == 1 and "!" in tokens[1].gap and not is_scoring(tokens):
            return {"win": 0}, tokens[:1]
    try:
        return read_counts(tokens, length), tokens
    except UnclearScore:
        for start in range(1, len(tokens)):
            if (
                not tokens[start - 1].is_number
                and (end := _end_of_counts(tokens, start))
                and not any(t.is_number for t in tokens[end : end + 1])
            ):
                return _with_rest(tokens, start, end, length)
        raise


def _end_of_counts(tokens: Sequence[Token], start: int) -> int:
    """Where two or three counts end, each beside its own label. It is 0 if none start at `start`."""
    labels, index, end = set[str](), start, 0
    while index + 1 < len(tokens):
        number, label = tokens[index : index + 2][:: 1 if tokens[start].value is not None else -1]
        if number.value is None or label.is_number or not label.means(*NAMED):
            break
        if (name := labels_in([label])[0]) in labels or (len(labels) == 2 and tokens[index].gap.strip(" ,")):
            break
        labels.add(name)
        index = end = index + 2
        index += index < len(tokens) and tokens[index].means("filler") and tokens[index].value is None
    return end if len(labels) > 1 else 0


def _with_rest(
    tokens: Sequence[Token], start: int, end: int, length: int
) -> tuple[Counts | None, Sequence[Token]]:
    """A second score on the line corrects the first, is a remark, or leaves it unclear."""
    counts = read_counts(tokens[start:end], length)
    again = next((index for index in range(end, len(tokens)) if _end_of_counts(tokens, index)), None)
    if again is not None:
        between, later = tokens[end:again], tokens[again : _end_of_counts(tokens, again)]
        if any_means(between, "correction") or "*" in later[0].gap:
            return read_counts(later, length), later
        is_remark = any(token.text not in ("or", "o", "или") for token in between) or "(" in later[0].gap
        if not is_remark and read_counts(later, length) != counts:
            raise UnclearScore
    return counts, tokens[start:end]


def _starts_remark(tokens: Sequence[Token], index: int) -> bool:
    """Whether the words from `index` are set off, and are not the rest of a score."""
    rest = tokens[index:]
    if not (any(mark in rest[0].gap for mark in _BEFORE_REMARK) or rest[0].text == "so"):
        return False
    if any_means(rest, "correction") or (rest[0].value is not None and len(rest) <= 2):
        return False
    goes_on = any(
        (one.value is not None and one.text != "a" and other.means("bulls", "cows", "unsure"))
        or (one.text == "a" and other.means("bulls", "cows") and len(rest) <= 3)
        or (one.means("bulls", "cows", "unsure") and other.is_number)
        for one, other in pairwise(rest)
    )
    return not goes_on and ("(" in rest[0].gap or not any_means(rest, "place", "misplaced"))


def _short_score(tokens: Sequence[Token], length: int) -> Counts | None:
    """A score with its zeros left out, or two bare numbers."""
    try:
        counts = read_counts(tokens, length) or {}
    except UnclearScore:
        return None
    is_counted = any(token.value is not None for token in tokens) or "nothing" in counts
    is_whole = counts.keys() <= {"bulls", "cows", "b", "nothing"} or (
        tuple(counts) == BARE and len(tokens) == 2
    )
    return counts if is_counted and is_whole else None
