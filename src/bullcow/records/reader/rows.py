"""Finding the rows of a written game: which lines are clues, and which part of each is the guess."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from bullcow.core.errors import Refusal
from bullcow.core.message import Message, PluralMessage
from bullcow.core.text import quote
from bullcow.records.reader.labels import kind_of
from bullcow.records.reader.line import (
    MAX_LINE_LENGTH,
    SCORE_WORDS,
    Line,
    UnclearScore,
    WrittenNumber,
    has_signs,
    parse_line,
    says_won,
    signs_as_words,
    without_noise,
)
from bullcow.records.reader.table import Heading, read_heading
from bullcow.records.reader.text import tidy

MAX_ROWS = 10_000
_MAX_NUMBERS_IN_ROW = 20  # ten digits set apart, with room for a row number, a prompt and a score
_SECRET = re.compile(
    r"\b(?:secret|answer|solution|target|секрет|загадано|(?:the|my) (?:number|code)|(?:number|code)(?= was))"
    r"(?: number| code)?(?: was| is)?\W{0,6}(\d(?:[ ,-]?\d)*)\D*$"
)
_DOUBT = re.compile(r"\b(?:think|maybe|perhaps|probably|might|must|bet|guess|not)\b|\d\s*\?")
_PROMPTS = {"guess", "try", "attempt", "turn", "row", "round", "move", "no", "ход"}


@dataclass(slots=True)
class WrittenRow:
    line: int
    numbers: list[WrittenNumber]  # the guess, perhaps after a row number
    counts: dict[str, int]  # by kind of label
    bare: tuple[int, ...] = ()  # the score's numbers, where they have no labels
    guess: str = ""


@dataclass(slots=True)
class WrittenGame:
    rows: list[WrittenRow] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)
    secret: tuple[int, str] | None = None  # with its line
    notes: list[str] = field(default_factory=list)
    unscored: list[tuple[int, Line]] = field(default_factory=list)  # lines that hold a number and no score


def unreadable(message: Message) -> Refusal:
    return Refusal("unreadable_line", message)


def find_rows(lines: list[str], plus_minus: bool) -> WrittenGame:
    filled = [(number, line) for number, line in enumerate(lines, 1) if re.search(r"[^\W_]", line)]
    if len(filled) > 2 * MAX_ROWS + 100:  # a guess and its score may have a line each
        raise _too_many()
    texts = [(number, without_noise(tidy(line))) for number, line in filled]
    signed = plus_minus or any(has_signs(text) for _, text in texts)
    game, heading = WrittenGame(), None
    waiting: tuple[int, Line] | None = None  # a guess whose score may be on the next line
    for (number, text), (_, following) in pairwise([*texts, (0, "")]):
        if len(text.strip()) > MAX_LINE_LENGTH:
            if re.search(r"\d", text):
                raise unreadable(
                    Message(
                        "Line {line}: this is too long for one row. Put each guess on a line of its own.",
                        line=number,
                    )
                )
        elif new_heading := read_heading(text):
            heading = new_heading
            game.labels.update(heading.labels)
        else:
            try:
                if heading and not _SECRET.search(text):
                    text = heading.relabel(text)
                text = _without_secret(game, number, text, following)
                line = parse_line(signs_as_words(text) if signed else text)
            except UnclearScore:
                if _is_title(text, game):
                    continue
                shown = quote(lines[number - 1].strip())
                raise unreadable(
                    Message("Line {line}: cannot read the score in {text}.", line=number, text=shown)
                ) from None
            if waiting and _has_only_prompt_words(waiting[1]) and says_won(text):
                line = line if set(line.counts) - {"win"} else Line([], {"win": 0})
            waiting = _add_line(game, number, line, heading, waiting)
        if len(game.rows) > MAX_ROWS:
            raise _too_many()
    game.unscored += [waiting] if waiting else []
    return game


def _without_secret(game: WrittenGame, number: int, text: str, following: str) -> str:
    """Note the secret that `text` states, and give back the rest, which may be a row."""
    stated = _SECRET.search(text)
    if not stated:
        return text
    before = text[: stated.start()]
    if not re.search(r"\d\d", before) and _is_score_alone(following):
        return f"guess {stated[1]}"  # a prompt: "Your answer: 1234"
    secret = re.sub(r"\D", "", stated[1])
    if _DOUBT.search(text[max(0, stated.start() - 20) : stated.end(1) + 2]):
        game.notes.append(
            Message(
                "Line {line} only wonders about the secret, so {code} was not taken for it.",
                line=number,
                code=secret[:10],
            )
        )
    elif game.secret and game.secret[1] != secret:
        raise unreadable(
            Message(
                "Line {line}: line {other} states another secret. Give one game at a time.",
                line=number,
                other=game.secret[0],
            )
        )
    else:
        game.secret = number, secret
    return re.sub(r"\b(?:so|the|i|think|maybe|perhaps|probably)\b", "", before)


def _is_score_alone(text: str) -> bool:
    try:
        line = parse_line(text[:MAX_LINE_LENGTH])
    except UnclearScore:
        return False
    return bool(set(line.counts) - {"win"}) and not line.numbers


def _is_title(text: str, game: WrittenGame) -> bool:
    """As in "Game 2: 4 digits, 10 tries", above the first row."""
    return not game.rows and "digit" in text and not re.search(r"\d{3}|order", text)


def _add_line(
    game: WrittenGame, number: int, line: Line, heading: Heading | None, waiting: tuple[int, Line] | None
) -> tuple[int, Line] | None:
    """Add the line to `game`, and return the guess that now waits for its score, if any."""
    small = all(len(each.text) <= 2 for each in line.numbers)
    if waiting and not line.counts and not line.numbers and not _has_only_prompt_words(waiting[1]):
        return waiting
    only_score_words = set(line.words) <= SCORE_WORDS
    # Under a short guess, two small numbers could as well be the next guess.
    bare = only_score_words and 0 < len(line.numbers) <= 2 and waiting and _can_take_bare_score(waiting[1])
    if waiting and small and (not line.numbers if line.counts else bare):
        number, line.numbers, waiting = waiting[0], waiting[1].numbers + line.numbers, None
    if not line.numbers and not line.counts:
        return waiting
    game.unscored += [waiting] if waiting else []
    counted = set(line.counts) - {"nothing", "win"}
    if line.counts and (counted or not line.words or _has_only_prompt_words(line)):
        if counted == {"digits"} and small and (len(line.numbers) < 3 or line.words):
            return None  # "4 digits", in a title
        if line.numbers:
            game.labels |= line.labels
            game.rows.append(WrittenRow(number, line.numbers, line.counts))
        elif len(counted) == 1 and game.rows and _completes_score(game.rows[-1], counted, number):
            game.labels |= line.labels
            game.rows[-1].counts |= line.counts
        elif counted:
            raise unreadable(Message("Line {line}: here is a score without a guess.", line=number))
        return None
    if scores := _bare_scores(line, heading):
        values = tuple(int(each.text) for each in line.numbers[-scores:])
        if heading and len(heading.labels) == scores:
            counts = {
                kind_of(label) or "": value for label, value in zip(heading.labels, values, strict=True)
            }
            game.rows.append(WrittenRow(number, line.numbers[:-scores], counts))
        else:
            game.rows.append(WrittenRow(number, line.numbers[:-scores], {}, values))
        return None
    return (number, line) if line.numbers else None


def _can_take_bare_score(guess: Line) -> bool:
    """Without the limit, line after line of small numbers would be added to one guess."""
    return len(guess.numbers) <= _MAX_NUMBERS_IN_ROW and sum(len(each.text) for each in guess.numbers) > 2


def _completes_score(row: WrittenRow, kinds: set[str], number: int) -> bool:
    """Whether line `number` can be the second half of the score of `row`."""
    return (
        number - row.line <= 2 and len(row.counts) == 1 and not (kinds | {"nothing", "win"}) & set(row.counts)
    )


def _has_only_prompt_words(line: Line) -> bool:
    return set(line.words) <= _PROMPTS | {"your", "my", "enter"}


def _bare_scores(line: Line, heading: Heading | None) -> int:
    """How many of the line's last numbers are its score."""
    numbers = line.numbers
    long = [index for index, each in enumerate(numbers) if len(each.text) > 2]
    if long:
        after = numbers[long[-1] + 1 :]
        return len(after) if len(after) <= 2 and not any(each.after for each in after) else 0
    if not _has_only_prompt_words(line):
        return 0
    if heading and heading.labels:
        return len(heading.labels) if len(numbers) > len(heading.labels) else 0
    if len(numbers) in (3, 4) and len(numbers[-3].text) == 2:
        return 2  # a two-digit game
    # Digits set apart, as in "1 2 3 4 : 0 1": the score starts where the spacing changes.
    for scores in 2, 1:
        if len(numbers) > scores + 1 and numbers[-scores].gap != numbers[-scores - 1].gap:
            return (
                scores
                if len(numbers) > scores + 2 or numbers[1].gap == numbers[-scores - 1].gap == " "
                else 0
            )
    return 0


def _too_many() -> Refusal:
    return Refusal(
        "too_large",
        PluralMessage(
            "This has over {count} row, which is too many for a game.",
            "This has over {count} rows, which is too many for a game.",
            MAX_ROWS,
        ),
    )
