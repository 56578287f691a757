"""The rules of a written game, where nobody names them."""

from collections.abc import Callable, Iterable, Sequence

from bullcow.core.errors import InvalidCode, InvalidRules, Refusal
from bullcow.core.message import Message, sentences
from bullcow.core.rules import ALL_DIGITS, LENGTHS, Rules, rules_word
from bullcow.core.text import quote
from bullcow.records.reader.readings.fit import Played, misfit

_MAX_CODES_TRIED = 2_000_000


def require_legal(rules: Rules, code: str, where: Callable[[], Message], *, is_named: bool) -> None:
    """`where` names the line or the row."""
    try:
        rules.parse(code)
    except InvalidCode as refusal:
        slots = {"where": where(), "code": quote(code)}
        cause = Message("{where}: {code} cannot be played.", **slots)
        if is_named:
            cause = Message(
                "{where}: {code} does not fit {rules} rules.", rules=rules_word(rules.name), **slots
            )
        raise Refusal(refusal.code, sentences(cause, refusal.translatable)) from None


def widest_rules(
    name: str | None, length: int, symbols: int | None, codes: Iterable[str], where: Message
) -> Rules:
    """The named rules. With no name they are classic, or repeats if one of the codes repeats a digit."""
    repeats = length in LENGTHS["repeats"] and any(len(set(code)) < len(code) for code in codes)
    try:
        return Rules(
            name or ("repeats" if repeats else "classic"), length, 10 if symbols is None else symbols
        )
    except InvalidRules as refusal:
        cause = Message("{where}: the length of this guess is {length}.", where=where, length=length)
        raise Refusal(refusal.code, sentences(cause, refusal.translatable)) from None


def assumed_rules(widest: Rules, boards: Sequence[Played]) -> tuple[Rules, Message]:
    """Conventional rules, unless the boards show others, and a sentence that says what was assumed."""
    if widest.repeats:
        return widest, Message("Assumed that digits may repeat, since one does in a guess or the secret.")
    if widest.alphabet != ALL_DIGITS:
        return widest, Message("Assumed {rules} rules.", rules=rules_word(widest.name))
    codes = (code for clues, secret in boards for code in (*(clue.guess for clue in clues), secret or ""))
    if any(code.startswith("0") for code in codes):
        return widest, Message("Assumed classic rules, since a number starts with 0.")
    usual = Rules("conventional", widest.digits)
    tried = boards[: max(2, _MAX_CODES_TRIED // widest.count)]
    if any(misfit(usual, [board]) and not misfit(widest, [board]) for board in tried):
        return widest, Message(
            "Assumed classic rules, since the scores agree only if the secret starts with 0."
        )
    return usual, Message("Assumed conventional rules (no 0 at the front).")
