"""A text as lines of tokens, each with whoever says it."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from bullcow.core.errors import Refusal
from bullcow.core.message import Message, Number, PluralMessage
from bullcow.core.notation.noise_and_signs import (
    has_time,
    sentences_of,
    signs_as_words,
    uses_signs,
    without_noise,
    without_remark,
)
from bullcow.core.notation.tidy_text import composed, tidy
from bullcow.core.notation.tokenizer import Token, any_means, tokens_of, without_amounts
from bullcow.core.text import plain, quote
from bullcow.records.reader.table import Table

MAX_ROWS = 10_000
MAX_LINE_LENGTH = 2000
_MAX_LINES = 3 * MAX_ROWS  # A guess and each of its counts may have a line.
_MAX_TOKENS = 120_000  # This allows `MAX_ROWS` rows in sentences, and can be read in two seconds.
_MAX_NAME_WORDS = 3
_BEFORE_MESSAGE = re.compile(
    r"[\W_]{0,12}?(?:<([^<>]{1,30})>|\[([^\W\d][^\[\]\d]{0,29})\]|([^:\s][^:\t]{0,39}?) ?(?::|\t))"
)
_lead_tokens = lru_cache(maxsize=64)(tokens_of)  # The same few names start every line.
_HAS_WORD = re.compile(r"[^\s\-|+=_─-╿:]").search


class Line(NamedTuple):
    number: int
    written: str
    tokens: list[Token]
    speaker: str | None = None  # the name at the line's start, or over its column
    follows_gap: bool = False
    is_timed: bool = False

    @property
    def quoted(self) -> str:
        return quote(" ".join(self.written[:MAX_LINE_LENGTH].split()))


def unreadable(message: Message) -> Refusal:
    return Refusal("unreadable_line", message)


def too_many_rows() -> Refusal:
    return Refusal(
        "too_large",
        PluralMessage(
            "This has over {count} row, which is too many for a game.",
            "This has over {count} rows, which is too many for a game.",
            MAX_ROWS,
        ),
    )


def _too_much_text() -> Refusal:
    return Refusal(
        "too_large",
        Message(
            "This is too long for a game: it has over {words} words, or {lines} lines or sentences.",
            words=Number(_MAX_TOKENS),
            lines=Number(_MAX_LINES),
        ),
    )


def read_lines(written: Sequence[str], *, is_signed: bool) -> list[Line]:
    """`is_signed` says that scores are in plus and minus, whether or not the text shows it."""
    filled = [(number, line) for number, line in enumerate(written, 1) if _HAS_WORD(line) or "+" in line]
    if len(filled) > _MAX_LINES:
        raise _too_much_text()
    tidied = [(number, line, tidy(line).strip(" ")) for number, line in filled]
    texts = [without_noise(text[: MAX_LINE_LENGTH + 1]) for _, _, text in tidied]
    is_signed = is_signed or uses_signs(texts)
    lines, table, size = list[Line](), Table(), 0
    for (number, line, timed), text in zip(tidied, texts, strict=True):
        if len(timed.strip()) > MAX_LINE_LENGTH:
            if re.search(r"\d", timed):
                raise unreadable(
                    Message("Line {line}: this is too long. Put each guess on a line.", line=number)
                )
            continue
        follows_gap = number == 1 or not _HAS_WORD(written[number - 2])
        is_timed = bool(has_time(timed))
        for speaker, part in table.parts(number, text):
            if speaker is None:
                speaker, part = _split_speaker(part, is_chat=is_timed)
            for sentence in sentences_of(without_remark(part)):
                tokens = list(without_amounts(tokens_of(signs_as_words(sentence, is_signed))))
                lines.append(Line(number, line, tokens, speaker or None, follows_gap, is_timed))
                size += len(tokens)
        if size > _MAX_TOKENS or len(lines) > _MAX_LINES:
            raise _too_much_text()
    return lines


def name_in(tokens: Sequence[Token]) -> str | None:
    """The player that a few words name, as in "Ann guesses", "Player 2" or "My try"."""
    words = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.is_number:
            if before and (before.means("player") or (before.is_unknown and not token.gap)) and token.value:
                words.append(f"{token.gap}{token.text}")
        elif token.means("player") or token.is_unknown:
            words.append(f"{token.gap and ' '}{token.text}")
    if not words and any_means(tokens, "my", "your"):
        return "me" if any_means(tokens, "my") else "you"
    return "".join(words).strip() if 0 < len(words) <= _MAX_NAME_WORDS else None


def as_written(name: str, lines: Iterable[Line]) -> str:
    """A tidy `name` as the first of `lines` to hold it spells it."""
    whole_name = re.compile(rf"(?<![a-z]){re.escape(name)}(?![a-z])")
    for line in lines:
        written = composed(line.written[:MAX_LINE_LENGTH])
        if name not in tidy(written):
            continue
        # Tidying can change a character's length, as from ß to ss, so each is traced to its source.
        parts = list(map(tidy, written))
        if found := whole_name.search("".join(parts)):
            sources = [index for index, part in enumerate(parts) for _ in part]
            return plain(written[sources[found.start()] : sources[found.end() - 1] + 1])
    return plain(name.capitalize())


def _split_speaker(text: str, *, is_chat: bool) -> tuple[str | None, str]:
    found = _BEFORE_MESSAGE.match(text) if ":" in text or "\t" in text or "<" in text or "[" in text else None
    if not found:
        return None, text
    start, rest = _lead_tokens(found[1] or found[2] or found[3]), text[found.end() :]
    # In "B: 1234" or "B: 1 bull", a letter is a name. In "B: 1, C: 2" it is a label.
    if len(start) == 1 and len(start[0].text) == 1 and not start[0].is_number:
        is_label = ":" in rest or re.fullmatch(r"\W*\d\d?\W*", rest)
        return (None, text) if is_label and not re.search(r"\d{3}", rest) else (start[0].text, rest)
    has_clue = any_means(
        start, "bulls", "cows", "digits", "right", "place", "secret", "code", "amount", "win"
    )
    if (has_clue and not is_chat) or any(token.is_number and token.value is None for token in start):
        return None, text
    if not (name := name_in(start)):
        return None, text
    # A row's number may stand before the name.
    return name, f"{start[0].text}) {rest}" if start[0].is_number and re.search(r"\d{3}", rest) else rest
