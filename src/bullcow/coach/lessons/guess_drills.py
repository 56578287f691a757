"""Drills about one guess: scoring it, checking it against the rows, and choosing it."""

from collections.abc import Sequence
from random import Random

from bullcow.coach.guess_check import check_guess
from bullcow.coach.lessons.drill import Drill, Question, answer
from bullcow.coach.logic.claims import at
from bullcow.coach.method.account import account
from bullcow.coach.method.building import build
from bullcow.coach.wording.explanations import Line, Mark
from bullcow.coach.wording.statements import PLACES, in_order, state
from bullcow.core.drawing import draw
from bullcow.core.message import ContextMessage, Message, PluralMessage, all_of
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, broken_rows, score_codes
from bullcow.solver.filtering import candidates


def scoring_drill(rules: Rules, rng: Random) -> Drill:
    secret = guess = draw(rules, rng)
    while not 2 <= score_codes(secret, guess).digits < rules.digits:
        guess = draw(rules, rng)
    labels = (
        ContextMessage("answer in a drill", "In place"),
        ContextMessage("answer in a drill", "Wrong place"),
        ContextMessage("answer in a drill", "Out"),
    )
    questions = []
    for digit, why in zip(guess, how_it_scores(secret, guess), strict=True):
        right = 2 if digit not in secret else int(secret.index(digit) != guess.index(digit))
        answers = (answer(label, index == right, [why]) for index, label in enumerate(labels))
        questions.append(Question(digit, tuple(answers)))
    task = Message(
        "The secret is {secret}, and the guess is {guess}. How does each digit of the guess do?",
        secret=secret,
        guess=guess,
    )
    return Drill.of(rules, [], task, questions)


def how_it_scores(secret: str, guess: str) -> list[Line]:
    lines = []
    for position, digit in enumerate(guess, 1):
        slots = {"digit": digit, "secret": secret, "guess": guess, "place": PLACES[position]}
        if digit not in secret:
            text = Message("There is no {digit} in {secret}, so it is out.", **slots)
        elif secret[position - 1] == digit:
            text = Message(
                "The {digit} is {place} in both {guess} and {secret}. It is in place: a bull.", **slots
            )
        else:
            text = Message(
                "The {digit} is {place} in {guess}, but {other} in {secret}. It is in a wrong place: a cow.",
                other=PLACES[secret.index(digit) + 1],
                **slots,
            )
        lines.append(Line(text, (), (Mark(digit, None),)))
    return lines


def checking_drill(rules: Rules, rng: Random) -> Drill:
    clues = _clues(rules, rng, 2)
    numbers = {rng.choice(list(candidates(rules, clues)))}
    while len(numbers) < 3:
        # Each number fits at least one row, so that the player must check both.
        numbers.add(rng.choice(list(candidates(rules, [rng.choice(clues)]))))
    questions = []
    for number in sorted(numbers):
        fits, why = not any(broken_rows(clues, number)), how_it_fits(rules, clues, number)
        yes, no = (
            ContextMessage("answer in a drill", "Could be"),
            ContextMessage("answer in a drill", "Cannot be"),
        )
        questions.append(Question(number, (answer(yes, fits, why), answer(no, not fits, why))))
    return Drill.of(rules, clues, Message("Could each of these be the number?"), questions)


def how_it_fits(rules: Rules, clues: Sequence[Clue], number: str) -> list[Line]:
    marks = tuple(Mark(digit, None) for digit in number)
    if broken := check_guess(rules, clues, number):
        return [
            Line(broken.text, (broken.row,), marks),
            Line(Message("So it cannot be {code}.", code=number)),
        ]
    lines = [
        Line(
            PluralMessage(
                "If the number were {guess}, row {row} ({other}) would have {count} right digit, "
                "{bulls} in place. It does.",
                "If the number were {guess}, row {row} ({other}) would have {count} right digits, "
                "{bulls} in place. It does.",
                clue.score.digits,
                guess=number,
                row=row,
                other=clue.guess,
                bulls=clue.score.bulls,
            ),
            (row,),
            marks,
        )
        for row, clue in enumerate(clues, 1)
    ]
    return [*lines, Line(Message("So it could be {code}.", code=number))]


def choosing_drill(rules: Rules, rng: Random) -> Drill:
    """The first choice is given, so that one number is right and each of its digits can be judged."""
    while True:
        clues = _clues(rules, rng, 3)
        attempt = build(rules, clues)
        if attempt.moves or not (number := attempt.number):
            continue
        choice = attempt.options[-1].moves[0]
        in_row, believed = clues[choice.row - 1].guess, {digit for digit, _ in choice.items}
        alike = [code for code in candidates(rules, clues) if set(code) & set(in_row) == believed]
        if len(alike) == 1 and attempt.options[-1].dead_ends <= 1:
            break
    why = account(clues, attempt.options[-1])
    digits = in_order(set(rules.alphabet) - set(in_row) | believed)
    questions = []
    for position, right in enumerate(number, 1):
        # The whole account would give the later answers away.
        praise = why if position == rules.digits else [Line(state(at(position, right)))]
        answers = (answer(each, each == right, praise if each == right else why) for each in digits)
        questions.append(Question(Message("The {place} place", place=PLACES[position]), tuple(answers)))
    task = Message(
        "In row {row}, believe {digits}, and leave out the rest. Then only one number fits. Build it.",
        row=choice.row,
        digits=all_of(in_order(believed)),
    )
    return Drill.of(rules, clues, task, questions)


def _clues(rules: Rules, rng: Random, count: int) -> list[Clue]:
    secret, guesses = draw(rules, rng), dict[str, None]()
    while len(guesses) < count:
        if (guess := draw(rules, rng)) != secret and score_codes(secret, guess).digits:
            guesses[guess] = None
    return [Clue(guess, score_codes(secret, guess)) for guess in guesses]
