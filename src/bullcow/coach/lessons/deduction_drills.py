"""Drills in which the player marks what follows from a few rows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from bullcow.coach.lessons.drill import Drill, Question, answer
from bullcow.coach.logic.claims import ABSENCES, PLACEMENTS, PRESENCES, Claim, claims_in, deny
from bullcow.coach.logic.constraints import Topic
from bullcow.coach.logic.deduction import Derivation
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.steps import Step, steps_toward, words_in
from bullcow.coach.wording.explanations import Line, Mark
from bullcow.coach.wording.statements import PLACES, in_order
from bullcow.core.drawing import draw
from bullcow.core.message import ContextMessage, Message
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, order_is_enough, score_codes
from bullcow.solver.codes import unpack

_QUESTIONS = 3
_CANNOT_TELL = ContextMessage("answer in a drill", "Can’t tell yet")
_DIGIT_TASK = Message("What do the rows tell you about each of these digits?")


@dataclass(frozen=True, slots=True)
class Recipe:
    rules: Rules
    guesses: Callable[[Rules, Random], list[str]]
    techniques: set[str]  # The argument for at least one answer uses one of these.
    topics: set[Topic]  # The arguments speak only of these, so that they need no later lesson.
    max_words: int

    def allows(self, derivation: Derivation) -> bool:
        topics = {inference.constraint.topic for inference in derivation.inferences}
        return (
            bool(topics)
            and topics <= self.topics
            and (not derivation.supposes or "suppose" in self.techniques)
        )


def any_guesses(count: int) -> Callable[[Rules, Random], list[str]]:
    return lambda rules, rng: [draw(rules, rng) for _ in range(count)]


def sharing_no_digit(rules: Rules, rng: Random) -> list[str]:
    """Two guesses that share no digit, and sometimes a third that holds the digits which they lack."""
    digits, length = rng.sample(rules.alphabet, len(rules.alphabet)), rules.digits
    first, second, rest = digits[:length], digits[length : 2 * length], digits[2 * length :]
    third = rng.sample(rest + rng.sample(first + second, length - len(rest)), length)
    return ["".join(guess) for guess in (first, second, third)[: rng.choice([2, 3])]]


def nearly_the_same(rules: Rules, rng: Random) -> list[str]:
    first = draw(rules, rng)
    second, unused = list(first), [digit for digit in rules.alphabet if digit not in first]
    count = rng.choice([1, 1, 2])
    for place, digit in zip(rng.sample(range(rules.digits), count), rng.sample(unused, count), strict=True):
        second[place] = digit
    return [first, "".join(second)]


def make_drill(recipe: Recipe, rng: Random) -> Drill:
    while True:
        evidence = Evidence(recipe.rules, draw_clues(recipe.rules, recipe.guesses, rng))
        if drill := _drill_on(recipe, evidence, rng):
            return drill


def draw_clues(rules: Rules, draw_guesses: Callable[[Rules, Random], list[str]], rng: Random) -> list[Clue]:
    while True:
        secret, guesses = draw(rules, rng), draw_guesses(rules, rng)
        if secret in guesses or len(set(guesses)) < len(guesses):
            continue
        if all(guess[0] in rules.first_digits for guess in guesses):
            return [Clue(guess, score_codes(secret, guess)) for guess in guesses]


def as_lines(steps: Sequence[Step]) -> Iterator[Line]:
    for step in steps:
        if len(steps) > 1:
            yield Line(Message("Step {number}", number=step.number), is_heading=True)
        yield from step.argument


def _drill_on(recipe: Recipe, evidence: Evidence, rng: Random) -> Drill | None:
    kinds = PLACEMENTS if order_is_enough(recipe.rules) else PRESENCES | ABSENCES
    arguments = {}
    forced = claims_in(evidence.forced & kinds)
    for claim in rng.sample(forced, len(forced)):
        steps = steps_toward(evidence, claim.bit, recipe.allows)
        if steps and words_in(steps) <= recipe.max_words:
            arguments[claim] = steps
    taught = [claim for claim, steps in arguments.items() if recipe.techniques & {s.technique for s in steps}]
    if not taught:
        return None
    certain = list(dict.fromkeys([*taught, *arguments]))[: rng.choice([2, 2, _QUESTIONS])]
    return ask_about(evidence, {claim: arguments[claim] for claim in certain}, rng)


def ask_about(evidence: Evidence, arguments: dict[Claim, list[Step]], rng: Random) -> Drill:
    """A question on each claim. Questions that the rows leave open fill the drill up."""
    codes = [unpack(code, evidence.rules.digits) for code in evidence.candidates]
    rng.shuffle(codes)
    ask = _about_places if order_is_enough(evidence.rules) else _about_digits
    return ask(evidence, {claim: tuple(as_lines(steps)) for claim, steps in arguments.items()}, codes, rng)


def _about_digits(
    evidence: Evidence, certain: dict[Claim, tuple[Line, ...]], codes: list[str], rng: Random
) -> Drill:
    labels = ContextMessage("answer in a drill", "In"), ContextMessage("answer in a drill", "Out")
    questions = {}
    for claim, why in certain.items():
        rights = claim.kind == "present", claim.kind == "absent", False
        answers = (
            answer(label, right, why) for label, right in zip((*labels, _CANNOT_TELL), rights, strict=True)
        )
        questions[claim.digit] = Question(claim.digit, tuple(answers))
    decided = evidence.forced | deny(evidence.forced)
    undecided = [each for each in evidence.rules.alphabet if not decided & Claim("present", each).bit]
    # A digit that no row holds is the hardest to be sure about, so it is asked last.
    rng.shuffle(undecided)
    undecided.sort(key=lambda digit: all(digit not in clue.guess for clue in evidence.clues))
    for digit in undecided[: _QUESTIONS - len(questions)]:
        marks = (Mark(digit, None),)
        has, lacks = (next(code for code in codes if (digit in code) == wanted) for wanted in (True, False))
        may_be_in = Line(
            Message("The {digit} may be in: {code} fits every row.", digit=digit, code=has), (), marks
        )
        may_be_out = Line(
            Message("The {digit} may be out: {code} fits every row.", digit=digit, code=lacks), (), marks
        )
        questions[digit] = Question(
            digit,
            (
                answer(labels[0], False, [may_be_out]),
                answer(labels[1], False, [may_be_in]),
                answer(_CANNOT_TELL, True, [may_be_in, may_be_out]),
            ),
        )
    return Drill.of(
        evidence.rules, evidence.clues, _DIGIT_TASK, map(questions.__getitem__, in_order(questions))
    )


def _about_places(
    evidence: Evidence, certain: dict[Claim, tuple[Line, ...]], codes: list[str], rng: Random
) -> Drill:
    rules, questions = evidence.rules, {}

    def subject(position: int) -> Message:
        return Message("The {place} place", place=PLACES[position])

    def may_be(position: int, code: str) -> Line:
        digit = code[position - 1]
        text = Message("It may be the {digit}: {code} fits every row.", digit=digit, code=code)
        return Line(text, (), (Mark(digit, position),))

    for claim, why in certain.items():
        answers = [answer(digit, digit == claim.digit, why) for digit in rules.alphabet]
        questions[claim.position or 0] = (*answers, answer(_CANNOT_TELL, False, why))
    undecided = [
        place for place in range(1, rules.digits + 1) if len({code[place - 1] for code in codes}) > 1
    ]
    for place in rng.sample(undecided, min(len(undecided), _QUESTIONS - len(questions))):
        examples = list({code[place - 1]: code for code in codes}.values())
        answers = [
            answer(digit, False, [may_be(place, next(code for code in examples if code[place - 1] != digit))])
            for digit in rules.alphabet
        ]
        questions[place] = (
            *answers,
            answer(_CANNOT_TELL, True, [may_be(place, code) for code in examples[:2]]),
        )
    task = Message("Which digit stands in each of these places?")
    return Drill.of(
        rules, evidence.clues, task, (Question(subject(p), questions[p]) for p in sorted(questions))
    )
