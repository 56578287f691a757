"""A teacher reads what her class sent back, through the operations that both hosts run."""

import csv
import io
from dataclasses import replace
from itertools import permutations
from urllib.parse import quote

import pytest

from bullcow.core.errors import NotFound, Refusal
from bullcow.operations.coach import results, reviews
from bullcow.operations.homework import replies
from bullcow.operations.host import Host, run_now
from bullcow.operations.together import projector
from bullcow.records.links.content import Attempt, NumberItem, Reply
from bullcow.records.links.text import write_link
from bullcow.service.services import Services
from tests.support.replies import OTHER_TASK, RULES, address, chat, class_replies, expected_totals


@pytest.fixture
def host():
    return Host(Services.in_memory())


def read(host, text):
    return run_now(replies.read(host, replies.PastedText(text=text)))


def totals(host, key):
    found = run_now(results.homework_results(host, key)).totals
    return {each.name: (each.solved, each.guesses, each.broke_a_row) for each in found}


def reply(*guesses, name="Sam", id="0000000001", task=OTHER_TASK, gave_up=False):
    return address(Reply(task, id, name, (Attempt(guesses, gave_up),)))


def test_thirty_replies_give_the_right_table(host):
    *whole, cut = sent = class_replies(30)
    report = read(host, chat(sent))
    own, other = report.homeworks
    assert (own.added, own.updated, own.known, own.conflicting) == ([each.name for each in whole], [], [], [])
    assert (other.title, other.added) == ("Week 2", ["Zoe"])
    assert [(each.line, each.beside) for each in report.unread] == [(35, f"[21:40] {cut.name}")]
    assert totals(host, own.key) == {each.name: expected_totals(each) for each in whole}
    assert totals(host, other.key) == {"Zoe": (1, 2, 0)}

    again = read(host, f"{chat(sent)}\n{address(cut)}")
    assert (again.homeworks[0].added, len(again.homeworks[0].known), again.unread) == ([cut.name], 29, [])
    expected = {each.name: expected_totals(each) for each in sent}
    assert totals(host, own.key) == expected
    assert {(each.title, each.pupils) for each in run_now(replies.homeworks(host))} == {
        ("Week 3", 30),
        ("Week 2", 1),
    }

    (file,) = run_now(results.homework_results_as_csv(host, own.key, "semicolon")).chunks
    lines = list(csv.DictReader(io.StringIO(file.decode("utf-8-sig")), delimiter=";"))
    assert len(lines) == 300
    for name, figures in expected.items():
        theirs = [line for line in lines if line["name"] == name]
        assert [line["kind"] for line in theirs] == ["number"] * 6 + ["puzzle"] * 2 + ["lesson"] * 2
        solved = sum(line["status"] == "solved" for line in theirs)
        sums = (sum(int(line[column]) for line in theirs[:6]) for column in ("guesses", "broke_a_row"))
        assert (solved, *sums) == figures

    assert [each.title for each in run_now(replies.delete(host, own.key))] == ["Week 2"]
    for asker, key in (host, own.key), (Host(host.services, "someone else"), other.key):
        with pytest.raises(NotFound):
            totals(asker, key)


@pytest.mark.parametrize("order", list(permutations(range(3)))[::2])
def test_the_fullest_reply_counts_in_any_order_and_there_is_no_second_try(host, order):
    stages = [reply("1234"), reply("1234", "5678"), reply("1234", "5678", gave_up=True)]
    for index in order:
        (report,) = read(host, stages[index]).homeworks
    for retry in reply("2758"), reply("1234", "5678", "2758"):
        assert read(host, retry).homeworks[0].conflicting == ["Sam"]
    assert read(host, reply("2758", name="sam", id="0000000002")).homeworks[0].added == ["sam 2"]
    assert totals(host, report.key) == {"Sam": (0, 2, 1), "sam 2": (1, 1, 0)}
    assert run_now(reviews.review_pupil(host, report.key, 1, 1)).status == "gave_up"


def test_a_known_id_with_another_number_is_another_homework(host):
    host.services.pupils.set_homework("terminal", OTHER_TASK)
    forged = replace(OTHER_TASK, items=(NumberItem(RULES, "1234"),))
    for link, is_collected in (reply("1234", task=forged), False), (reply("1234", name="=1+1"), True):
        assert run_now(replies.sender(host, replies.PastedText(text=link))).is_collected == is_collected
        read(host, link)
    assert totals(host, OTHER_TASK.id) == {"=1+1": (0, 1, 0)}
    assert b",'=1+1," in run_now(results.homework_results_as_csv(host, OTHER_TASK.id)).chunks[0]
    (left,) = run_now(replies.delete(host, OTHER_TASK.id))
    assert totals(host, left.key) == {"Sam": (1, 1, 0)}


def test_a_pupil_is_told_that_a_reply_is_their_own(host):
    pupils = host.services.pupils
    own = pupils.reply("terminal", pupils.begin("terminal", OTHER_TASK, "Ann"))
    for link, expected in (write_link(own), ("Ann", True, False)), (reply("2758"), ("Sam", False, False)):
        sender = run_now(replies.sender(host, replies.PastedText(text=link)))
        assert (sender.name, sender.is_own, sender.is_collected) == expected


def test_the_commonest_slip_has_the_lesson_that_its_review_gives(host):
    # The number is 2758, so 1340 has no right digit, and a later guess that is full of them is a slip.
    boards = [("1340", "2567", "1345", "2758"), ("1340", "1356", "1348"), ("2785", "2758")]
    text = " ".join(reply(*rows, name=f"P{seat}", id=f"{seat:010x}") for seat, rows in enumerate(boards, 1))
    key = read(host, text).homeworks[0].key
    slip = run_now(results.class_slip(host, key))
    assert (slip.title, slip.lesson, slip.times, slip.pupils) == ("Using a digit that is out", "out", 3, 2)
    review = run_now(reviews.review_pupil(host, key, slip.example.item, slip.example.seat)).review
    assert slip.example.text.endswith(review.rows[slip.example.row - 1].remark)
    assert [(each.habit_title, each.lesson) for each in review.mistakes] == [(slip.title, slip.lesson)]
    assert run_now(projector.pupil_slides(host, key, 1, 3)).slides[0].title == "Guess 1 was 2785."


CUT = reply("1234", "2758", id="0000000009")[:-9]


@pytest.mark.parametrize(
    ("text", "line", "beside"),
    [
        (f'"Lee, Kim","{CUT}"\r\n', 1, "Lee, Kim"),
        (f"{reply('2758')}\tSam\r{CUT}\tKim Lee", 2, "Kim Lee"),
        (f"From: Kim Lee\n\n{CUT}\nThanks", 3, "From: Kim Lee"),
        (f"Sam {reply('2758')}\n{CUT}", 2, ""),
        (f"Sam: {reply('2758')} Kim: <https://mail.example/?url={quote(CUT, safe='')}>", 1, "Kim"),
    ],
)
def test_a_cut_link_is_told_with_the_words_beside_it(host, text, line, beside):
    assert [(each.line, each.beside) for each in read(host, text).unread] == [(line, beside)]


def test_too_much_or_nothing_is_refused_and_nothing_is_kept(host):
    crowd = " ".join(reply(id=f"{index:010x}", name=f"P{index}") for index in range(201))
    for text, cause in (crowd, "at most 200"), ("x" * 300_001, "in parts"), (address(OTHER_TASK), "no reply"):
        with pytest.raises(Refusal, match=cause):
            read(host, text)
    assert run_now(replies.homeworks(host)) == []
