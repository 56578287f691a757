"""Positions that ask which of three numbers could be the secret. A slip comes back as one of these."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, islice
from random import Random

from bullcow.coach.habits import Habit
from bullcow.coach.lessons.drill import Drill, Question, answer
from bullcow.coach.lessons.guess_drills import how_it_fits
from bullcow.coach.reviews.oversights import oversight
from bullcow.coach.wording.explanations import Line
from bullcow.core.message import Message
from bullcow.core.rules import Rules
from bullcow.core.scoring import Clue, broken_rows
from bullcow.records.practice import Moment
from bullcow.solver.codes import unpack
from bullcow.solver.filtering import fitting_some

_TRIES = 6  # how many wrong numbers are judged, in search of one that shows the habit


def relabelled(moment: Moment, rng: Random) -> Moment:
    """The same position with other digits, in other places.

    Where a number cannot start with zero, the zero and the first place stay, so the same argument holds.
    """
    rules = moment.rules
    digits = dict(
        zip(rules.first_digits, rng.sample(rules.first_digits, len(rules.first_digits)), strict=True)
    )
    fixed = int(rules.first_digits != rules.alphabet)
    places = [*range(fixed), *rng.sample(range(fixed, rules.digits), rules.digits - fixed)]

    def moved(code: str) -> str:
        return "".join(digits.get(code[place], code[place]) for place in places)

    clues = tuple(Clue(moved(clue.guess), clue.score) for clue in moment.clues)
    return Moment(rules, clues, moved(moment.guess))


def slip_choice(moment: Moment, rng: Random, *, offers_guess: bool) -> Drill:
    """The wrong numbers break a row that the slip broke. The slip itself is one, if it `offers_guess`."""
    rules, clues, guess = moment
    broken = set(broken_rows(clues, guess))

    def wrong_near(code: str, taken: Sequence[str]) -> str | None:
        near = (each for each in _near_misses(rules, clues, code, rng) if each not in (guess, *taken))
        return min(near, key=lambda each: broken.isdisjoint(broken_rows(clues, each)), default=None)

    return _choice(rules, clues, wrong_near, rng, guess if offers_guess else None, guess)


def habit_choice(rules: Rules, clues: Sequence[Clue], habit: Habit, rng: Random) -> Drill:
    """The wrong numbers are those that a player with the habit might play, where the rows allow it."""

    def wrong_near(code: str, taken: Sequence[str]) -> str | None:
        near = [each for each in _near_misses(rules, clues, code, rng) if each not in taken]
        # A digit that is out, or one that is in, shows only in a number with other digits.
        near.sort(key=lambda each: (set(each) == set(code)) != (habit == "forgot_place"))
        showing = (each for each in islice(near, _TRIES) if oversight(rules, clues, each)[0] == habit)
        return next(showing, near[0] if near else None)

    return _choice(rules, clues, wrong_near, rng)


def _choice(
    rules: Rules,
    clues: Sequence[Clue],
    wrong_near: Callable[[str, Sequence[str]], str | None],
    rng: Random,
    first: str | None = None,
    spare: str | None = None,
) -> Drill:
    """The smallest games have too few numbers for three answers. Then `spare` makes sure of two."""
    codes = fitting_some(rules, clues)
    fitting = unpack(codes[rng.randrange(len(codes))], rules.digits)
    wrong = [each for each in [first or wrong_near(fitting, []) or spare] if each]
    # If both were always changed from the right number, it would be the one that is most like the others.
    if second := wrong_near(rng.choice([fitting, *wrong, *wrong]), wrong):
        wrong.append(second)
    fits = Line(Message("{code} fits every row.", code=fitting))
    why_not = {code: how_it_fits(rules, clues, code)[0] for code in sorted(wrong)}
    answers = [answer(code, False, [line, fits]) for code, line in why_not.items()]
    answers.append(answer(fitting, True, [fits, *why_not.values()]))
    answers.sort(key=lambda each: each.label)
    return Drill.of(
        rules, clues, Message("Which of these could be the number?"), [Question("", tuple(answers))]
    )


def _near_misses(rules: Rules, clues: Sequence[Clue], code: str, rng: Random) -> list[str]:
    """Legal numbers that differ from `code` by one change, and do not fit. The hardest to see come first."""
    played = {clue.guess for clue in clues}
    legal: Iterable[str] = (
        each
        for each in dict.fromkeys(_changes(rules, code))
        if each[0] in rules.first_digits and (rules.repeats or len(set(each)) == len(each))
    )
    broken = {each: len(list(broken_rows(clues, each))) for each in legal if each not in played}
    misses = [each for each, rows in broken.items() if rows]
    return sorted(rng.sample(misses, len(misses)), key=broken.__getitem__)


def _changes(rules: Rules, code: str) -> Iterator[str]:
    for place in range(rules.digits):
        for digit in rules.alphabet:
            yield code[:place] + digit + code[place + 1 :]
    for one, other in combinations(range(rules.digits), 2):
        yield code[:one] + code[other] + code[one + 1 : other] + code[one] + code[other + 1 :]
