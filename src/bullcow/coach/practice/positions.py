"""A round's positions. Each is a drill with one question, and its level is the size of its argument."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from bullcow.coach.habits import HABITS, Habit
from bullcow.coach.lessons.deduction_drills import (
    any_guesses,
    ask_about,
    draw_clues,
    nearly_the_same,
    sharing_no_digit,
)
from bullcow.coach.lessons.drill import Drill
from bullcow.coach.lessons.names import TITLES, LessonName
from bullcow.coach.logic.claims import ABSENCES, PLACEMENTS, PRESENCES, Claim, claims_in
from bullcow.coach.logic.deduction import Derivation
from bullcow.coach.logic.evidence import Evidence
from bullcow.coach.practice.choices import habit_choice, relabelled, slip_choice
from bullcow.coach.practice.schedule import Item
from bullcow.coach.steps import Step, steps_toward, words_in
from bullcow.core.message import Message
from bullcow.core.rules import Rules
from bullcow.records.practice import Moment
from bullcow.solver.filtering import Contradiction

# By level: the words of a deduction and the rows that it draws on; the digits and rows of a number to check.
_WORDS = (16, 28, 42, 58, 76, 96, 120, 150)
_ROWS = (2, 2, 3, 3, 3, 4, 4, 4)
_TO_CHECK = ((3, 1), (3, 2), (4, 2), (4, 3), (4, 4), (4, 5), (5, 5), (5, 6))
_SUPPOSING_LEVEL = 5
_TRIES = 10  # After this many arguments, the one that is nearest in size will do.
_CLAIMS: dict[Habit, int] = {
    "used_out_digit": ABSENCES,
    "left_out_digit": PRESENCES,
    "forgot_place": PLACEMENTS,
}


@dataclass(frozen=True, slots=True)
class Position:
    drill: Drill
    is_slip: bool  # whether it comes from one of the player's own games
    lesson: LessonName
    lesson_title: str


def positions_of(items: Sequence[Item], level: float, seed: str) -> list[Position]:
    """The same seed gives the same positions, so a round can be taken up again."""
    return [_position(item, level, Random(f"{seed}:{place}")) for place, item in enumerate(items)]


def try_again(moment: Moment) -> Drill:
    """The rows as they were. The player knows that their guess was wrong, so it is not offered."""
    return slip_choice(moment, Random(), offers_guess=False)


def _position(item: Item, level: float, rng: Random) -> Position:
    lesson = HABITS[item.habit].lesson
    # An imported slip may have rows that contradict each other.
    with suppress(Contradiction):
        if item.slip:
            drill = slip_choice(relabelled(item.slip, rng), rng, offers_guess=True)
            return Position(drill, True, lesson, TITLES[lesson])
    # At level 2.25, a quarter of the positions are of level 3.
    whole = int(level + rng.random())
    if item.habit in _CLAIMS and rng.random() < 0.7:
        return Position(_deduction(_CLAIMS[item.habit], whole, rng), False, lesson, TITLES[lesson])
    digits, rows = _TO_CHECK[whole - 1]
    rules = Rules("conventional", digits)
    drill = habit_choice(rules, draw_clues(rules, any_guesses(rows), rng), item.habit, rng)
    return Position(drill, False, "checking", TITLES["checking"])


def _deduction(claims: int, level: int, rng: Random) -> Drill:
    """A question about one of `claims`. Some are about other claims, lest the answer be always the same."""
    if claims == PLACEMENTS:
        # With fewer rows, no place would ever be settled.
        rules = Rules("deranged", 3 if level < 4 else 4)
        shapes = [any_guesses(2 if level < 4 else _ROWS[level - 1])]
    else:
        rules = Rules("conventional", 4)
        shapes = [
            any_guesses(_ROWS[level - 1]),
            *([nearly_the_same, sharing_no_digit] if 1 < level < 6 else []),
        ]
        claims = claims if rng.random() < 0.6 else claims ^ (PRESENCES | ABSENCES)

    def allows(derivation: Derivation) -> bool:
        return bool(derivation.inferences) and (level >= _SUPPOSING_LEVEL or not derivation.supposes)

    wanted = _WORDS[level - 1]
    found: list[tuple[int, Evidence, Claim, list[Step]]] = []  # Each starts with how far off its size is.
    while len(found) < _TRIES:
        evidence = Evidence(rules, draw_clues(rules, rng.choice(shapes), rng))
        if not (forced := claims_in(evidence.forced & claims)):
            continue
        claim = rng.choice(forced)
        if steps := steps_toward(evidence, claim.bit, allows):
            found.append((abs(words_in(steps) - wanted), evidence, claim, steps))
            if found[-1][0] <= wanted / 4:
                break
    _, evidence, claim, steps = min(found, key=lambda each: each[0])
    drill = ask_about(evidence, {claim: steps}, rng)
    # The last answer is "Can't tell yet".
    settled = [each for each in drill.questions if not each.answers[-1].right]
    unsettled = [each for each in drill.questions if each.answers[-1].right]
    question = rng.choice(unsettled if unsettled and rng.random() < 0.2 else settled)
    task = Message("Which digit stands in this place?")
    if claims != PLACEMENTS:
        task = Message("What do the rows tell you about this digit?")
    return replace(drill, task=task, questions=(question,))
