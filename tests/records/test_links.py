import json
import string
from dataclasses import asdict, replace
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullcow import Refusal, Rules
from bullcow.coach.lessons.names import TITLES
from bullcow.core.names import tidy_name
from bullcow.core.rules import all_rules, code_at, index_of
from bullcow.records.links import packing, text
from bullcow.records.links.content import (
    Attempt,
    DuelBoard,
    DuelMessage,
    LessonItem,
    NumberItem,
    PuzzleItem,
    Reply,
    Task,
    new_id,
)
from bullcow.records.links.text import find_links, read_link, write_link
from tests.support.refusals import code_of

FOUR = Rules.named()
FIXTURES = json.loads((Path(__file__).parents[1] / "fixtures/release-3/links.json").read_text("utf-8"))
SEVEN_GUESSES = ("1234", "5678", "9012", "3456", "7890", "1357", "2758")
CHALLENGE = DuelMessage("00000000a1", FOUR, "Ann", (DuelBoard("2758"),))
RESULT = DuelMessage(
    "00000000a1",
    FOUR,
    "Анастасия",
    (DuelBoard("2758", Attempt(SEVEN_GUESSES)),) * 2 + (DuelBoard("9876"),),
    rival="Константин",
    rival_id="00000000b2",
    round=20,
    wins=(9, 8),
)
HOMEWORK = Task(
    "homework",
    "00000000c3",
    (NumberItem(FOUR, "2758"),) * 3 + (PuzzleItem(FOUR, "2758", SEVEN_GUESSES[:6]),) * 7,
    "Class 7B, for Monday",
    "zh-CN",
    "bulls-cows",
)

ids = st.integers(0, 2**40 - 1).map("{:010x}".format)
names = st.text(max_size=20).map(tidy_name)
rule_sets = st.sampled_from(all_rules())


def codes(rules):
    return st.integers(0, rules.count - 1).map(lambda index: code_at(rules, index))


@st.composite
def attempts(draw, rules, secret, endings=("solved", "gave_up", "playing")):
    wrong = tuple(each for each in draw(st.lists(codes(rules), unique=True, max_size=20)) if each != secret)
    ending = draw(st.sampled_from(endings))
    return Attempt(wrong + (secret,) * (ending == "solved"), ending == "gave_up", draw(st.booleans()))


@st.composite
def items(draw):
    rules = draw(rule_sets)
    secret, rows = draw(codes(rules)), tuple(draw(st.lists(codes(rules), max_size=8)))
    lesson = LessonItem(draw(st.sampled_from(list(TITLES))))
    return draw(st.sampled_from([NumberItem(rules, secret), PuzzleItem(rules, secret, rows), lesson]))


tasks = st.builds(
    Task,
    st.just("homework"),
    ids,
    st.lists(items(), min_size=1, max_size=4).map(tuple),
    names,
    st.sampled_from(["", "es", "zh-TW"]),
    st.sampled_from([None, "bulls-cows", "digits-order"]),
)


@st.composite
def replies(draw):
    task = draw(tasks)
    made = tuple(
        Attempt(drills=draw(st.integers(0, 3)))
        if isinstance(item, LessonItem)
        else draw(attempts(item.rules, item.secret))
        for item in task.items
    )
    return Reply(task, draw(ids), draw(names), made)


@st.composite
def duels(draw):
    rules = draw(rule_sets)
    count, finished = draw(st.sampled_from([(1, 0), (2, 1), (2, 2), (3, 2)]))
    secrets = [draw(codes(rules)) for _ in range(count)]
    boards = tuple(
        DuelBoard(secret, draw(attempts(rules, secret, ("solved", "gave_up"))) if index < finished else None)
        for index, secret in enumerate(secrets)
    )
    duel = DuelMessage(draw(ids), rules, draw(names), boards)
    if count == 1:
        return duel
    wins = draw(st.tuples(st.integers(0, 300), st.integers(0, 300)))
    return replace(duel, rival=draw(names), rival_id=draw(ids), round=sum(wins) + 1, wins=wins)


contents = tasks | replies() | duels()


@given(contents, st.data())
def test_a_link_comes_back_whole_and_a_damaged_one_is_refused(content, data):
    link = write_link(content)
    assert read_link(f"https://any.example/where?x=1#{link}") == content
    at = data.draw(st.integers(len(text.PATH), len(link) - 1))
    other = data.draw(
        st.sampled_from(string.ascii_uppercase + string.digits + "_. é").filter(link[at].__ne__)
    )
    damaged = [link[:at], link[:at] + other + link[at + 1 :], link[:at] + link[at + 1 :], link + "A"]
    assert {code_of(read_link, each) for each in damaged} == {"damaged_link"}


@given(st.binary(max_size=60))
def test_a_forged_link_is_refused_or_is_a_possible_one(packed):
    body = bytes([text.VERSION]) + packed
    content = text._content_of(body)
    assert isinstance(content, Refusal) or read_link(write_link(content)) == content


@given(rule_sets, st.data())
def test_a_code_has_the_index_that_gives_it(rules, data):
    index = data.draw(st.integers(0, rules.count - 1))
    assert index_of(rules, code_at(rules, index)) == index


@pytest.mark.parametrize(
    "around",
    [
        "{}.",
        "({})",
        "[go]({})",
        "<{}>",
        "看{}吧",
        "{}\nThanks",
        "{}\r\n> Ann",
        '"{}";"x"',
        "*{}*",
        "{}%0A",
        "{} ok",
    ],
)
def test_what_stands_next_to_a_link_does_no_harm(around):
    assert list(find_links(around.format(f"https://a.example/#{write_link(RESULT)}"))) == [RESULT]


def test_a_link_survives_mail_programs():
    link = f"https://a.example/#{write_link(HOMEWORK)}"
    wrapped = "\r\n> ".join(link[start : start + 72] for start in range(0, len(link), 72))
    redirected = f"https://safe.example/?url={quote(link, safe='')}&data=05"
    pasted = f"{wrapped}\n> Thanks\n{redirected}\n{link.lower()}\n{link}\n{link[:-9]}\nbye"
    *whole, cut = find_links(pasted)
    assert whole == [HOMEWORK] * 4
    assert cut.code == "damaged_link"


def test_links_are_short_and_two_for_one_number_differ_throughout():
    assert len("#" + write_link(RESULT)) <= 200
    assert len(write_link(HOMEWORK)) <= 300
    assert len(write_link(Reply(HOMEWORK, new_id(), "Анастасия", (Attempt(SEVEN_GUESSES),) * 10))) <= 900
    one, other = (write_link(replace(CHALLENGE, id=id)) for id in ("00000000a1", "00000000a2"))
    assert sum(a == b for a, b in zip(one[6:], other[6:], strict=True)) < 6


@pytest.mark.parametrize(
    "content",
    [
        replace(CHALLENGE, starter="x" * 41),
        replace(RESULT, wins=(20, 0)),
        replace(RESULT, boards=(DuelBoard("2758", Attempt(("2758", "1234"))), DuelBoard("9876"))),
        replace(RESULT, boards=(DuelBoard("2758", Attempt(("1234",))), DuelBoard("9876"))),
        replace(HOMEWORK, items=HOMEWORK.items * 4),
        replace(HOMEWORK, kind="number"),
    ],
)
def test_a_link_to_what_cannot_happen_is_refused(content):
    assert code_of(read_link, write_link(content)) == "damaged_link"


def test_a_link_from_a_newer_release_says_so(monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(packing, "LESSONS", (*packing.LESSONS, "new"))
        new_lesson = write_link(replace(HOMEWORK, items=(LessonItem("new"),)))
        newer.setattr(text, "VERSION", 2)
        new_version = write_link(CHALLENGE)
    assert code_of(read_link, new_lesson) == code_of(read_link, new_version) == "newer_link"
    assert code_of(read_link, "hello") == "no_link"


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda fixture: fixture["name"])
def test_released_links_open(fixture):
    assert json.loads(json.dumps(asdict(read_link(fixture["link"])))) == fixture["content"]
