"""Which guess a score answers. An explicit score beats any word, and people do not score their own."""

from collections.abc import Sequence
from itertools import takewhile

from bullcow.core.message import Message
from bullcow.core.notation.counts import BARE, Counts
from bullcow.core.notation.tokenizer import Token, any_means
from bullcow.records.reader.doubts import no_guess, question_of_correction, question_of_second_guess
from bullcow.records.reader.lines.line import Line
from bullcow.records.reader.turns.context_words import (
    acknowledges,
    corrects,
    is_question,
    is_scoring,
    place_named,
    talk_in,
)
from bullcow.records.reader.turns.turn import Evidence, Turn, Turns

MAX_TALK = 2  # A line with more unknown words than this is talk, unless it holds a complete score.
_MAX_SPEAKERS = 8
_MAX_TURNS_BACK = 100
WORDS = {"nothing", "win"}
_UNLABELLED = {"lone", *BARE}


class Answers:
    def __init__(self, found: Turns) -> None:
        self._found = found
        # These are by guesser, the newest last.
        self.waiting: dict[str | None, Turn] = {}
        self._scored: dict[str | None, Turn] = {}
        self._by_code: dict[str, Turn] = {}  # the guesses that somebody else has scored
        self._scorers = set[str | None]()
        self._recalled: dict[Turn, Turn] = {}  # for an old guess that its guesser names again, its row
        self._rivals: dict[Turn, Turn] = {}  # for a waiting guess, a later number that may replace it

    @property
    def has_scorers(self) -> bool:
        """Whether anybody has scored another's guess."""
        return bool(self._by_code)

    def awaited(self, line: Line) -> Turn | None:
        """The guess that a score on this line would answer."""
        if not self.waiting:
            return None
        turns = [turn for turn in reversed(self.waiting.values()) if not self._is_bystanders(turn, line)]
        return self._of_another([turn for turn in turns if not turn.is_called_secret] or turns, line)

    def add(self, turn: Turn, counts: Counts | None, words: Sequence[Token]) -> None:
        """A code that repeats the guess before it is that guess: an echo, its answer, or its win."""
        line, earlier, old = turn.line, self.awaited(turn.line), self._by_code.get(turn.code)
        if earlier and earlier.code == turn.code and not earlier.is_called_secret:
            if counts:
                self.take(line, counts, words)
                return
            if turn.is_called_secret and not turn.is_aside:
                self.score(line, {"win": 0}, words, earlier)
                earlier.evidence = Evidence.EXPLICIT
        elif old and old.game == turn.game and not turn.is_called_secret:
            if counts and line.speaker and not counts.keys() & (WORDS | _UNLABELLED):
                if line.speaker == old.scorer and not is_question(line):
                    self._score_again(line, counts, words, old, is_named=True)
                return
            is_said_of = talk_in(line.tokens) or is_question(line) or is_scoring(line.tokens)
            if is_said_of and not (counts or any_means(line.tokens, "guess")):
                turn.is_aside = True
                if turn.speaker == old.speaker:
                    self._recalled[turn] = old
        own = self.waiting.get(turn.speaker)
        if own and own.code == turn.code and not (counts or own.is_aside or turn.is_called_secret):
            return
        self._found.turns.append(turn)
        if counts:
            self.waiting.pop(turn.speaker, None)
            self.score(line, counts, words, turn)
        elif self._takes_over(turn, own):
            _put_last(self.waiting, turn)

    def take(self, line: Line, counts: Counts, words: Sequence[Token]) -> None:
        """Give a score without a code to its guess."""
        if self.has_scorers and corrects(line) and (turn := self._named_by_place(line)):
            self._score_again(line, counts, words, turn, is_named=True)
        elif turn := self.awaited(line):
            if old := self._recalled.get(turn):
                self._score_recalled(line, counts, words, turn, old)
            elif not turn.is_called_secret or not counts.keys() & {"lone", *WORDS}:
                self.score(line, counts, words, turn)
            elif "win" in counts and line.speaker in self._scorers and _is_claim(turn, words):
                turn.is_called_secret = False
                self.score(line, counts, words, turn)
        elif turn := self._of_another(list(reversed(self._scored.values())), line):
            self._score_again(line, counts, words, turn)

    def score(self, line: Line, counts: Counts, words: Sequence[Token], turn: Turn) -> None:
        turn.evidence = self._evidence(line, counts, words, turn)
        turn.counts, turn.reply = {line.answer: 0} if line.answer in WORDS else counts, line
        _put_last(self._scored, turn)
        if turn.speaker and line.speaker not in (None, turn.speaker):
            self._by_code[turn.code] = turn
            if turn.evidence:
                self._scorers.add(line.speaker)
        if rival := self._rivals.pop(turn, None):
            self._found.questions.append(question_of_second_guess(rival.line.number, rival.code, turn.code))
        # A secret that was stated earlier waits no longer.
        if self.waiting:
            self.waiting = {k: t for k, t in self.waiting.items() if t is not turn and not t.is_called_secret}

    def _of_another(self, turns: list[Turn], line: Line) -> Turn | None:
        """The first turn that is not the speaker's. Until one scores for another, their own will do."""
        for turn in turns:
            if not line.speaker or turn.speaker != line.speaker:
                return turn
        return turns[0] if turns and not self._by_code else None

    def _is_bystanders(self, turn: Turn, line: Line) -> bool:
        """Whether a number is in the talk of somebody other than the player whom the speaker scores."""
        return turn.is_in_talk and turn.speaker not in self._scored and line.speaker in self._scorers

    def _named_by_place(self, line: Line) -> Turn | None:
        """The row that the speaker has scored, and now calls "the first one" or the like."""
        if (place := place_named(line.tokens)) is None:
            return None
        recent = self._found.turns[-_MAX_TURNS_BACK:]
        rows = [t for t in recent if t.counts and t.scorer == line.speaker and t.game == recent[-1].game]
        return rows[place] if rows and place < len(rows) else None

    def _score_recalled(
        self, line: Line, counts: Counts, words: Sequence[Token], turn: Turn, old: Turn
    ) -> None:
        """An old guess may be played again in a new game, or its score may be confirmed or corrected."""
        if not is_scoring(words) or counts == old.counts:
            return
        if corrects(line) or is_question(turn.line):
            self._score_again(line, counts, words, old, is_named=True)
        else:
            self.score(line, counts, words, turn)

    def _takes_over(self, turn: Turn, earlier: Turn | None) -> bool:
        """Whether a code becomes its speaker's guess, though an earlier one may still await its score."""
        if not earlier or earlier.is_called_secret or earlier.is_aside or earlier.was_rejected:
            return True
        if turn.line.answer == "guess" or (corrects(turn.line) and not turn.is_called_secret):
            earlier.is_aside = True
        elif turn.is_aside or turn.is_called_secret:
            return False
        elif turn.speaker and turn.is_in_talk and not earlier.is_in_talk and not earlier.reply:
            turn.is_aside = True
            if len(set(turn.code)) == len(turn.code) == len(earlier.code):
                self._rivals[earlier] = turn
            return False
        return True

    def _evidence(self, line: Line, counts: Counts, words: Sequence[Token], turn: Turn) -> Evidence:
        if line.answer or (len(counts) > 1 and BARE[0] not in counts):
            return Evidence.EXPLICIT
        talk = talk_in(words)
        if is_scoring(words):
            return Evidence.PLAIN if line.speaker and talk_in(line.tokens) else Evidence.EXPLICIT
        if not line.speaker:
            return Evidence.PLAIN
        usual = self._scored.get(turn.speaker)
        is_by_usual = not usual or not usual.evidence or usual.scorer == line.speaker
        if "win" not in counts:
            is_plain = talk <= MAX_TALK and not (is_question(turn.line) and words[0].text == "nope")
        else:
            most_talk = MAX_TALK + 1 if any_means(words, "win") else 0
            is_plain = "!" in line.written or not (
                talk > most_talk or is_question(line) or acknowledges(line)
            )
        is_answer = is_by_usual and not (turn.is_interrupted and counts.keys() & WORDS)
        return Evidence.PLAIN if is_plain and is_answer else Evidence.WEAK

    def _score_again(
        self, line: Line, counts: Counts, words: Sequence[Token], turn: Turn, *, is_named: bool = False
    ) -> None:
        """The second half of a score, better evidence, a correction, the score once more, or talk."""
        held, evidence = turn.counts or {}, self._evidence(line, counts, words, turn)
        said = [*takewhile(words[-1].__ne__, line.tokens)] if len(counts) > 1 else line.tokens
        is_talk = talk_in(said) > MAX_TALK and not is_named
        are_halves = len(held) == len(counts) == len(counts.keys() - held.keys()) == 1
        are_halves &= not (held.keys() | counts.keys()) & (WORDS | _UNLABELLED) and bool(
            turn.evidence and evidence
        )
        is_correction = corrects(line) and evidence > Evidence.WEAK and not counts.keys() & {"lone", "win"}
        is_correction &= not (are_halves and any(token.text == "and" for token in line.tokens))
        is_fresh = turn in self._found.turns[-1:] and not is_talk
        is_better = evidence > turn.evidence and (is_fresh or turn.evidence is Evidence.WEAK)
        is_pair = tuple(counts) == BARE and len(line.tokens) == 2
        is_score = is_pair or (is_scoring(words) and not (is_talk and len(counts) == 1))
        is_echo = counts.items() <= held.items() and (line.speaker or not is_pair)
        if line.answer == "part" or (
            are_halves and not (line.answer or is_correction or is_talk or is_named)
        ):
            turn.counts = {**held, **counts}
        elif line.answer or (is_better and (line.speaker or turn.reply is not turn.line)):
            self.score(line, counts, words, turn)
        elif is_correction and counts != held:
            if not is_talk and (len(counts) >= len(held) or "nothing" in counts):
                self._correct(line, counts, turn)
            elif "*" in line.written and counts.keys() <= held.keys():
                self._correct(line, {**held, **counts}, turn)
            else:
                self._ask(line, counts, turn)
        elif is_score and not (is_echo or "win" in held or is_question(line)):
            if line.speaker and line.speaker == turn.scorer != turn.speaker:
                self._ask(line, counts, turn)
            else:
                self._found.gaps.append(no_guess(line.number))

    def _ask(self, line: Line, counts: Counts, turn: Turn) -> None:
        is_part = len(counts) == 1 and not (counts.keys() | (turn.counts or {}).keys()) & WORDS
        self._found.questions.append(question_of_correction(line.number, turn.code, is_part=is_part))

    def _correct(self, line: Line, counts: Counts, turn: Turn) -> None:
        turn.counts, turn.evidence = counts, Evidence.EXPLICIT
        note = Message("Line {line} corrects the score of {guess}.", line=line.number, guess=turn.code)
        self._found.notes.append((line.number, note))


def _is_claim(turn: Turn, reply: Sequence[Token]) -> bool:
    """Whether "the answer is 3760" is a guess, which the reply confirms."""
    is_told = any_means(turn.line.tokens, "my", "was") and not turn.is_aside
    return not is_told and (turn.is_aside or any_means(reply, "win"))


def _put_last(turns: dict[str | None, Turn], turn: Turn) -> None:
    turns.pop(turn.speaker, None)
    turns[turn.speaker] = turn
    if len(turns) > _MAX_SPEAKERS:
        del turns[next(iter(turns))]
