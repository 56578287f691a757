"""Reading a game as people write it. Whatever had to be assumed is said, and nothing is guessed silently."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from bullcow.core.errors import Refusal
from bullcow.core.message import Message, sentences, with_commas
from bullcow.core.notation.names import NOTATIONS
from bullcow.core.rules import LENGTHS, Rules
from bullcow.core.scoring import Clue, Vocabulary
from bullcow.core.text import plain, quote
from bullcow.records.reader.asking import doubts_of, gap_of
from bullcow.records.reader.choices import COMMAND_OPTIONS, Choices
from bullcow.records.reader.doubts import Doubt, Gap, UnplacedGap, UnreadableLine
from bullcow.records.reader.lines.json_games import WrittenGame, games_in_json
from bullcow.records.reader.lines.line import MAX_ROWS, Line, read_lines, too_many_rows
from bullcow.records.reader.lines.table import turned_upright
from bullcow.records.reader.lines.text import lines_of
from bullcow.records.reader.readings.notes import notes_on_boards, notes_on_one_count, question_between
from bullcow.records.reader.readings.ranking import Reading, labels_of, rank_readings
from bullcow.records.reader.readings.rule_sets import assumed_rules, require_legal, widest_rules
from bullcow.records.reader.turns.leftovers import MAX_NOTES
from bullcow.records.reader.turns.sheet import Sheet, read_sheet, require_few_boards

_MAX_GAPS = 50
_CLEAR_LEAD = 3  # One slip fewer could be chance, so a reading must lead by more, in the units of `fit`.


@dataclass(frozen=True, slots=True)
class Record:
    """One board of a written game."""

    rules: Rules
    clues: tuple[Clue, ...]
    secret: str | None  # None unless the text states the secret
    notes: tuple[str, ...]
    player: str | None = None  # who made its guesses, if the text says


class Options(NamedTuple):
    """What the player has said about the text."""

    name: str | None = None
    digits: int | None = None
    notation: str | None = None
    choices: Choices = COMMAND_OPTIONS
    reading: int | None = None  # which reading to take, from 0; with None, a tie is refused
    symbols: int | None = None
    answers: Mapping[int, str] = {}  # the value chosen for each line that was in doubt
    asks: bool = False  # whether doubts and gaps are returned; otherwise the first is refused


class Written(NamedTuple):
    records: list[Record]
    vocabulary: Vocabulary  # the vocabulary that the text uses
    readings: int  # how many readings the text allows
    question: str | None  # what to ask, if another reading is about as likely
    doubts: list[Doubt]
    gaps: list[Gap]


def read_record(
    data: bytes | str, name: str | None = None, digits: int | None = None, notation: str | None = None
) -> Record:
    """The first board. `name`, `digits` and `notation` settle what the text leaves open."""
    return read_records(data, name, digits, notation)[0]


def read_records(
    data: bytes | str, name: str | None = None, digits: int | None = None, notation: str | None = None
) -> list[Record]:
    """Every board, in the order in which they begin."""
    records = read_written(data, Options(name, digits, notation)).records
    return [replace(record, notes=tuple(map(str, record.notes))) for record in records]


def read_written(data: bytes | str, options: Options) -> Written:
    if options.notation is not None and options.notation not in NOTATIONS:
        raise Refusal(
            "unknown_notation",
            Message(
                "There is no notation called {name}. Choose from {names}.",
                name=quote(str(options.notation)),
                names=with_commas(NOTATIONS),
            ),
        )
    lines = lines_of(data)
    games = games_in_json(lines) or [WrittenGame(turned_upright(lines))]
    require_few_boards(len(games))
    if len(games) > 1 and sum(len(game.lines) for game in games) > MAX_ROWS:
        raise too_many_rows()
    parts = [_read_game(game, options) for game in games]
    whole = parts[0]
    for part in parts[1:]:
        before = len(whole.records)
        whole.doubts.extend(replace(each, board=before + (each.board or 0)) for each in part.doubts)
        whole.gaps.extend(replace(g, board=None if g.board is None else before + g.board) for g in part.gaps)
        whole.records.extend(part.records)
    return whole


def _read_game(game: WrittenGame, options: Options) -> Written:
    """A row that the rules or the notation cannot take becomes a gap, and the rest are read again."""
    lines = read_lines(game.lines, options.answers, is_signed=options.notation == "plus-minus")
    sheet = read_sheet(lines, options.digits, options.choices)
    gaps = sheet.found.gaps
    while True:
        gaps.sort(key=lambda gap: gap.line)
        if gaps and (not options.asks or len(gaps) > _MAX_GAPS):
            cause: Message = gaps[0].why
            raise Refusal(gaps[0].code, cause)
        if not sheet.rows:
            return Written([], "bulls-cows", 1, None, [], [gap_of(gap, sheet, None) for gap in gaps])
        try:
            return _read_sheet(sheet, game, options)
        except UnreadableLine as error:
            gaps.append(gap := error.gap)
            for turns in sheet.rows, sheet.secrets:
                turns[:] = [each for each in turns if (each.line.number, each.code) != (gap.line, gap.guess)]


def _in_doubt(doubt: Doubt) -> Refusal:
    cause = Message("Line {line}, {text}, could change the verdict.", line=doubt.line, text=quote(doubt.text))
    return Refusal("doubtful_line", sentences(cause, doubt.question, Message("Reword it, or take it out.")))


def _read_sheet(sheet: Sheet, game: WrittenGame, options: Options) -> Written:
    choices, notation = options.choices, options.notation
    name = options.name or game.rules or _name_in_title(game.lines)
    symbols = options.symbols if options.name or options.symbols is not None else game.symbols
    gives_order_alone = name is None and symbols is None and _gives_order_alone(sheet)
    rules = _widest_rules(
        "deranged" if gives_order_alone else name, symbols, sheet, is_named=name is not None
    )
    readings = rank_readings(sheet, rules, notation)
    reading, question = _choose(readings, options)
    require_few_boards(len(reading.boards))
    doubts = doubts_of(sheet, reading)
    if doubts and not options.asks:
        raise _in_doubt(doubts[0])

    notes = [text for _, text in sorted(sheet.found.notes, key=lambda note: note[0])[:MAX_NOTES]]
    if name is None:
        if gives_order_alone:
            assumption = Message("Assumed deranged rules, since the rows give Order alone.")
        else:
            rules, assumption = assumed_rules(rules, reading.played)
        notes.append(sentences(assumption, choices.choose_other_rules()))
    if (
        (pair := reading.meaning.pair)
        and not notation
        and any(each.clues != reading.clues for each in readings)
    ):
        taken = Message("The pairs of numbers were read as {notation}.", notation=choices.notation_name(pair))
        notes.append(sentences(taken, choices.correct_notation()))
    notes += notes_on_boards(reading, sheet)
    notes += notes_on_one_count(reading, sheet, rules, is_named=notation is not None)

    records = [
        Record(
            rules, tuple(clues), secret, tuple(notes), board.player or (game.player and plain(game.player))
        )
        for board, (clues, secret) in zip(reading.boards, reading.played, strict=True)
    ]
    gaps = [gap_of(gap, sheet, reading) for gap in sheet.found.gaps]
    return Written(records, reading.vocabulary, len(readings), question, doubts, gaps)


def _choose(readings: list[Reading], options: Options) -> tuple[Reading, Message | None]:
    """The reading to take, and a question if one that scores some row otherwise is about as likely."""
    best, chosen = readings[0], readings[(options.reading or 0) % len(readings)]
    rival = next((each for each in readings if each.clues != best.clues), None)
    if not rival or rival.cost - best.cost >= _CLEAR_LEAD:
        return chosen, None
    question, advice = question_between(best, rival, options.choices)
    if options.reading is None:
        raise Refusal("ambiguous", sentences(question, advice))
    return chosen, question


def _widest_rules(name: str | None, symbols: int | None, sheet: Sheet, *, is_named: bool) -> Rules:
    def where(line: Line) -> Message:
        return Message("Line {line}", line=line.number)

    turns = [*sheet.rows, *sheet.secrets]
    rules = widest_rules(
        name, sheet.length, symbols, (turn.code for turn in turns), where(sheet.rows[0].line)
    )
    for turn in turns:
        try:
            require_legal(rules, turn.code, partial(where, turn.line), is_named=is_named)
        except Refusal as refusal:
            cause = sentences(refusal.translatable)
            gap = UnplacedGap(turn.line.number, cause, turn.code, turn.counts, refusal.code)
            raise UnreadableLine(gap) from None
    return rules


def _name_in_title(lines: Sequence[str]) -> str | None:
    """The rule set that the first line names before a colon, as bullcow's own output does."""
    title, colon, _ = lines[0].casefold().partition(":")
    return title if colon and title in LENGTHS else None


def _gives_order_alone(sheet: Sheet) -> bool:
    labels = labels_of(sheet) - {"win", "nothing"}
    if len(labels) != 1 or not labels <= {"placed", "lone", "right", "o"} or not 2 <= sheet.length <= 10:
        return False
    alphabet = set(Rules("deranged", sheet.length).alphabet)
    return all(set(row.code) == alphabet for row in sheet.rows)
