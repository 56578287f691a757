"""Each lesson's idea, its worked example, and how its drills are made."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from bullcow.coach.lessons import guess_drills
from bullcow.coach.lessons.deduction_drills import (
    Recipe,
    any_guesses,
    as_lines,
    make_drill,
    nearly_the_same,
    sharing_no_digit,
)
from bullcow.coach.lessons.drill import Drill
from bullcow.coach.lessons.names import TITLES, LessonName
from bullcow.coach.logic.claims import Claim, bits_of
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.method.account import account
from bullcow.coach.method.building import build
from bullcow.coach.steps import steps_toward
from bullcow.coach.wording.explanations import Line
from bullcow.core.match.view import Row
from bullcow.core.message import Message
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, score_codes

_FOUR, _THREE, _DERANGED = Rules("conventional", 4), Rules("conventional", 3), Rules("deranged", 4)


@dataclass(frozen=True, slots=True)
class Lesson:
    name: LessonName
    title: str
    idea: tuple[str, ...]  # paragraphs
    rules: Rules
    clues: tuple[Row, ...]  # the example's rows
    example: tuple[Line, ...]


_RECIPES: dict[LessonName, Recipe] = {
    "out": Recipe(_FOUR, any_guesses(2), {"nothing_right", "everything_right"}, {"digits"}, 30),
    "counting": Recipe(_FOUR, any_guesses(3), {"row_count"}, {"digits"}, 75),
    "groups": Recipe(_FOUR, sharing_no_digit, {"group", "across_rows"}, {"digits", "left_out"}, 95),
    "comparing": Recipe(_FOUR, nearly_the_same, {"one_digit_differs", "across_rows"}, {"more_digits"}, 60),
    "derangements": Recipe(
        _DERANGED, any_guesses(3), {"only_digit", "only_place"}, {"bulls", "place", "digit"}, 100
    ),
    "suppose": Recipe(_THREE, any_guesses(3), {"suppose"}, {"digits", "bulls"}, 65),
}


def new_drill(name: LessonName, rng: Random | None = None) -> Drill:
    rng = rng or Random()
    match name:
        case "scores":
            return guess_drills.scoring_drill(_FOUR, rng)
        case "checking":
            return guess_drills.checking_drill(_THREE, rng)
        case "choosing":
            return guess_drills.choosing_drill(_FOUR, rng)
        case _:
            return make_drill(_RECIPES[name], rng)


def lesson(name: LessonName) -> Lesson:
    def made(rules: Rules, clues: list[Clue], example: Iterable[Line]) -> Lesson:
        reminder = Message("Remember: a row’s right digits are its bulls and its cows together.")
        idea = (
            (*_IDEAS[name], reminder)
            if name in ("out", "counting", "groups", "comparing", "suppose")
            else _IDEAS[name]
        )
        return Lesson(name, TITLES[name], idea, rules, tuple(map(Row.of, clues)), tuple(example))

    def argued(rules: Rules, clues: list[Clue], *facts: Claim) -> Lesson:
        return made(rules, clues, as_lines(steps_toward(Evidence(rules, clues), bits_of(facts))))

    def absent(digits: str) -> list[Claim]:
        return [Claim("absent", digit) for digit in digits]

    match name:
        case "scores":
            opening = Line(Message("Say the secret is {secret}.", secret="2758"))
            total = Line(Message("That makes 2 right digits, 1 of them in place: 1 bull and 1 cow."), (1,))
            return made(
                _FOUR, _scored("2758", "1786"), [opening, *guess_drills.how_it_scores("2758", "1786"), total]
            )
        case "out":
            clues = _scored("2758", "1346", "8572")
            return argued(_FOUR, clues, *absent("1346"), *(Claim("present", digit) for digit in "2578"))
        case "checking":
            clues = _scored("275", "123", "456")
            tried = (guess_drills.how_it_fits(_THREE, clues, number) for number in ("257", "275"))
            return made(_THREE, clues, (line for lines in tried for line in lines))
        case "counting":
            return argued(_FOUR, _scored("2758", "1346", "1327", "2790"), *absent("90"))
        case "groups":
            return argued(_FOUR, _scored("3569", "1234", "5678", "9012"), *absent("12"))
        case "comparing":
            return argued(_FOUR, _scored("2758", "1234", "1274"), Claim("present", "7"), *absent("3"))
        case "derangements":
            clues = _scored("1324", "3412", "2143", "4132")
            return argued(_DERANGED, clues, Claim("at", "1", 1), Claim("at", "2", 3))
        case "suppose":
            return argued(_THREE, _scored("158", "215", "569", "682"), *absent("6"))
        case "choosing":
            clues = _scored("5136", "1234", "5678", "2918")
            return made(_FOUR, clues, account(clues, build(_FOUR, clues)))


def _scored(secret: str, *played: str) -> list[Clue]:
    return [Clue(guess, score_codes(secret, guess)) for guess in played]


_IDEAS: dict[LessonName, tuple[str, ...]] = {
    "scores": (
        Message(
            "A digit of your guess is right if it is in the secret number. "
            "A right digit is in place if it also stands in the same place there."
        ),
        Message(
            "A bull is a digit in place, and a cow is a right digit in a wrong place. "
            "So bulls and cows together are all the right digits. "
            "Scores can also be shown as Digits (how many are right) and Order (how many are in place)."
        ),
    ),
    "out": (
        Message(
            "Each guess with its score is a row. A digit is in if it is in the secret number, "
            "and out if it is not."
        ),
        Message(
            "A row with no right digit is good news: all its digits are out. If all its digits are right, "
            "they are all in, and every other digit is out. "
            "Any other score does not say which digits it means."
        ),
    ),
    "checking": (
        Message(
            "Before you send a guess, pretend that it is the secret, and score each earlier row against it. "
            "If even one score comes out differently, it cannot be the number."
        ),
    ),
    "counting": (
        Message(
            "A row’s count is exact. Once you have found all its right digits, its other digits are out. "
            "And if only just enough of its digits can still be in, they are all in."
        ),
        Message(
            "Often the rows do not settle a digit either way. Then the right answer is “Can’t tell yet”."
        ),
    ),
    "groups": (
        Message(
            "Often you know how many digits of a group are in, before you know which. "
            "If two rows share no digit, add up their right digits. "
            "The number’s other digits are in neither row."
        ),
        Message(
            "If a later row holds the whole group, take the group’s count away from the row’s. "
            "What is left is a new group, which you can use in the same way."
        ),
    ),
    "comparing": (
        Message(
            "When two rows have nearly the same digits, only the swapped ones can change the count. "
            "So look at what changed, and at what the count did."
        ),
        Message(
            "If one digit was swapped and the count rose, the new digit is in and the old one is out. "
            "If the count stayed the same, both are in or both are out."
        ),
    ),
    "derangements": (
        Message(
            "In the deranged game you know the digits, here 1 to 4, and look only for their order. "
            "A guess with no digit in place is a derangement. It crosses out one digit for every place."
        ),
        Message("Then look for a place with only one digit left, or a digit with only one place left."),
    ),
    "suppose": (
        Message(
            "When nothing follows at once, try an idea out: suppose that a digit is in, or that it is out. "
            "Follow what that would mean, row by row. "
            "If a row becomes impossible, your idea was wrong, so the opposite is true."
        ),
        Message(
            "Try a digit that is in several rows, both ways. "
            "If you find a number that fits with it and one that fits without it, you can’t tell yet."
        ),
    ),
    "choosing": (
        Message(
            "Any number that fits every row is a good guess, nearly as good as a computer’s. "
            "You need no list of numbers: build one, starting from the digits that you know are in or out."
        ),
        Message(
            "First choose the digits. Take the row with the most right digits, or the newest of several. "
            "Believe just that many of its digits, and leave out the rest. "
            "Count those that you believe already, then go from the left, past any that you have left out. "
            "Do the same with the other rows, but a row that leaves no choice always comes first. "
            "If you are still short of digits, fill up with ones that no row rules out."
        ),
        Message(
            "A row leaves no choice if it already has as many as its score says, or if it needs all the "
            "digits that it has left. Where digits may repeat, believe each copy by itself."
        ),
        Message(
            "Then find their order in the same way, starting from the row with the most digits in place. "
            "In each row, keep just as many of your digits in place as its score says. "
            "Put every other digit where no row has had it."
        ),
        Message(
            "Keep checking the rows. If one gets too many or too few, that is a dead end: "
            "go back to your last choice, and take the next. If none is left there, go back one more."
        ),
        Message(
            "Running out of digits, or out of places for one, is a dead end too. "
            "A row with nothing in place forbids all its places."
        ),
    ),
}
