"""A text as lines of tokens, each with whoever says it."""

import re
from collections.abc import Iterable, Mapping, Sequence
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
)
from bullcow.core.notation.tidy_text import composed, tidy
from bullcow.core.notation.tokenizer import Token, tokens_of, without_amounts
from bullcow.core.text import plain, quote
from bullcow.records.reader.doubts import UnplacedGap, UnreadableLine
from bullcow.records.reader.lines.speakers import with_speakers
from bullcow.records.reader.lines.table import Table

MAX_ROWS = 10_000
MAX_LINE_LENGTH = 2000
_MAX_LINES = 3 * MAX_ROWS  # A guess and each of its counts may have a line.
_MAX_TOKENS = 120_000  # This allows `MAX_ROWS` rows in sentences, and can be read in two seconds.
# Such a line has the shape of a chat's message, and its addresses and dates hold numbers.
_MAIL_HEADER = re.compile(r"(?:from|to|cc): [^@]{0,200}@|(?:date|sent): .{0,40}\d:\d\d").match
_HAS_WORD = re.compile(r"[^\s\-|+=_─-╿:]").search


class Line(NamedTuple):
    number: int
    written: str
    tokens: list[Token]
    speaker: str | None = None  # the name at the line's start, or over its column
    follows_gap: bool = False
    is_timed: bool = False
    answer: str = ""  # what the person has said that the line means
    gap: UnplacedGap | None = None

    @property
    def quoted(self) -> str:
        return quote(" ".join(self.written[:MAX_LINE_LENGTH].split()))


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


def read_lines(written: Sequence[str], answers: Mapping[int, str], *, is_signed: bool) -> list[Line]:
    """`is_signed` says that scores are in plus and minus, whether or not the text shows it."""
    numbers = [number for number, line in enumerate(written, 1) if _HAS_WORD(line) or "+" in line]
    if len(numbers) > _MAX_LINES:
        raise _too_much_text()
    tidied = [tidy(written[number - 1]).strip(" ") for number in numbers]
    tidied = ["" if _MAIL_HEADER(text) else text for text in tidied]
    texts = [without_noise(text[: MAX_LINE_LENGTH + 1]) for text in tidied]
    timed = [":" in text and bool(has_time(text)) for text in tidied]
    spoken = list(with_speakers(texts, timed))
    is_signed = is_signed or uses_signs(said for _, said in spoken)
    lines, table, size = list[Line](), Table(), 0
    for index, number in enumerate(numbers):
        follows_gap = number == 1 or not _HAS_WORD(written[number - 2])
        speaker, said = spoken[index]
        whole, answer = written[number - 1], answers.get(number, "")
        try:
            if len(tidied[index].strip()) > MAX_LINE_LENGTH:
                if re.search(r"\d", tidied[index]):
                    cause = Message("Line {line}: this is too long. Put each guess on a line.", line=number)
                    raise UnreadableLine(UnplacedGap(number, cause))
                continue
            is_message = speaker and "|" not in said and "\t" not in texts[index]
            parts: list[tuple[str | None, str]] = (
                [(None, said)] if is_message else list(table.parts(number, texts[index]))
            )
        except UnreadableLine as error:
            lines.append(Line(number, whole, [], speaker, answer=answer, gap=error.gap))
            continue
        for player, part in parts:
            for sentence in sentences_of(said if player is None else part):
                tokens = _tokens(sentence, is_signed)
                who = speaker if player is None else player or None
                lines.append(Line(number, whole, tokens, who, follows_gap, timed[index], answer))
                size += len(tokens)
        if size > _MAX_TOKENS or len(lines) > _MAX_LINES:
            raise _too_much_text()
    return lines


@lru_cache(maxsize=256)  # A long game has the same few scores again and again.
def _tokens(sentence: str, is_signed: bool) -> list[Token]:
    return list(without_amounts(tokens_of(signs_as_words(sentence, is_signed))))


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
