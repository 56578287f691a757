"""What to ask where two readings are as likely, and what to say of the one that is taken."""

from collections.abc import Iterator

from bullcow.core.errors import Refusal
from bullcow.core.message import Message, PluralMessage, sentences
from bullcow.core.notation.counts import BARE
from bullcow.core.rules import Rules
from bullcow.core.scoring import order_is_enough
from bullcow.records.reader.choices import Choices
from bullcow.records.reader.readings.fit import misfit
from bullcow.records.reader.readings.ranking import Reading
from bullcow.records.reader.turns.leftovers import MAX_NOTES
from bullcow.records.reader.turns.sheet import Sheet


def question_between(one: Reading, other: Reading, choices: Choices) -> tuple[Message, Message]:
    """What is in doubt, and how to settle it."""
    line = next(row.line.number for row, clue in one.clues.items() if clue != other.clues[row])
    if one.meaning.pair and other.meaning.pair and one.meaning.pair != other.meaning.pair:
        notations = sorted((one.meaning.pair, other.meaning.pair))
        cause = Message("Line {line}: the two numbers may be bulls and cows, or Digits and Order.", line=line)
        if "cows-bulls" in notations:
            cause = Message("Line {line}: it is not clear which number counts the bulls.", line=line)
        return cause, choices.choose_notation(*notations)
    if one.meaning.kinds.get("b") != other.meaning.kinds.get("b"):
        cause = Message("Line {line}: B may mean a bull, as in 1B 2C, or a cow, as in 1A 2B.", line=line)
        return cause, choices.choose_notation("bulls-cows", "a-b")
    if one.meaning.kinds.get("right") != other.meaning.kinds.get("right"):
        cause = Message("Line {line}: “right” may count the digits in place, or all right digits.", line=line)
        return cause, choices.choose_notation("bulls-cows", "digits-order")
    cause = Message("Line {line}: it is not clear which mark is a bull.", line=line)
    return cause, Message('Write the scores as in "1B 2C".')


def notes_on_boards(reading: Reading, sheet: Sheet) -> Iterator[Message]:
    if (count := len(reading.boards)) > 1:
        yield PluralMessage(
            "The text was read as {count} board.", "The text was read as {count} boards.", count
        )
    placed = {board.secret.code for board in reading.boards if board.secret}
    for secret in [each for each in sheet.secrets if each.code not in placed][:MAX_NOTES]:
        yield Message(
            "Line {line}: {code} is not the number that these guesses look for, so it was left out.",
            line=secret.line.number,
            code=secret.code,
        )


def notes_on_one_count(reading: Reading, sheet: Sheet, rules: Rules, *, is_named: bool) -> Iterator[Message]:
    """People leave zeros out. But a whole column, or the word "right" alone, is a count that is missing."""
    counts = (each for row in sheet.rows for each in (row.counts or {}).items())
    used = {label for label, count in counts if count or label != "lone"} - {"win", "nothing"}
    kinds = {reading.meaning.kinds[label] for label in used}
    if len(kinds) != 1 or kinds == {"outs"} or used & set(BARE) or order_is_enough(rules):
        return
    is_column = len(sheet.found.heading) == 1 or used & {"right", "digits", "placed"}
    needs_both = any(clue.score.digits and clue.score.bulls < rules.digits for clue in reading.clues.values())
    if (
        needs_both
        and not is_named
        and (is_column or ((kinds == {"bulls"} or sheet.found.heading) and misfit(rules, reading.played)))
    ):
        cause = Message(
            "Line {line}: the rows give one count, and the game needs two: bulls and cows.",
            line=sheet.rows[0].line.number,
        )
        raise Refusal("one_count", sentences(cause, Message('If the other is always 0, write it: "1B 0C".')))
    yield Message("The rows give one count, so the other was taken as 0 throughout.")
