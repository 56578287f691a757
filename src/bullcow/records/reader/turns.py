"""Going through the lines at one layout, and giving each guess the score that answers it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.core.notation.counts import BARE, Counts, UnclearScore, labels_in, read_counts
from bullcow.core.notation.tokenizer import Token, any_means
from bullcow.records.reader.context_words import (
    has_two_numbers,
    is_next_guess,
    is_scoring,
    is_set_off,
    name_over_section,
    names_owner,
    naming_secret,
    starts_own_message,
    without_lead,
)
from bullcow.records.reader.layout import Layout, with_codes_joined
from bullcow.records.reader.speaker_lines import MAX_ROWS, Line, name_in, too_many_rows, unreadable
from bullcow.records.reader.table import no_guess

_MAX_HEADING_WORDS = 5
_MAX_TALK_IN_SCORE = 2  # A line with more unknown words than this is talk, not a score.
_MAX_WAITING = 8
_WHOLE = {"nothing", "win", "lone", *BARE}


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
    scorer: str | None = None
    # A code that is called the secret is taken for it, unless it gets a score.
    is_called_secret: bool = False
    is_aside: bool = False  # whether the code is only wondered about, or is in a remark after a score
    was_rejected: bool = False


@dataclass(slots=True)
class Turns:
    turns: list[Turn] = field(default_factory=list)
    label_words: set[Token] = field(default_factory=set)
    heading: list[str] = field(default_factory=list)  # the labels of the latest heading
    names_above: list[str] = field(default_factory=list)  # the words of the last short line before the rows
    names_over_rows: set[str] = field(default_factory=set)
    troubles: list[tuple[int, Refusal]] = field(default_factory=list)  # each refusal, with its line's number
    notes: list[tuple[int, str]] = field(default_factory=list)

    @property
    def rows(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.counts]


def find_turns(lines: Sequence[Line], layout: Layout) -> Turns:
    finder = _Finder(layout)
    for line in lines:
        try:
            finder.read(line)
        except UnclearScore:
            cause = Message(
                "Line {line}: cannot read the score in {text}.", line=line.number, text=line.quoted
            )
            finder.trouble(line, unreadable(cause))
    return finder.found


class _Finder:
    def __init__(self, layout: Layout) -> None:
        self.found, self._layout = Turns(), layout
        # the codes that await a score, by speaker, the newest last
        self._waiting: dict[str | None, Turn] = {}
        self._last_scored: Turn | None = None
        self._speaker: str | None = None  # the last speaker that a chat named on a line of their own
        self._section: str | None = None
        self._game = self._paragraph = 0
        self._heading_has_more = False

    def trouble(self, line: Line, refusal: Refusal) -> None:
        self.found.troubles.append((line.number, refusal))
        self._waiting.clear()

    def read(self, line: Line) -> None:
        tokens = with_codes_joined(line.tokens, self._layout)
        if self._speaker and not (line.speaker or starts_own_message(line)):
            line = line._replace(speaker=self._speaker)
        self._paragraph += line.follows_gap
        codes = self._codes_in(tokens)
        if codes and any_means(tokens, "example"):
            self._note(
                line, Message("Line {line} is no part of the game, and was left out.", line=line.number)
            )
        elif codes:
            self._read_guesses(line, tokens, codes)
        elif tokens and not any_means(tokens, "example"):
            self._read_other(line, tokens)
        elif line.speaker and not (tokens or line.is_timed or self._speaker):
            self._section = line.speaker  # A line such as "Ann:" heads that player's rows.
            self.found.names_over_rows.add(line.speaker)

    def _note(self, line: Line, message: Message) -> None:
        self.found.notes.append((line.number, message))

    def _codes_in(self, tokens: list[Token]) -> list[int]:
        length = self._layout.length
        numbers = [index for index, token in enumerate(tokens) if token.is_number]
        fitting = [index for index in numbers if len(tokens[index].text) == length]
        if length <= 2:
            fitting = [index for index in fitting if not (self._layout.is_numbered and index == numbers[0])]
            is_answer = self._waiting and len(numbers) <= 2 and (length == 1 or not fitting)
            return [] if is_answer else fitting[:1]
        if fitting:
            return fitting
        # A number of another length is a guess too, if nothing else explains it.
        is_talk = self._waiting and any(token.is_unknown for token in tokens)
        others = [index for index in numbers if tokens[index].value is None and "#" not in tokens[index].gap]
        return [] if is_talk else others[:1]

    def _read_guesses(self, line: Line, tokens: list[Token], codes: list[int]) -> None:
        """The tokens between two codes hold the first one's score, and the words that lead to the second."""
        edges = [-1, *codes, len(tokens)]
        parts = [tokens[start + 1 : end] for start, end in pairwise(edges)]
        parts = [
            [token for token in part if token.value is not None or not token.is_number] for part in parts
        ]
        early = self._score_before(line, parts[0], tokens[codes[0]])
        turn, is_rejected = None, any_means(tokens, "rejected")
        for column, index in enumerate(codes):
            before, after = parts[column], parts[column + 1]
            is_remark = (
                turn is not None and turn.counts is not None and not is_next_guess(before, tokens[index])
            )
            is_next_secret = turn is not None and turn.is_called_secret and names_owner(before)
            naming = before if is_next_secret else naming_secret(before, tokens[index], after)
            turn = self._turn(line, tokens[index], before, naming, column)
            turn.is_aside |= is_remark
            turn.was_rejected = is_rejected
            is_last = column + 1 == len(codes)
            counts = self._counts(line, after if is_last else without_lead(after, tokens[codes[column + 1]]))
            self._add(turn, counts or (early if len(codes) == 1 and not turn.is_called_secret else None))

    def _score_before(self, line: Line, before: list[Token], code: Token) -> Counts | None:
        """A score before a code answers a waiting guess, as in a chat. With none waiting, it is returned."""
        before = without_lead(before, code)
        try:
            counts = self._counts(line, before) if any(not token.is_number for token in before) else None
        except UnclearScore:
            if (
                self._awaited(line)
                and any_means(before, "bulls", "cows")
                and any(t.is_number for t in before)
            ):
                raise
            return None
        if not counts or counts.keys() & {"lone", *BARE} or counts.keys() == {"digits"}:
            return None
        if turn := self._awaited(line):
            self._score(line, counts, turn)
            return None
        return counts

    def _turn(
        self, line: Line, code: Token, before: list[Token], naming: list[Token] | None, column: int
    ) -> Turn:
        """`naming` are the words that call the code the secret, if any do."""
        numbers = [token.value for token in before if token.is_number]
        mention = name_in(before if naming is None else naming) if column == 0 or naming else None
        return Turn(
            line,
            code.text,
            line.speaker,
            mention if naming is not None else mention or self._section,
            row=numbers[0] if len(numbers) == 1 and column == 0 and not any_means(before, "player") else None,
            column=column,
            game=self._game,
            paragraph=self._paragraph,
            is_called_secret=naming is not None,
            is_aside=any_means(before, "doubt", "not")
            or (naming is not None and f"{code.text}?" in line.written),
        )

    def _add(self, turn: Turn, counts: Counts | None) -> None:
        """A code that repeats the guess before it is that guess: an echo, its answer, or its win."""
        line, earlier = turn.line, self._awaited(turn.line)
        if earlier and earlier.code == turn.code and not earlier.is_called_secret:
            if turn.is_called_secret:
                self._score(line, {"win": 0}, earlier)
            elif counts:
                self._score(line, counts, earlier)
                return
            elif earlier.speaker == turn.speaker:
                return
        self.found.turns.append(turn)
        self._waiting.pop(turn.speaker, None)
        self._waiting[turn.speaker] = turn
        if len(self._waiting) > _MAX_WAITING:
            del self._waiting[next(iter(self._waiting))]
        if len(self.found.turns) > 2 * MAX_ROWS:
            raise too_many_rows()
        if counts:
            self._score(line, counts, turn)

    def _read_other(self, line: Line, tokens: list[Token]) -> None:
        awaited = self._awaited(line)
        has_count = any_means(tokens, "bulls", "cows", "unsure", "place", "right")
        if awaited and any_means(tokens, "rejected") and not (has_count and has_two_numbers(tokens)):
            awaited.was_rejected = True
            return
        try:
            counts = self._counts(line, tokens)
        except UnclearScore:
            is_talk = sum(token.is_unknown for token in tokens) > _MAX_TALK_IN_SCORE or not any(
                t.is_number for t in tokens
            )
            if not self.found.turns or (not awaited and (is_talk or not is_scoring(tokens))):
                return
            raise
        is_title = not awaited and not any(token.is_number for token in tokens) and len(counts or ()) == 2
        if not counts or is_title or (counts.keys() == {"digits"} and not (awaited and len(tokens) == 2)):
            self._read_heading(line, tokens)
        elif awaited and not (awaited.is_called_secret and counts.keys() & {"win", "lone"}):
            self._score(line, counts, awaited)
        elif self._last_scored and not counts.keys() & _WHOLE:
            self._add_to_score(line, tokens, counts, self._last_scored)
        elif self._last_scored and tuple(counts) == BARE and len(tokens) == 2:
            self.trouble(line, no_guess(line.number))

    def _add_to_score(self, line: Line, tokens: list[Token], counts: Counts, turn: Turn) -> None:
        """The second half of a score, the score once more, or its correction."""
        held = turn.counts or {}
        if any_means(tokens, "correction"):
            turn.counts = counts
            self._note(
                line, Message("Line {line} corrects the score of {guess}.", line=line.number, guess=turn.code)
            )
        elif sum(token.is_unknown for token in tokens) > _MAX_TALK_IN_SCORE and len(counts) == 1:
            return
        elif len(held) == len(counts) == 1 and not held.keys() & (_WHOLE | counts.keys()):
            turn.counts = {**held, **counts}
        elif "win" not in held and not counts.items() <= held.items() and is_scoring(tokens):
            self.trouble(line, no_guess(line.number))

    def _read_heading(self, line: Line, tokens: list[Token]) -> None:
        labels = list(dict.fromkeys(labels_in(tokens)))
        unknown = [token.text for token in tokens if token.is_unknown]
        is_title = any(token.text == "and" for token in tokens) and "?" not in line.written
        names_guess = any_means(tokens, "guess", "code")
        if (len(labels) == 2 and not is_title) or (len(labels) == 1 and names_guess and not unknown):
            self.found.heading = labels
            self._heading_has_more = not tokens[-1].means("bulls", "cows", "unsure", "place", "digits")
            self.found.label_words.update(tokens)
        elif any_means(tokens, "game") and len(tokens) <= _MAX_HEADING_WORDS + 3 and is_set_off(line):
            self._game += 1
            self._section = name_in(tokens) if any(token.text == "'s" for token in tokens) else None
        elif line.is_timed and line.speaker in (None, self._speaker):
            self._speaker = name_in(tokens) or self._speaker
        elif len(tokens) <= _MAX_HEADING_WORDS and is_set_off(line):
            self._section = name_over_section(tokens) or self._section
            if not self.found.turns:
                self.found.names_above = unknown

    def _counts(self, line: Line, tokens: list[Token]) -> Counts | None:
        heading = self.found.heading
        if heading and self._heading_has_more and all(token.is_number for token in tokens[: len(heading)]):
            tokens = tokens[: len(heading)] if not any_means(tokens, "bulls", "cows", "unsure") else tokens
        counts = read_counts(tokens, self._layout.length)
        if counts:
            self.found.label_words.update(token for token in tokens if token.kinds)
        if counts and len(counts) == len(heading) and counts.keys() <= {"lone", *BARE}:
            return dict(zip(heading, counts.values(), strict=True))
        if counts and "lone" in counts and len(heading) == 2 and len(tokens) == 1:
            # A dash in one of the two columns is a zero.
            if line.written.rstrip(" |").endswith(("-", "–", "—")):
                return {heading[0]: counts["lone"]}
            if "-" in tokens[0].gap:
                return {heading[1]: counts["lone"]}
        return counts

    def _awaited(self, line: Line) -> Turn | None:
        """The guess that a score on this line would answer. People do not score their own."""
        newest_first = list(reversed(self._waiting.values()))
        guesses = [turn for turn in newest_first if not turn.is_called_secret] or newest_first
        others = (turn for turn in guesses if turn.speaker != line.speaker)
        return next(others if line.speaker else iter(guesses), guesses[0] if guesses else None)

    def _score(self, line: Line, counts: Counts, turn: Turn) -> None:
        if turn.is_called_secret and "win" in counts:
            return
        turn.counts, turn.scorer, self._last_scored = counts, line.speaker, turn
        # A secret that was stated earlier waits no longer.
        self._waiting = {k: t for k, t in self._waiting.items() if t is not turn and not t.is_called_secret}
