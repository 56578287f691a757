"""What is known of each number in the text, and of the lines that are still in doubt."""

from dataclasses import dataclass, field
from enum import IntEnum

from bullcow.core.notation.counts import Counts
from bullcow.core.notation.tokenizer import Token
from bullcow.records.reader.doubts import Question, UnplacedGap
from bullcow.records.reader.lines.line import Line


class Evidence(IntEnum):
    """How surely a line gives a score. Stronger evidence replaces weaker."""

    WEAK = 0  # It may well be talk, as "got it, one sec" is.
    PLAIN = 1  # It is a word such as "nothing", or numbers without their labels.
    EXPLICIT = 2


@dataclass(slots=True, eq=False)
class Turn:
    """A code in the text: a guess, or else the secret."""

    line: Line
    code: str
    speaker: str | None
    mention: str | None  # a name before it on its line, or over its part of the text
    row: int | None  # its number as written
    column: int  # how many codes come before it on its line
    game: int  # how many headings such as "Game 2" come before it
    paragraph: int
    counts: Counts | None = None
    evidence: Evidence = Evidence.WEAK
    reply: Line | None = None  # the line of its score, or without a score the likeliest line to hold one
    is_reply_unclear: bool = False  # whether the reply has a score that cannot be read
    # A code that is called the secret, or follows a request for it, is taken for it unless it gets a score.
    is_called_secret: bool = False
    is_asked_for: bool = False
    is_aside: bool = False  # whether the code is only wondered about, or is in a remark
    is_in_talk: bool = False  # whether it stands among words that are not the game's
    is_interrupted: bool = False  # whether its speaker has since asked something else
    was_rejected: bool = False

    @property
    def scorer(self) -> str | None:
        return self.reply and self.reply.speaker


@dataclass(slots=True)
class Turns:
    turns: list[Turn] = field(default_factory=list)
    label_words: set[Token] = field(default_factory=set)
    heading: list[str] = field(default_factory=list)  # the labels of the latest heading
    names_above: list[str] = field(default_factory=list)  # the words of the last short line before the rows
    names_over_rows: set[str] = field(default_factory=set)
    secrets: list[Turn] = field(default_factory=list)
    left_out: list[Turn] = field(default_factory=list)  # the codes that may yet be a secret or a win
    questions: list[Question] = field(default_factory=list)
    gaps: list[UnplacedGap] = field(default_factory=list)
    notes: list[tuple[int, str]] = field(default_factory=list)

    @property
    def rows(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.counts]
