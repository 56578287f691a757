"""Drills about one guess: scoring it, checking it against the rows, and choosing it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from bullcow.coach.guess_check import check_guess
from bullcow.coach.lessons.drill import Drill, Question, answer
from bullcow.coach.wording.explanations import Line, Mark
from bullcow.coach.wording.statements import PLACES
from bullcow.core.drawing import draw
from bullcow.core.message import ContextMessage, Message, PluralMessage, all_of
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, broken_rows, score_codes
from bullcow.solver.filtering import candidates

_NUMBERS_LEFT = range(4, 7)  # A player can score this many numbers in their head.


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
    """One guess of three tells the numbers left apart better than the others."""
    while True:
        clues = _clues(rules, rng, 3)
        if len(found := candidates(rules, clues)) not in _NUMBERS_LEFT:
            continue
        left = list(found)
        guesses = {*rng.sample(left, 2), draw(rules, rng)}
        worst = {guess: max(_groups(left, guess).values()) for guess in sorted(guesses)}
        best = min(worst.values())
        if len(worst) == 3 and list(worst.values()).count(best) == 1 and best <= 2:
            break
    answers = (answer(guess, most == best, how_it_splits(left, guess)) for guess, most in worst.items())
    task = Message(
        "Only {numbers} are left. Which guess leaves the fewest of them, even if you are unlucky?",
        numbers=all_of(left),
    )
    return Drill.of(rules, clues, task, [Question(Message("Your guess"), tuple(answers))])


def how_it_splits(left: Sequence[str], guess: str) -> list[Line]:
    groups = _groups(left, guess)
    lines = [
        PluralMessage(
            "Against {numbers}, it would have {count} right digit, {bulls} in place.",
            "Against {numbers}, it would have {count} right digits, {bulls} in place.",
            digits,
            numbers=all_of(code for code in left if _counts(code, guess) == (digits, bulls)),
            bulls=bulls,
        )
        for digits, bulls in groups
    ]
    outcome = Message("Every score is different, so after {guess} only 1 number is left.", guess=guess)
    if (most := max(groups.values())) > 1:
        outcome = Message(
            "Numbers with the same score cannot be told apart, "
            "so after {guess} as many as {most} may be left.",
            guess=guess,
            most=most,
        )
    return list(map(Line, [Message("Try the guess {guess}.", guess=guess), *lines, outcome]))


def _counts(secret: str, guess: str) -> tuple[int, int]:
    got = score_codes(secret, guess)
    return got.digits, got.bulls


def _groups(left: Sequence[str], guess: str) -> Counter[tuple[int, int]]:
    return Counter(_counts(code, guess) for code in left)


def _clues(rules: Rules, rng: Random, count: int) -> list[Clue]:
    secret, guesses = draw(rules, rng), dict[str, None]()
    while len(guesses) < count:
        if (guess := draw(rules, rng)) != secret and score_codes(secret, guess).digits:
            guesses[guess] = None
    return [Clue(guess, score_codes(secret, guess)) for guess in guesses]
