"""Help during a game, for both front ends. It sees the clues, never the secret."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bullcow.coach import hints
from bullcow.coach.claims import Claim
from bullcow.coach.hints import Explanation
from bullcow.coach.notes import Objection, object_to_notes
from bullcow.coach.reasoning import Reasoning
from bullcow.core.errors import Refusal
from bullcow.core.match.view import Row
from bullcow.core.message import Message, PluralMessage, all_of, sentences
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue
from bullcow.solver.choosing import choose
from bullcow.solver.codes import unpack
from bullcow.solver.filtering import fitting_some

MAX_LISTED = 30  # candidates


@dataclass(frozen=True, slots=True)
class Advice:
    remaining: int
    guess: str
    can_win: bool
    text: str


@dataclass(frozen=True, slots=True)
class HintStep:
    """What one request for a hint shows."""

    kind: Literal["rows", "fact", "why", "guess"]
    rows: tuple[int, ...]  # to mark on the board
    text: str  # for "why", the fact again
    argument: tuple[str, ...] = ()
    claims: tuple[Claim, ...] = ()  # once the step is shown, pass these to `next_hint` as known


@dataclass(frozen=True, slots=True)
class Hint:
    steps: list[HintStep]  # in the order to show them; the last is always a good guess


@dataclass(frozen=True, slots=True)
class Survey:
    remaining: int
    candidates: list[str] | None  # None if there are too many to list
    chart: list[dict[str, int]]  # for each position, how many candidates have each digit there


@dataclass(frozen=True, slots=True)
class BrokenRow:
    """If the guess were the secret, `row` would have scored `would`."""

    row: int
    would: Row


def next_hint(rules: Rules, clues: Sequence[Clue], known: Sequence[Claim] = ()) -> Hint:
    explanation = hints.next_explanation(Reasoning(rules, clues), _checked(rules, known))
    advice = advise(rules, clues)
    if explanation is None:
        no_fact = Message("Nothing new is certain.") if clues else None
        return Hint([HintStep("guess", (), sentences(no_fact, advice.text))])
    rows = explanation.rows
    look = PluralMessage("Look at row {rows}.", "Look at rows {rows}.", len(rows), rows=all_of(rows))
    steps = [
        HintStep("rows", rows, look),
        HintStep("fact", rows, explanation.fact, claims=explanation.claims),
        HintStep("why", rows, explanation.fact, explanation.argument),
        HintStep("guess", (), advice.text),
    ]
    return Hint(steps)


def advise(rules: Rules, clues: Sequence[Clue]) -> Advice:
    codes = fitting_some(rules, clues)
    guess = choose(rules, clues, codes)
    can_win = hints.first_broken_row(clues, guess) is None
    if len(codes) == 1:
        text = Message("Only {guess} fits every row.", guess=guess)
    elif can_win:
        text = Message("A good guess is {guess}. It could be the number.", guess=guess)
    else:
        text = Message(
            "A good guess is {guess}. It is a probe: it cannot win, but it tells the candidates apart best.",
            guess=guess,
        )
    return Advice(len(codes), guess, can_win, text)


def all_explanations(rules: Rules, clues: Sequence[Clue]) -> list[Explanation]:
    reasoning, explanations = Reasoning(rules, clues), list[Explanation]()
    while explanation := hints.next_explanation(
        reasoning, [claim for each in explanations for claim in each.claims]
    ):
        explanations.append(explanation)
    return explanations


def survey(rules: Rules, clues: Sequence[Clue]) -> Survey:
    codes = fitting_some(rules, clues)
    few = [unpack(code, rules.digits) for code in codes] if len(codes) <= MAX_LISTED else None
    return Survey(len(codes), few, hints.chart(rules, codes))


def check_guess(rules: Rules, clues: Sequence[Clue], text: str) -> BrokenRow | None:
    """The first row that rules the guess out as the secret, if one does."""
    if not (found := hints.first_broken_row(clues, rules.parse(text))):
        return None
    row, would = found
    return BrokenRow(row, Row.of(Clue(clues[row - 1].guess, would)))


def check_notes(rules: Rules, clues: Sequence[Clue], notes: Sequence[Claim]) -> list[Objection]:
    return object_to_notes(Reasoning(rules, clues), _checked(rules, notes))


def _checked(rules: Rules, claims: Sequence[Claim]) -> Sequence[Claim]:
    for claim in claims:
        places = range(1, rules.digits + 1) if claim.kind in ("at", "not_at") else [None]
        if claim.digit not in set(rules.alphabet) or claim.position not in places:
            raise Refusal(
                "bad_note", Message("A note names a digit or a position that this game does not have.")
            )
    return claims
