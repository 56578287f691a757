"""The habits behind slips. Their names are in JSON and are stored, so keep them. This loads no NumPy."""

from typing import Literal, NamedTuple

from bullcow.coach.lessons.names import LessonName
from bullcow.core.message import Message

Habit = Literal["used_out_digit", "left_out_digit", "forgot_place", "miscounted_row"]


class HabitHelp(NamedTuple):
    title: Message
    advice: Message
    lesson: LessonName


HABITS: dict[Habit, HabitHelp] = {
    "used_out_digit": HabitHelp(
        Message("Using a digit that is out"),
        Message("Cross out each digit as soon as you know that it is out, and keep it out of your guesses."),
        "out",
    ),
    "left_out_digit": HabitHelp(
        Message("Leaving out a digit that is in"),
        Message("Start each guess from the digits that you know are in."),
        "counting",
    ),
    "forgot_place": HabitHelp(
        Message("Forgetting a place"),
        Message("Keep a digit in its place once you know it, and out of the places that it cannot have."),
        "derangements",
    ),
    "miscounted_row": HabitHelp(
        Message("Miscounting a row"),
        Message("Before you send a guess, pretend that it is the secret, and check each row’s score."),
        "checking",
    ),
}
