"""Every drill's answers against brute force."""

import re
from collections import Counter
from random import Random

import pytest

from bullcow import Refusal, score
from bullcow.coach.lessons.course import lesson, new_drill
from bullcow.coach.lessons.names import TITLES, lesson_named
from bullcow.coach.wording.statements import PLACES
from bullcow.solver import candidates


def drills(name):
    for seed in range(6):
        drill = new_drill(name, Random(seed))
        assert drill.questions
        for question in drill.questions:
            (right,) = (answer for answer in question.answers if answer.right)
            assert all(answer.why for answer in question.answers)
            codes = list(candidates(drill.rules, [row.clue for row in drill.clues]))
            yield drill, question, right, codes


def told(lines):
    return " ".join(line.text for line in lines)


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("out", "right digit"),
        ("counting", "From step"),
        ("groups", "share no digit"),
        ("comparing", "swaps"),
        ("suppose", "Suppose"),
    ],
)
def test_a_digit_is_in_or_out_only_if_it_is_so_in_every_number_left(name, phrase):
    assert phrase in told(lesson(name).example)
    taught = {}
    for drill, question, right, codes in drills(name):
        holds = {question.subject in code for code in codes}
        assert right.label == ("Can’t tell yet" if len(holds) > 1 else "In" if True in holds else "Out")
        taught[drill] = taught.get(drill) or phrase in told(right.why)
    assert all(taught.values())


def test_a_place_has_a_digit_only_if_it_does_in_every_number_left():
    positions = {f"The {word} place": position for position, word in PLACES.items()}
    for _, question, right, codes in drills("derangements"):
        there = {code[positions[question.subject] - 1] for code in codes}
        assert right.label == ("Can’t tell yet" if len(there) > 1 else there.pop())


def test_scoring_adds_up_to_the_score():
    for seed in range(20):
        drill = new_drill("scores", Random(seed))
        marks = Counter(a.label for question in drill.questions for a in question.answers if a.right)
        got = score(drill.task.split()[3].strip(","), "".join(each.subject for each in drill.questions))
        assert (marks["In place"], marks["Wrong place"]) == (got.bulls, got.cows)


def test_a_number_could_be_the_one_only_if_it_fits():
    for _, question, right, codes in drills("checking"):
        assert (right.label == "Could be") == (question.subject in codes)


def test_a_built_number_is_the_only_one_with_the_digits_to_believe():
    assert "dead end" in told(lesson("choosing").example)
    built = {}
    for drill, _, right, codes in drills("choosing"):
        row, *believed = re.findall(r"\d", drill.task)
        in_row = set(drill.clues[int(row) - 1].guess)
        (number,) = (code for code in codes if set(code) & in_row == set(believed))
        built[drill, number] = built.get((drill, number), "") + right.label
    assert all(number == labels for (_, number), labels in built.items())


def test_a_lesson_is_found_by_name_or_number():
    assert [lesson_named(str(number)) for number in range(1, 10)] == list(map(lesson_named, TITLES))
    with pytest.raises(Refusal, match="from 1 to 9"):
        lesson_named("10")
