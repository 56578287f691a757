"""What is left once the scores are paired: copies of a table, words in doubt, and codes without a score."""

from collections import defaultdict
from itertools import islice

from bullcow.core.message import Message, PluralMessage, sentences
from bullcow.core.notation.tokenizer import any_means
from bullcow.core.text import quote
from bullcow.records.reader.choices import Choices
from bullcow.records.reader.doubts import UnplacedGap, question_of_reply, unclear_score
from bullcow.records.reader.turns.answers import MAX_TALK
from bullcow.records.reader.turns.context_words import is_question, talk_in
from bullcow.records.reader.turns.turn import Evidence, Turn, Turns

MAX_NOTES = 20


def settle_leftovers(found: Turns, length: int, chosen: int | None, choices: Choices) -> None:
    """Each code that is not a sound row becomes a secret, a gap or a note."""
    copies = _copies(found.rows)
    found.turns = [turn for turn in found.turns if turn not in copies]
    rows = found.rows
    first = min((row.line.number for row in rows), default=0)
    ends = {row.game: row.line.number for row in rows}
    last_rows = {(row.game, row.speaker): row for row in rows}
    scored = {(row.game, row.speaker, row.code) for row in rows}
    for turn in found.turns:
        line, has_length = turn.line.number, len(turn.code) == length
        last_row = last_rows.get((turn.game, turn.speaker))
        if turn.counts and not has_length and (turn.evidence or not turn.is_in_talk):
            found.gaps.append(_wrong_length(turn, length, chosen, choices))
        elif turn.counts:
            if has_length and _is_word_in_doubt(turn, is_last=turn is last_row) and turn.reply:
                found.questions.append(question_of_reply(turn.reply.number, turn.code, *turn.counts))
        elif has_length and not turn.is_aside and _is_secret(turn, last_row):
            found.secrets.append(turn)
        elif turn.is_reply_unclear and turn.reply and not (turn.is_aside or turn.was_rejected):
            if turn.reply.answer != "talk":
                found.gaps.append(unclear_score(turn.reply.number, turn.reply.quoted, turn.code))
        elif (turn.game, turn.speaker, turn.code) in scored:
            continue  # It is a prompt or a quotation, and has its score elsewhere.
        elif _needs_score(turn, length, first <= line <= ends.get(turn.game, 0), line < first):
            cause = Message(
                "Line {line}: {text} looks like a guess, but it has no score that can be read.",
                line=line,
                text=turn.line.quoted,
            )
            found.gaps.append(UnplacedGap(line, cause, turn.code))
        elif len(found.notes) < MAX_NOTES or has_length:
            found.left_out += [turn] * (has_length and not (turn.is_aside or turn.was_rejected))
            found.notes.append((line, _why_left_out(turn)))


def _copies(rows: list[Turn]) -> set[Turn]:
    """The rows that only say the table again, from its first row to its latest."""
    tables = defaultdict[object, list[Turn]](list)
    for row in sorted(rows, key=lambda row: (row.reply or row.line).number):
        tables[row.scorer, row.column].append(row)
    copies = set[Turn]()
    for table in tables.values():
        kept = table[:1]
        for index, row in enumerate(islice(table, 1, None), 1):
            if row.code == kept[0].code and row not in copies and _repeats(kept, table, index):
                copies.update(table[index : index + len(kept)])
            if row in copies:
                continue
            if table[index - 1] in copies:
                row.game, row.paragraph, row.mention = kept[-1].game, kept[-1].paragraph, kept[-1].mention
            kept.append(row)
    return copies


def _repeats(kept: list[Turn], table: list[Turn], start: int) -> bool:
    """Whether the rows from `start` are set off, and are those of `kept` again."""
    row = table[start]
    is_set_off = row.line.number > table[start - 1].line.number + 1 or row.row == 1
    # One row alone may be a guess that is played twice, or that both players open with.
    is_others = None not in (row.mention, kept[0].mention) and row.mention != kept[0].mention
    if not is_set_off or (len(kept) == 1 and (is_others or row.reply is not row.line)):
        return False
    again = map(table.__getitem__, range(start, start + len(kept)))
    return start + len(kept) <= len(table) and all(
        (one.code, one.counts) == (other.code, other.counts) for one, other in zip(kept, again, strict=True)
    )


def _is_word_in_doubt(turn: Turn, *, is_last: bool) -> bool:
    """A player who goes on guessing has had their answer, and it was hardly a win."""
    if not (turn.counts and turn.reply and turn.reply.speaker) or turn.evidence is Evidence.EXPLICIT:
        return False
    if "win" in turn.counts:
        return turn.evidence is Evidence.WEAK or not (is_last or any_means(turn.reply.tokens, "win"))
    may_lack_answer = is_last or turn.is_in_talk or is_question(turn.line)
    return "nothing" in turn.counts and turn.evidence is Evidence.WEAK and may_lack_answer


def _is_secret(turn: Turn, last_row: Turn | None) -> bool:
    is_past_own_rows = not last_row or last_row.line.number < turn.line.number
    return turn.is_called_secret or (turn.is_asked_for and is_past_own_rows and not turn.is_reply_unclear)


def _why_left_out(turn: Turn) -> Message:
    line, code = turn.line.number, quote(turn.code)
    if turn.is_called_secret and turn.is_aside:
        return Message(
            "Line {line} only wonders about the secret, so {code} was not taken for it.", line=line, code=code
        )
    if turn.was_rejected:
        return Message(
            "Line {line}: {code} was not allowed at the time, and was left out.", line=line, code=code
        )
    return Message("Line {line}, {text}, has no score and was left out.", line=line, text=turn.line.quoted)


def _needs_score(turn: Turn, length: int, is_among_rows: bool, is_above_rows: bool) -> bool:
    """Above or below the rows, a code may be part of a title, or a turn that was not finished."""
    tokens = turn.line.tokens
    is_talk = turn.speaker and turn.is_in_talk and (not turn.reply or talk_in(tokens) > MAX_TALK)
    if turn.was_rejected or turn.is_aside or is_talk:
        return False
    starts_line = tokens[0].is_number or tokens[0].means("guess")
    digits = sum(len(token.text) for token in tokens if token.is_number)
    has_more = digits > len(turn.code) + 2 * bool(turn.row) and any(
        token.is_number and token.text != turn.code for token in tokens[1:]
    )
    if not len(turn.code) == len(set(turn.code)) == length:
        return starts_line and has_more and is_among_rows and not any(token.kinds for token in tokens)
    return is_among_rows or (starts_line and (has_more or is_above_rows))


def _wrong_length(turn: Turn, length: int, chosen: int | None, choices: Choices) -> UnplacedGap:
    line, guess = turn.line.number, quote(turn.code)
    if chosen is None:
        cause: Message = PluralMessage(
            "Line {line}: {guess} has {count} digit, but the others have {length}.",
            "Line {line}: {guess} has {count} digits, but the others have {length}.",
            len(turn.code),
            line=line,
            guess=guess,
            length=length,
        )
    else:
        cause = choices.length_differs(line, guess, len(turn.code), length)
    if len(turn.code) == length - 1:
        cause = sentences(cause, Message("A spreadsheet may have dropped a leading zero."))
    return UnplacedGap(line, cause, turn.code, turn.counts, "wrong_length")
