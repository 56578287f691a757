"""Reading a game as people write it. Whatever had to be assumed is said, and nothing is guessed silently."""

from collections import Counter
from dataclasses import dataclass

from bullcow.core.errors import InvalidCode, InvalidRules, Refusal
from bullcow.core.message import Message, PluralMessage, sentences
from bullcow.core.rules import Rules, rules_word
from bullcow.core.scoring import Clue, Score, order_is_enough, possible_scores
from bullcow.core.text import quote
from bullcow.records.reader.choices import COMMAND_OPTIONS, Choices
from bullcow.records.reader.counts import CountsDisagree, labelled_pair, score_from
from bullcow.records.reader.guesses import read_guesses
from bullcow.records.reader.labels import meaning_of_b
from bullcow.records.reader.rows import WrittenGame, WrittenRow, find_rows, unreadable
from bullcow.records.reader.text import lines_of


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    clues: tuple[Clue, ...]
    secret: str | None  # if the text states it
    notes: tuple[str, ...]


def read_record(
    data: bytes, name: str | None = None, digits: int | None = None, notation: str | None = None
) -> Record:
    """`name`, `digits` and `notation` settle what the text leaves open."""
    return read_written_game(data, name, digits, notation, COMMAND_OPTIONS)


def read_written_game(
    data: bytes, name: str | None, digits: int | None, notation: str | None, choices: Choices
) -> Record:
    """As `read_record`, with the advice in its notes and refusals worded by `choices`."""
    lines = lines_of(data)
    game = find_rows(lines, notation == "plus-minus")
    read_guesses(game.rows, digits, choices)
    length = _length(game, digits, choices)
    _check_unscored_lines(game, lines, length)
    if not game.rows:
        raise Refusal(
            "no_clues", Message('There is no guess with a score here. Write a row as "1234 1B 2C".')
        )
    _label_lone_numbers(game, notation)
    rules = _rules(game, name, length, choices)
    _label_pairs(game, rules, notation, choices)
    b = _meaning_of_b(game, notation, choices)
    clues = tuple(Clue(_code(rules, row.line, row.guess), _score(rules, row, b)) for row in game.rows)
    given = {b if kind == "b" else kind for row in game.rows for kind in row.counts} - {"nothing", "win"}
    if len(given) == 1 and not order_is_enough(rules):
        game.notes.append(_one_count_only(given.pop()))
    secret = _code(rules, *game.secret) if game.secret else None
    return Record(rules, clues, secret, tuple(game.notes))


def _one_count_only(kind: str) -> Message:
    return {
        "bulls": Message("The rows count only bulls, so the other count was taken as 0 throughout."),
        "cows": Message("The rows count only cows, so the other count was taken as 0 throughout."),
        "digits": Message("The rows count only digits, so the other count was taken as 0 throughout."),
    }[kind]


def _length(game: WrittenGame, digits: int | None, choices: Choices) -> int:
    lengths = Counter(len(row.guess) for row in game.rows)
    length = digits if digits is not None else lengths.most_common(1)[0][0] if lengths else 4
    row = next((row for row in game.rows if len(row.guess) != length), None)
    if row is None:
        return length
    if digits is None:
        cause: Message = PluralMessage(
            "Line {line}: {guess} has {count} digit, but the others have {length}.",
            "Line {line}: {guess} has {count} digits, but the others have {length}.",
            len(row.guess),
            line=row.line,
            guess=quote(row.guess),
            length=length,
        )
    else:
        cause = choices.length_differs(row.line, quote(row.guess), len(row.guess), length)
    if len(row.guess) == length - 1:
        cause = sentences(cause, Message("A spreadsheet may have dropped a leading zero."))
    raise Refusal("wrong_length", cause)


def _check_unscored_lines(game: WrittenGame, lines: list[str], length: int) -> None:
    """Refuse a line that looks like a guess without a score, or note that it was left out.

    Between the rows it is always refused. Above or below them it may be a title or an unfinished turn.
    """
    spans = [row.line for row in game.rows] or [0]
    first, last = min(spans), max(spans)
    for number, line in game.unscored:
        texts = [each.text for each in line.numbers]
        spaced = len(texts) >= max(3, length) and all(len(text) <= 2 for text in texts)
        if not (spaced or any(len(text) >= max(length - 1, min(length, 3)) for text in texts)):
            continue
        shown = quote(lines[number - 1].strip())
        starts_line = not line.numbers[0].after or line.numbers[0].after == "guess"
        has_more = (len(texts) > 1 or bool(line.words)) and (spaced or length in map(len, texts))
        if (
            first < number < last
            or (starts_line and (has_more or number < first))
            or (len(texts) > 2 and not first)
        ):
            raise unreadable(
                Message(
                    "Line {line}: {text} looks like a guess, but it has no score that can be read.",
                    line=number,
                    text=shown,
                )
            )
        game.notes.append(
            Message("Line {line}, {text}, has no score and was left out.", line=number, text=shown)
        )


def _label_lone_numbers(game: WrittenGame, notation: str | None) -> None:
    lone = [row for row in game.rows if len(row.bare) == 1]
    only_order = len(lone) == len(game.rows) and notation != "plus-minus" and _all_deranged(game)
    for row in lone:
        if only_order:
            row.counts = {"bulls": row.bare[0]}
        elif row.bare == (0,):
            row.counts = {"nothing": 0}
        else:
            raise unreadable(
                Message('Line {line}: one number is not a whole score. Write it as "1B 2C".', line=row.line)
            )
        row.bare = ()
    if only_order and lone:
        game.labels.add("order")
        game.notes.append(Message("The single number in each row was read as Order."))


def _all_deranged(game: WrittenGame) -> bool:
    length = len(game.rows[0].guess)
    return 1 < length <= 10 and all(
        set(row.guess) == set(Rules("deranged", length).alphabet) for row in game.rows
    )


def _rules(game: WrittenGame, name: str | None, length: int, choices: Choices) -> Rules:
    if name is None:
        name, assumption = _assumed_rules(game)
        game.notes.append(sentences(assumption, choices.choose_other_rules()))
    try:
        return Rules(name, length)
    except InvalidRules as refusal:
        cause = PluralMessage(
            "Line {line}: this guess has {count} digit.",
            "Line {line}: this guess has {count} digits.",
            length,
            line=game.rows[0].line,
        )
        raise Refusal(refusal.code, sentences(cause, refusal.message)) from None


def _assumed_rules(game: WrittenGame) -> tuple[str, Message]:
    """The name of the likeliest rules, and a note that says why."""
    names_order = game.labels & {"order", "position", "place"}
    if names_order and all(set(row.counts) <= {"bulls", "win"} for row in game.rows):
        return "deranged", Message("Assumed deranged rules, since the rows give Order alone.")
    if any(row.guess[0] == "0" for row in game.rows) or (game.secret and game.secret[1][0] == "0"):
        return "classic", Message("Assumed classic rules, since a number starts with 0.")
    return "conventional", Message("Assumed conventional rules (no 0 at the front).")


def _label_pairs(game: WrittenGame, rules: Rules, notation: str | None, choices: Choices) -> None:
    pairs = [row for row in game.rows if row.bare]
    if pairs and notation is None and any(row.bare != (0, 0) for row in pairs):
        possible = set(possible_scores(rules))
        impossible_as_cows = sum(Score(*row.bare) not in possible for row in pairs)
        impossible_as_order = sum(
            Score(row.bare[1], row.bare[0] - row.bare[1]) not in possible for row in pairs
        )
        # An impossible score may be a slip, so it decides only if the other reading has none.
        # But nobody writes an Order above Digits, even by mistake.
        order_above_digits = any(row.bare[1] > row.bare[0] for row in pairs)
        if impossible_as_cows and not impossible_as_order:
            notation = "digits-order"
        elif order_above_digits or (impossible_as_order and not impossible_as_cows):
            notation = "bulls-cows"
        else:
            cause = Message(
                "Line {line}: the two numbers may be bulls and cows, or Digits and Order.", line=pairs[0].line
            )
            raise Refusal(
                "ambiguous", sentences(cause, choices.choose_notation("bulls-cows", "digits-order"))
            )
        assumption = Message(
            "The pairs of numbers fit best as {notation}.", notation=choices.notation_name(notation)
        )
        game.notes.append(sentences(assumption, choices.correct_notation()))
    for row in pairs:
        row.counts = labelled_pair(row.bare, notation)


def _meaning_of_b(game: WrittenGame, notation: str | None, choices: Choices) -> str:
    meanings = meaning_of_b(game.labels)
    if len(meanings) == 1:
        return meanings.pop()
    if notation in ("a-b", "strikes-balls"):
        return "cows"
    if notation not in ("bulls-cows", "cows-bulls") and (rows := [r for r in game.rows if r.counts.get("b")]):
        cause = Message(
            "Line {line}: B may mean a bull, as in 1B 2C, or a cow, as in 1A 2B.", line=rows[0].line
        )
        raise Refusal("ambiguous", sentences(cause, choices.choose_notation("bulls-cows", "a-b")))
    return "bulls"


def _score(rules: Rules, row: WrittenRow, b: str) -> Score:
    try:
        return score_from(row.counts, rules, b)
    except CountsDisagree as error:
        causes = {
            "bulls": Message("Line {line}: this counts the bulls twice.", line=row.line),
            "cows": Message("Line {line}: this counts the cows twice.", line=row.line),
            "digits": Message("Line {line}: the bulls and cows do not add up to Digits.", line=row.line),
        }
        raise unreadable(causes[error.kind]) from None


def _code(rules: Rules, line: int, text: str) -> str:
    try:
        return rules.parse(text)
    except InvalidCode as refusal:
        cause = Message(
            "Line {line}: {code} does not fit {rules} rules.",
            line=line,
            code=quote(text),
            rules=rules_word(rules.name),
        )
        raise Refusal(refusal.code, sentences(cause, refusal.message)) from None
