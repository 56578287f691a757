"""What the words around a code say about it."""

import re
from collections.abc import Sequence
from itertools import takewhile

from bullcow.core.notation.tokenizer import Token, any_means
from bullcow.records.reader.lines.line import Line
from bullcow.records.reader.lines.speakers import name_in

_MAX_WORDS_BEFORE_SECRET = 4
_POSSESSIVES = ("'s", "的", "の")
_AFTER_OWNER = (*_POSSESSIVES, "は", "은", "는")
_PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": -1, "previous": -1}
_STAR = re.compile(r"[^*]*\*+[^*]*")  # Stars on both sides only make the text bold.


def naming_secret(before: list[Token], after: list[Token]) -> list[Token] | None:
    """If the code is called the secret, the words that say whose it is."""
    if not any_means((*before, *after), "secret", "code", "was"):
        return None
    start = max((i for i, token in enumerate(before) if token.gap.endswith(("(", ". ", "! "))), default=0)
    before = before[start:]  # An earlier sentence, or what stands outside a bracket, is about something else.
    near = before[-_MAX_WORDS_BEFORE_SECRET:]
    for index in reversed(range(len(near))):
        token = near[index]
        if token.means("guess", "bulls", "cows") or token.is_number:
            break
        is_whose = index and (near[index - 1].means("my") or near[index - 1].text in ("the", *_POSSESSIVES))
        was = any_means([*near, *after[:1]], "was") and not any_means(near, "guess")
        is_secret = token.means("secret") or (token.means("code") and (is_whose or was))
        if is_secret and (not any_means(before, "guess") or was or token.text.endswith("was")):
            return near[: index + 1]
    if after and after[0].means("was") and not after[0].text.isascii() and not after[0].gap:
        return near  # Japanese and Korean say only "3760 it was".
    is_named_after = any_means(after, "secret") and not any(token.is_number for token in after)
    return [] if is_named_after and after[0].means("filler") else None


def is_counted(score: Sequence[Token]) -> bool:
    """Whether a score is more than a stray label, such as the x in "It was 1234 xx"."""
    labels = sum(word.means("once") for word in score)
    return any(word.value is not None or word.means("nothing") for word in score) or labels > talk_in(score)


def names_owner(before: list[Token]) -> bool:
    """Whether the words name an owner, as "Bob's" does in "Ann's number was 2758, and Bob's 1390"."""
    is_name = all(token.is_unknown or token.means("filler", "player") for token in before)
    return is_name and bool(name_in(before)) and any(token.text in _AFTER_OWNER for token in before[-2:])


def without_lead(tokens: list[Token], code: Token) -> list[Token]:
    """The tokens without those that lead to `code`: a prompt, a row's number, or a word for the secret."""
    tokens = [
        *takewhile(lambda each: not each.means("guess", "secret") or each.means("win", "score"), tokens)
    ]
    is_row_number = len(tokens) != 2 and tokens and tokens[-1].is_number and code.gap.strip() in (")", ".")
    return tokens[:-1] if is_row_number else tokens


def is_in_remark(before: list[Token], code: Token) -> bool:
    """Whether a code after a score is inside a remark, and not where the next guess would be."""
    return any(mark in each.gap for each in (*before[1:], code) for mark in "(#") or bool(
        before and (before[-1].is_unknown or before[-1].text == "so")
    )


def counts_something_else(before: list[Token], code: Token, after: list[Token]) -> bool:
    """Whether a number is a time, a year, a price or a game's number, as in "see you at 1830"."""
    return (len(before) > 1 and before[-1].means("when", "game") and code.gap == " ") or any_means(
        after[:1], "unit"
    )


def ends_a_name(tokens: list[Token], index: int) -> bool:
    """Whether a number inside a sentence is joined to Latin letters, as a flight's or a product's is."""
    if index < 2 or tokens[index].gap:
        return False
    word = tokens[index - 1]
    return word.is_unknown and word.text.isascii() and len(word.text) > 1 and word.gap.endswith(" ")


def asks_for_secret(line: Line) -> bool:
    tokens = line.tokens
    asks = is_question(line) and any_means(tokens, "secret", "code") and any_means(tokens, "was", "your")
    return any_means(tokens, "give up") or (asks and not any_means(tokens, "guess", "my"))


def acknowledges(line: Line) -> bool:
    """Whether a word for a win may only say that the guess has arrived."""
    return "!" not in line.written and any(token.text in ("got it", "👍") for token in line.tokens)


def corrects(line: Line) -> bool:
    has_star = "*" in line.written and bool(_STAR.fullmatch(line.written))
    tokens = line.tokens
    starts_with_no = len(tokens) > 1 and tokens[0].text in ("no", "нет") and tokens[1].is_number
    return has_star or starts_with_no or any_means(tokens, "correction")


def place_named(tokens: Sequence[Token]) -> int | None:
    """The index of the row that "the first one" or "your last guess" names."""
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if token.text in _PLACES and before.text != "a" and (after.text == "one" or after.means("guess")):
            return _PLACES[token.text]
    return None


def is_question(line: Line) -> bool:
    return "?" in line.written or "？" in line.written


def talk_in(tokens: Sequence[Token]) -> int:
    """How many of the words are not the game's."""
    return sum(not token.kinds and token.is_unknown for token in tokens)


def is_scoring(tokens: Sequence[Token]) -> bool:
    return any_means(tokens, "bulls", "cows", "unsure") and any(token.is_number for token in tokens)


def is_set_off(line: Line) -> bool:
    """Whether the line stands out like a heading. Talk is mostly in lower case, or ends in punctuation."""
    text = line.written.strip()
    stands_out = line.follows_gap or text.endswith((":", "：")) or not text.islower()
    return stands_out and not text.endswith(("!", "?", ".")) and not line.speaker


def name_over_section(tokens: list[Token]) -> str | None:
    """The first name in "Ann guesses Bob's number"."""
    end = next((index for index, token in enumerate(tokens) if index and token.means("guess")), None)
    return name_in(tokens[:end])
