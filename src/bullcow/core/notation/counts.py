"""The counts in a few tokens, each under its label. What the labels mean may need the whole text."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from bullcow.core.notation.tokenizer import Token, any_means, tokens_of
from bullcow.core.notation.word_lists import Kind

# Counts are kept by label: "bulls", "cows", "digits", "outs", "right", "placed", an unsure one such as "b",
# "first" and "second" for a bare pair, "lone" for a bare number, and "nothing" or "win".
Counts = Mapping[str, int]
BARE = ("first", "second")

NAMED: tuple[Kind, ...] = ("bulls", "cows", "outs", "unsure")
_DESCRIBING: tuple[Kind, ...] = ("digits", "right", "place", "misplaced", "wrong")
_LETTER_FOR_EACH_DIGIT = re.compile("[bc]+|[ab]+|[bs]+|[bh]+|[bw]+|[fp]+|[ox]+|[бк]+")
_MISTYPED_COUNT = re.compile("[ilo][abc]")  # "lC", with a letter for the 1


class UnclearScore(Exception):
    """There is a score, but not one that can be read whole."""


def read_counts(tokens: Sequence[Token], length: int) -> Counts | None:
    """The counts in the tokens, or None if they hold no score. `length` is that of a guess."""
    return _read_counts(tuple(tokens), length) if tokens else None


@lru_cache(maxsize=1024)  # A long game has the same few scores again and again.
def _read_counts(tokens: Sequence[Token], length: int) -> Counts | None:
    tokens = _with_number_words_settled(tokens, length)
    has_labels = any_means(tokens, *NAMED, *_DESCRIBING)
    numbers = [token for token in tokens if token.value is not None]
    if numbers and has_labels:
        return _labelled(tokens)
    if numbers:
        return _bare(tokens, length)
    return _repeated(tokens, length) or _in_a_word(tokens)


def labels_in(tokens: Sequence[Token]) -> list[str]:
    """A heading's labels, in order. Words with only a space between are one label, as in "right place"."""
    labels: list[str] = []
    for is_named, run in groupby(tokens, lambda token: token.means(*NAMED)):
        words = [token for token in run if is_named or token.means(*_DESCRIBING, "not")]
        if is_named:
            labels += [_name(token) for token in words]
        elif any_means(words, "digits") and any_means(words, "place") and len(words) == 2:
            labels += [_label_of([token]) or "" for token in words]  # "Digits Order"
        elif label := _label_of(words):
            labels.append(label)
    return labels


def _with_number_words_settled(tokens: Sequence[Token], length: int) -> list[Token]:
    """A word such as "a" or "no" is a number only where it leads to a label, or follows one at the end."""
    settled = []
    has_number = any(token.value is not None and token.text != "a" for token in tokens)
    for index, token in enumerate(tokens):
        before, after = tokens[index - 1] if index else None, tokens[index + 1 : index + 2]
        if token.text == "a":
            if after and after[0].means("bulls", "cows") and len(after[0].text) > 1:
                token = token._replace(kinds=frozenset())
            elif (before and before.is_number) or (after and after[0].is_number) or len(tokens) == 1:
                token = token._replace(value=None)
            else:
                continue
        elif token.means("another") and any_means(tokens[:index], "place", "misplaced", "right"):
            # "Another is right" counts one, but "in another place" and "another one" do not.
            if not (any_means(after, "place") or (before and before.text in ("in", "en", "на"))):
                token = Token(token.text, token.gap, value=None if after and after[0].value else 1)
        elif token.means("all") and not has_number and any_means(tokens, "place", "misplaced", "wrong"):
            token, has_number = token._replace(value=length), True
        elif token.text == "no" and any_means(after, "guess", "code") and any_means(tokens, *NAMED):
            token = token._replace(value=None)  # the heading "No. Guess Bulls Cows"
        elif token.text in ("no", "нет") and after and (after[0].is_number or after[0].means("correction")):
            is_count = token.text == "нет" and before is not None and before.means(*NAMED)
            token = token if is_count else token._replace(value=None)  # "no, 1 bull"
        elif token.value is not None and not token.is_number:
            follows_label = before is not None and before.means(*NAMED, *_DESCRIBING)
            if not (
                any_means(tokens[index + 1 :], *NAMED, *_DESCRIBING) or (follows_label and token.text != "no")
            ):
                token = token._replace(value=None)
        settled.append(token)
    return settled


def _labelled(tokens: Sequence[Token]) -> Counts | None:
    """Each number has its labels after it, or each has them before it."""
    bracket = next((index for index, token in enumerate(tokens) if "(" in token.gap and index > 3), 0)
    if (
        bracket
        and labels_in(tokens[bracket:]) == ["digits", "placed"]
        and any_means(tokens[:bracket], *NAMED)
    ):
        # The score is said both ways.
        return {**(_labelled(tokens[:bracket]) or {}), **(_labelled(tokens[bracket:]) or {})}
    marks = [token for token in tokens if token.means(*NAMED, *_DESCRIBING) or token.value is not None]
    counts = _by_clauses(tokens, labels_follow=marks[0].value is not None)
    if counts is None:
        # Both labels may come before both numbers, as in "Bulls, cows? 1, 0".
        labels, values = labels_in(tokens), [token.value for token in tokens if token.value is not None]
        if len(labels) == len(values) == len(set(labels)) == 2:
            counts = dict(zip(labels, values, strict=True))
    counts = counts or _by_clauses(tokens, labels_follow=marks[0].value is None)
    if counts is None or (len(counts) == 1 and any(_MISTYPED_COUNT.fullmatch(each.text) for each in tokens)):
        raise UnclearScore
    return counts


def _by_clauses(tokens: Sequence[Token], *, labels_follow: bool) -> Counts | None:
    clauses: list[tuple[int | None, list[Token]]] = [(None, [])]
    for token in tokens if labels_follow else reversed(tokens):
        if token.value is None:
            clauses[-1][1].append(token)
        else:
            clauses.append((token.value, []))
    (_, loose), *numbered = clauses
    counts: dict[str, int] = {}
    for value, words in numbered if labels_follow else reversed(numbered):
        # Marks after a whole score only repeat it, as in "Bulls 1 Cows 2 ●○○".
        label = _label_of(words if not counts else words[:1] + _without_marks(words[1:]))
        if label == "" and value == 0 and any(word.text in ("or", "nor") for word in words):
            return {"nothing": 0}  # "no bulls or cows"
        if label in counts or label == "" or (label is None and len(counts) < 2):
            return None
        if label and value is not None:
            counts[label] = value
    is_denied = labels_follow and len(counts) == 1 and loose[-1:] and loose[-1].means("not")
    return None if is_denied or any_means(_without_marks(loose), *NAMED) else counts


def _without_marks(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if token.text.isalnum() or " " in token.text]


def _label_of(words: Sequence[Token]) -> str | None:
    """The label that the words name: None if they name none, and empty if they name two."""
    if named := {_name(token) for token in words if token.means(*NAMED)}:
        if any_means(words, "place") and named == {"bulls"}:
            return "placed"  # "exact position"
        return named.pop() if len(named) == 1 else ""
    if any_means(words, "misplaced"):
        return "cows"
    if any_means(words, "place"):
        return "cows" if any_means(words, "wrong", "not") else "placed"
    if any_means(words, "wrong") or (any_means(words, "not") and any_means(words, "right")):
        return "outs"
    if any_means(words, "right"):
        return "right"
    return "digits" if any_means(words, "digits") else None


def _name(token: Token) -> str:
    return next((kind for kind in ("bulls", "cows", "outs") if kind in token.kinds), token.text)


def _bare(tokens: Sequence[Token], length: int) -> Counts | None:
    numbers = [token for token in tokens if token.value is not None]
    last = tokens.index(numbers[-1], len(numbers) - 1)
    if any(token.is_unknown or token.means("game", "player") for token in tokens[:last]) or (
        len(numbers) == 1 and tokens[last + 1 :]
    ):
        return _in_a_word(tokens)  # This is talk that happens to hold a number.
    values = [token.value or 0 for token in numbers]
    if len(numbers) == 1 and len(numbers[0].text) == 2 and length < 10:
        # "12" is two counts, except where a count can have two digits.
        values = list(map(int, numbers[0].text))
    if len(values) > 2:
        raise UnclearScore
    return dict(zip(BARE, values, strict=True)) if len(values) == 2 else {"lone": values[0]}


def _repeated(tokens: Sequence[Token], length: int) -> Counts | None:
    """A word, a letter or a symbol for each digit: "Fermi Pico Pico", "BCC" or "●○○"."""
    words = [token for token in tokens if not token.means("filler", "score") or token.means("once")]
    letters = "".join(token.text for token in words)
    if _LETTER_FOR_EACH_DIGIT.fullmatch(letters) and len(letters) <= length:
        return dict(Counter(map(_name, tokens_of(" ".join(letters)))))
    labels = [token for token in words if token.means(*NAMED)]
    is_talk = sum(token.is_unknown for token in words) > len(labels)
    if not labels or is_talk or not all(token.means("once") for token in labels):
        return None
    if any_means(words, "not"):
        raise UnclearScore
    return dict(Counter(map(_name, labels)))


def _in_a_word(tokens: Sequence[Token]) -> Counts | None:
    is_all_wrong = all(any_means(tokens, kind) for kind in ("all", "not", "right")) and tokens[-1].means(
        "right"
    )
    if any_means(tokens, "nothing") or (
        is_all_wrong and not tokens[-1].text.isascii() and not any_means(tokens, "place")
    ):
        return {"nothing": 0}
    if any_means(tokens, "not", "wrong", "place", "misplaced"):
        return None
    # "Correct" and "yes" are common in talk, and mean a win only where little else is said.
    agrees = any_means(tokens, "right", "yes") and sum(token.is_unknown for token in tokens) <= 1
    return {"win": 0} if agrees or any_means(tokens, "win") else None
