"""Whether a guess could be the secret. This loads no NumPy, so strict play can ask before every guess."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullcow.core.message import Message, PluralMessage, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, Score, broken_rows, score_codes


@dataclass(frozen=True, slots=True)
class BrokenRow:
    """If the guess were the secret, `row` would have scored `would`."""

    row: int
    would: Score
    text: str  # It says "right" and "in place", which fit both vocabularies.


def check_guess(rules: Rules, clues: Sequence[Clue], text: str) -> BrokenRow | None:
    """The first row that rules the guess out as the secret, if one does."""
    guess = rules.parse(text)
    if not (row := next(broken_rows(clues, guess), 0)):
        return None
    clue = clues[row - 1]
    would = score_codes(guess, clue.guess)
    slots = {"guess": guess, "row": row, "other": clue.guess}
    if would.digits != clue.score.digits:
        why = PluralMessage(
            "If the number were {guess}, row {row} ({other}) would have {count} right digit, "
            "but it has {has}.",
            "If the number were {guess}, row {row} ({other}) would have {count} right digits, "
            "but it has {has}.",
            would.digits,
            has=clue.score.digits,
            **slots,
        )
    else:
        why = PluralMessage(
            "If the number were {guess}, row {row} ({other}) would have {count} digit in place, "
            "but it has {has}.",
            "If the number were {guess}, row {row} ({other}) would have {count} digits in place, "
            "but it has {has}.",
            would.bulls,
            has=clue.score.bulls,
            **slots,
        )
    return BrokenRow(row, would, why)


def strict_refusal(broken: BrokenRow) -> Message:
    return sentences(Message("Strict play: that contradicts row {row}.", row=broken.row), broken.text)
