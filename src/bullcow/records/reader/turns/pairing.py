"""Going through the lines at one layout, and giving each guess the score that answers it."""

from collections.abc import Sequence
from itertools import pairwise

from bullcow.core.message import Message
from bullcow.core.notation.counts import BARE, NAMED, Counts, UnclearScore, labels_in
from bullcow.core.notation.tokenizer import Token, any_means
from bullcow.records.reader.doubts import unclear_score
from bullcow.records.reader.lines.line import MAX_ROWS, Line, too_many_rows
from bullcow.records.reader.lines.speakers import name_in
from bullcow.records.reader.turns.answers import MAX_TALK, WORDS, Answers
from bullcow.records.reader.turns.context_words import (
    asks_for_secret,
    corrects,
    counts_something_else,
    ends_a_name,
    is_counted,
    is_in_remark,
    is_question,
    is_scoring,
    is_set_off,
    name_over_section,
    names_owner,
    naming_secret,
    talk_in,
    without_lead,
)
from bullcow.records.reader.turns.layout import Layout, with_codes_joined
from bullcow.records.reader.turns.remarks import score_in
from bullcow.records.reader.turns.turn import Turn, Turns

_MAX_HEADING_WORDS = 5


def find_turns(lines: Sequence[Line], layout: Layout) -> Turns:
    finder = _Finder(layout)
    for line in lines:
        finder.read(line)
        if len(finder.found.turns) > 2 * MAX_ROWS:
            raise too_many_rows()
    return finder.found


class _Finder:
    def __init__(self, layout: Layout) -> None:
        self.found, self._layout = Turns(), layout
        self._answers = Answers(self.found)
        self._request: Line | None = None  # the line that asks for the secret, until play goes on
        self._section: str | None = None
        self._game = self._paragraph = 0
        self._heading_has_more = False

    def read(self, line: Line) -> None:
        tokens = with_codes_joined(line.tokens, self._layout)
        self._paragraph += line.follows_gap
        codes = self._codes_in(tokens)
        if line.answer == "talk":
            self._read_talk(line, tokens, codes)
        elif line.gap:
            self.found.gaps.append(line.gap)
        elif codes and any_means([*tokens[: codes[0]], tokens[-1]], "example"):
            note = Message("Line {line} is no part of the game, and was left out.", line=line.number)
            self.found.notes.append((line.number, note))
        elif codes:
            self._read_guesses(line, tokens, codes)
        elif any_means(tokens, "example") and not line.speaker:
            return
        elif tokens or line.answer:
            self._read_other(line, tokens)
        elif line.speaker and not line.is_timed and line.written.rstrip(" *").endswith((":", "：")):
            self._section = line.speaker  # A line such as "Ann:" heads that player's rows.
            self.found.names_over_rows.add(line.speaker)
        if self.found.turns and asks_for_secret(line):
            self._request = line

    def _read_talk(self, line: Line, tokens: list[Token], codes: list[int]) -> None:
        """A line that the person has dropped takes with it the guess or the score that it was paired with."""
        if codes and not talk_in(tokens) and not self._answers.waiting.get(line.speaker):
            turn = self._turn(line, tokens[codes[0]], [], None, 0)
            self._answers.waiting[line.speaker] = turn
        elif not codes and (turn_ := self._answers.awaited(line)):
            turn_.reply, turn_.is_reply_unclear = line, True

    def _codes_in(self, tokens: list[Token]) -> list[int]:
        length = self._layout.length
        numbers = [
            index for index, token in enumerate(tokens) if token.is_number and not ends_a_name(tokens, index)
        ]
        fitting = [index for index in numbers if len(tokens[index].text) == length]
        if length <= 2:
            fitting = [
                index for index in fitting if length > 1 or not any_means(tokens[index + 1 :][:1], *NAMED)
            ]
            fitting = [index for index in fitting if not (self._layout.is_numbered and index == numbers[0])]
            is_answer = self._answers.waiting and len(numbers) <= 2 and (length == 1 or not fitting)
            return [] if is_answer else fitting[:1]
        if fitting:
            return fitting
        # A number of another length is a guess too, if nothing else explains it.
        is_talk = self._answers.waiting and talk_in(tokens)
        others = [index for index in numbers if tokens[index].value is None and "#" not in tokens[index].gap]
        return [] if is_talk else others[:1]

    def _read_guesses(self, line: Line, tokens: list[Token], codes: list[int]) -> None:
        """The tokens between two codes hold the first one's score, and the words that lead to the second."""
        edges = [-1, *codes, len(tokens)]
        parts = [tokens[start + 1 : end] for start, end in pairwise(edges)]
        parts = [
            [token for token in part if token.value is not None or not token.is_number] for part in parts
        ]
        is_secret = line.answer == "secret" or naming_secret(parts[0], parts[1]) is not None
        lead = parts[0] and without_lead(parts[0], tokens[codes[0]])
        early = self._score_before(line, lead, is_secret=is_secret) if lead else None
        turn = None
        for column, index in enumerate(codes):
            code, before, after = tokens[index], parts[column], parts[column + 1]
            is_remark = turn is not None and turn.counts is not None and is_in_remark(before, code)
            is_next_secret = turn is not None and turn.is_called_secret and names_owner(before)
            naming = before if is_next_secret else naming_secret(before, after)
            if column + 1 < len(codes):
                after = without_lead(after, tokens[codes[column + 1]])
            try:
                (counts, words), is_unclear = self._counts(line, after), False
            except UnclearScore:
                counts, words = None, []
                is_unclear = naming is None and (not line.speaker or is_scoring(after) or not talk_in(after))
            is_spoken = line.speaker and talk_in(tokens) and not (counts or {}).keys() & WORDS
            if (naming is not None or is_spoken) and not is_counted(words):
                counts = None
            if not counts and early and len(codes) == 1 and not is_secret:
                counts, words = early, before
            if is_remark and naming is None and (not counts or talk_in(after) or not is_scoring(words[:2])):
                continue
            if (
                not counts
                and naming is None
                and not line.answer
                and counts_something_else(before, code, after)
            ):
                continue
            turn = self._turn(line, code, before, [] if line.answer == "secret" else naming, column)
            turn.is_aside |= is_remark and not line.answer
            if not counts or line.speaker:
                turn.is_in_talk = talk_in(tokens) > bool(line.speaker) or len(codes) > 1
                turn.was_rejected = any_means(tokens, "rejected") and not (line.speaker and talk_in(tokens))
            if is_unclear:
                turn.reply, turn.is_reply_unclear = line, True
            self._answers.add(turn, counts, words)

    def _score_before(self, line: Line, before: list[Token], *, is_secret: bool) -> Counts | None:
        """A score before a code answers an earlier guess, as in a chat. With none waiting, it is returned."""
        if all(token.is_number for token in before):
            return None
        awaited = self._answers.awaited(line)
        try:
            counts, words = self._counts(line, before)
        except UnclearScore:
            if awaited and is_scoring(before):
                awaited.reply, awaited.is_reply_unclear = line, True
            return None
        if not counts or counts.keys() & {"lone", *BARE} or counts.keys() == {"digits"}:
            return None
        if is_secret and "win" in counts:
            return None
        is_chat = line.speaker and self._answers.has_scorers
        if awaited or is_chat:
            self._answers.take(line, counts, words)
            return None
        return None if (line.speaker and "win" in counts) or talk_in(before) > MAX_TALK else counts

    def _turn(
        self, line: Line, code: Token, before: list[Token], naming: list[Token] | None, column: int
    ) -> Turn:
        """`naming` are the words that call the code the secret, if any do."""
        numbers = [token.value for token in before if token.is_number]
        mention = (
            name_in(before if naming is None else naming) if before and (column == 0 or naming) else None
        )
        return Turn(
            line,
            code.text,
            line.speaker,
            mention if naming is not None or line.speaker else mention or self._section,
            row=numbers[0] if len(numbers) == 1 and column == 0 and not any_means(before, "player") else None,
            column=column,
            game=self._game,
            paragraph=self._paragraph,
            is_called_secret=naming is not None,
            is_asked_for=bool(self._request and (not line.speaker or line.speaker != self._request.speaker)),
            is_aside=not line.answer
            and (
                any_means(before, "doubt", "not") or (naming is not None and f"{code.text}?" in line.written)
            ),
        )

    def _read_other(self, line: Line, tokens: list[Token]) -> None:
        awaited = self._answers.awaited(line)
        if awaited and any_means(tokens, "rejected") and not (line.answer or is_scoring(tokens)):
            awaited.was_rejected = True
        try:
            counts, words = ({line.answer: 0}, tokens) if line.answer in WORDS else self._counts(line, tokens)
        except UnclearScore:
            is_talk = talk_in(tokens) > MAX_TALK
            if awaited and (is_scoring(tokens) or not (line.speaker and is_talk)):
                awaited.reply, awaited.is_reply_unclear = line, True
            elif (
                self.found.turns and is_scoring(tokens) and (corrects(line) or not (line.speaker or is_talk))
            ):
                self.found.gaps.append(unclear_score(line.number, line.quoted, None))
            return
        if awaited and awaited.was_rejected and any_means(tokens, "rejected") and len(counts or ()) < 2:
            return
        # Two labels without numbers are a score, as "Fermi Pico" is, or a heading, as "Guess B C" is.
        is_title = len(counts or ()) == 2 and not (line.speaker or any(token.is_number for token in tokens))
        is_title &= not awaited or tokens[0].means("guess")
        if counts and not is_title and (counts.keys() != {"digits"} or (awaited and len(tokens) == 2)):
            self._answers.take(line, counts, words)
            self._request = None if is_scoring(words) else self._request
        else:
            self._read_heading(line, tokens)
            if awaited and not awaited.reply and (not line.speaker or line.speaker != awaited.speaker):
                awaited.reply = line
        if line.speaker and (own := self._answers.waiting.get(line.speaker)):
            own.is_interrupted |= is_question(line) or any_means(tokens, "your")

    def _read_heading(self, line: Line, tokens: list[Token]) -> None:
        labels = list(dict.fromkeys(labels_in(tokens)))
        unknown = [token.text for token in tokens if token.is_unknown]
        is_title = any(token.text == "and" for token in tokens) and "?" not in line.written
        names_guess = any_means(tokens, "guess", "code")
        is_title |= bool(line.speaker and unknown)
        if (len(labels) == 2 and not is_title) or (len(labels) == 1 and names_guess and not unknown):
            self.found.heading = labels
            self._heading_has_more = not tokens[-1].means("bulls", "cows", "unsure", "place", "digits")
            self.found.label_words.update(tokens)
        elif any_means(tokens, "game") and len(tokens) <= _MAX_HEADING_WORDS + 3 and is_set_off(line):
            self._game += 1
            self._section = name_in(tokens) if any(token.text == "'s" for token in tokens) else None
        elif len(tokens) <= _MAX_HEADING_WORDS and is_set_off(line):
            self._section = name_over_section(tokens) or self._section
            if not self.found.turns:
                self.found.names_above = unknown

    def _counts(self, line: Line, tokens: list[Token]) -> tuple[Counts | None, Sequence[Token]]:
        """The counts in the tokens, and the words that give them."""
        heading = self.found.heading
        if heading and self._heading_has_more and all(token.is_number for token in tokens[: len(heading)]):
            tokens = tokens[: len(heading)] if not any_means(tokens, "bulls", "cows", "unsure") else tokens
        counts, words = score_in(tuple(tokens), self._layout.length)
        if counts:
            self.found.label_words.update(token for token in words if token.kinds)
        if counts and len(counts) == len(heading) and counts.keys() <= {"lone", *BARE}:
            counts = dict(zip(heading, counts.values(), strict=True))
        elif counts and "lone" in counts and len(heading) == 2 and len(tokens) == 1:
            # A dash in one of the two columns is a zero.
            if line.written.rstrip(" |").endswith(("-", "–", "—")):
                counts = {heading[0]: counts["lone"]}
            elif "-" in tokens[0].gap:
                counts = {heading[1]: counts["lone"]}
        return counts, words
