"""The computer guesses a person's number. Nothing is stored: the clues are the whole game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bullcow.coach.paper.slips import Audit, audit
from bullcow.core.errors import InvalidCode, Refusal, RepeatedGuess
from bullcow.core.message import Message, PluralMessage, all_of, any_of, sentences
from bullcow.core.rules import Rules, all_rules, rules_word
from bullcow.core.scoring import Clue, Score, require_possible, score_codes
from bullcow.solver import best_guess, candidates
from bullcow.solver.filtering import Contradiction, parsed

MAX_ROWS = 50


@dataclass(frozen=True, slots=True)
class Slip:
    """A wrong score. Each front end words it, in the player's vocabulary."""

    row: int
    secret: str
    right: Score


@dataclass(frozen=True, slots=True)
class OtherRules:
    """Rules that the player may have had in mind, and under which the rows can be kept."""

    rules: Rules
    text: str


@dataclass(frozen=True, slots=True)
class Disagreement:
    """Scores that contradict each other."""

    row: int  # the first row after which no code fits
    text: str
    suspects: tuple[int, ...]
    other_rules: OtherRules | None


@dataclass(frozen=True, slots=True)
class SolveState:
    """The state of the game. Exactly one of `guess`, `won_at` and `contradiction` is set."""

    remaining: int
    guess: str | None = None
    won_at: int | None = None  # The win need not be the last row, since any score can be changed.
    contradiction: Disagreement | None = None
    cannot_win: str | None = None  # why `guess` cannot be the secret, and why it is asked anyway
    slips: tuple[Slip, ...] = ()  # Slips are listed only if the secret is known, even where the scores agree.


def standing(
    rules: Rules, clues: Sequence[Clue], secret: str | None = None, own_guess: str | None = None
) -> SolveState:
    """The game's state. An illegal guess or score raises a `Refusal`, but a contradiction does not.

    The `secret` serves to show slips, and never to choose a guess. `own_guess` replaces the computer's.
    """
    if len(clues) > MAX_ROWS:
        raise Refusal(
            "too_many_rows",
            PluralMessage(
                "A game can have at most {count} row.", "A game can have at most {count} rows.", MAX_ROWS
            ),
        )
    for clue in clues:
        require_possible(rules, clue.score)
    clues = parsed(rules, clues)
    secret_rules = rules
    if secret is not None:
        secret_rules = _rules_allowing(secret, rules, clues)
        secret = secret_rules.parse(secret)
    remaining = len(candidates(rules, clues))
    if not remaining:
        return _contradicted(rules, clues, secret, secret_rules)
    state = SolveState(remaining, slips=_slips(clues, secret))
    if wins := [row for row, clue in enumerate(clues, 1) if clue.score.bulls == rules.digits]:
        return replace(state, won_at=wins[0])
    guess = best_guess(rules, clues) if own_guess is None else _new_guess(rules, clues, own_guess)
    return replace(state, guess=guess, cannot_win=_cannot_win(clues, guess, is_own=own_guess is not None))


def _new_guess(rules: Rules, clues: Sequence[Clue], text: str) -> str:
    guess = rules.parse(text)
    for row, clue in enumerate(clues, 1):
        if clue.guess == guess:
            raise RepeatedGuess(guess, row)
    return guess


def _cannot_win(clues: Sequence[Clue], guess: str, *, is_own: bool) -> Message | None:
    broken = _slips(clues, guess)  # the rows that would be wrong if the guess were the secret
    if not broken:
        return None
    return sentences(
        Message("{guess} cannot win: it does not fit row {row}.", guess=guess, row=broken[0].row),
        Message("You can score it anyway.")
        if is_own
        else Message("I ask it anyway, because its score helps me find your number sooner."),
    )


def _slips(clues: Sequence[Clue], secret: str | None) -> tuple[Slip, ...]:
    if secret is None:
        return ()
    scored = ((row, clue.score, score_codes(secret, clue.guess)) for row, clue in enumerate(clues, 1))
    return tuple(Slip(row, secret, right) for row, given, right in scored if given != right)


def _contradicted(rules: Rules, clues: Sequence[Clue], secret: str | None, secret_rules: Rules) -> SolveState:
    found = audit(rules, clues, secret if secret_rules == rules else None)
    row, secret = found.contradiction_at or 0, secret or found.secret
    slips = _slips(clues, secret)
    if secret is None:
        text = sentences(Contradiction(row).translatable, _where_to_look(found))
        clash = Disagreement(row, text, found.suspects, _rules_that_fit(rules, clues))
    else:
        offer = None if secret_rules == rules else _offer_for(secret, rules, secret_rules)
        right = Message("Every score is right for the secret {secret}.", secret=secret)
        suspects = tuple(slip.row for slip in slips)
        clash = Disagreement(row, Contradiction(row).translatable if slips else right, suspects, offer)
    return SolveState(0, contradiction=clash, slips=slips)


def _where_to_look(found: Audit) -> Message:
    if found.slips == 1:
        return Message("One slip would explain it, in row {rows}.", rows=any_of(found.suspects))
    return PluralMessage(
        "It takes {count} slip to explain it, among rows {rows}.",
        "It takes {count} slips to explain it, among rows {rows}.",
        found.slips,
        rows=all_of(found.suspects),
    )


def _wider_rules(rules: Rules, clues: Sequence[Clue]) -> list[Rules]:
    """The rule sets with more codes of this length that allow every guess so far, the nearest first."""
    # Repeats would explain nearly any slip away, so they are never offered.
    others = (
        each for each in all_rules() if (each.digits, each.symbols, each.repeats) == (rules.digits, 10, False)
    )
    if rules.symbols < 10 or rules.repeats:
        return []
    wider = (
        other
        for other in others
        if other.count > rules.count and all(_allows(other, clue.guess) for clue in clues)
    )
    return sorted(wider, key=lambda other: (other.count, other.name))


def _allows(rules: Rules, code: str) -> bool:
    try:
        rules.parse(code)
    except InvalidCode:
        return False
    return True


def _rules_allowing(secret: str, rules: Rules, clues: Sequence[Clue]) -> Rules:
    """The nearest rules that allow `secret`; if none does, `rules`, whose refusal says why."""
    return next((each for each in (rules, *_wider_rules(rules, clues)) if _allows(each, secret)), rules)


def _rules_that_fit(rules: Rules, clues: Sequence[Clue]) -> OtherRules | None:
    other = next((each for each in _wider_rules(rules, clues) if len(candidates(each, clues))), None)
    if other is None:
        return None
    question = (
        Message("Or does your number start with 0?")
        if other.alphabet == rules.alphabet
        else Message("Or does your number have a 0 in it?")
    )
    answer = Message("Then the scores do agree, under {rules} rules.", rules=rules_word(other.name))
    return OtherRules(other, sentences(question, answer))


def _offer_for(secret: str, rules: Rules, other: Rules) -> OtherRules:
    text = Message(
        "{secret} is not allowed under {rules} rules, but it is under {other} rules.",
        secret=secret,
        rules=rules_word(rules.name),
        other=rules_word(other.name),
    )
    return OtherRules(other, text)
