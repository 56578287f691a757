import re

from playwright.sync_api import expect

from bullcow.records.links.content import Attempt
from bullcow.records.links.text import read_link
from tests.support.browser import (
    PHONE,
    button,
    check_accessibility,
    check_in_view,
    check_large_text,
    guess,
    rows,
)


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def begin(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Start").click()
    expect(page.locator(".who b")).to_have_text(name)


def hand_in(page):
    follow(page, "Hand in")
    return read_link(page.get_by_label("Link to send").input_value())


def test_homework_from_setting_it_to_handing_it_in(open_page):
    teacher = open_page("/homework", **PHONE)
    teacher.get_by_label("Numbers to find").select_option("1")
    teacher.get_by_text("Lessons: 0").click()
    teacher.get_by_label("Reading a score").check()
    teacher.get_by_label("Scores as").select_option("Digits / Order")
    teacher.get_by_label("Title").fill("<b>Friday")
    check_accessibility(teacher)
    button(teacher, "Make the link").click()
    link = teacher.get_by_label("Link to send").input_value()
    expect(teacher.get_by_text("You set this homework.")).to_be_visible()
    _, first, _, number = read_link(link).items

    drills = []

    def listen(context):
        context.on("response", lambda answer: answer.url.endswith("/drill") and drills.append(answer))

    pupil = open_page(link, listen, **PHONE)
    expect(pupil.get_by_role("heading", name="<b>Friday")).to_be_visible()
    begin(pupil, "Ann")
    follow(pupil, "4. Secret number")
    wrong = number.secret[:2] + number.secret[:1:-1]
    guess(pupil, wrong)
    expect(pupil.get_by_role("columnheader", name="Order")).to_be_visible()
    check_in_view(pupil)
    follow(pupil, "List")
    early = hand_in(pupil)
    assert early.attempts == (Attempt(), Attempt(), Attempt(), Attempt((wrong,)))

    pupil.goto(link)
    follow(pupil, "4. Secret number")
    expect(rows(pupil)).to_have_count(1)
    guess(pupil, number.secret)
    follow(pupil, "Review this game")
    follow(pupil, "Back to the game")
    expect(pupil.locator(".ending .buttons")).to_have_text("Review this game")
    follow(pupil, "Back to the list")
    follow(pupil, "2. Puzzle")
    miss = first.secret[:2] + first.secret[:1:-1]
    for answer, verdict in (miss, "That breaks row"), (first.secret, "That number fits every row."):
        pupil.get_by_label("Your answer").fill(answer)
        pupil.keyboard.press("Enter")
        expect(pupil.get_by_text(verdict)).to_be_visible()
    follow(pupil, "Back to the list")
    follow(pupil, "3. Puzzle")
    for press in "Hint", "Yes, show it", "What follows?", "Show the solution":
        button(pupil, press).click()
    button(pupil, "Yes, show it").click()
    follow(pupil, "Back to the list")
    follow(pupil, "Reading a score")
    expect(pupil.locator(".question").first).to_be_visible()
    for index, question in enumerate(drills[-1].json()["questions"]):
        right = next(each["label"] for each in question["answers"] if each["right"])
        button(pupil.locator(".question").nth(index), right).click()
    expect(pupil.get_by_text("1 of 3")).to_be_visible()
    follow(pupil, "Back to the list")
    expect(pupil.get_by_text("Done: 3 of 4")).to_be_visible()
    check_accessibility(pupil)
    check_large_text(pupil)
    late = hand_in(pupil)
    assert (late.id, late.name) == (early.id, "Ann")
    assert late.attempts == (
        Attempt(drills=1),
        Attempt((miss, first.secret)),
        Attempt(gave_up=True, hinted=True),
        Attempt((wrong, number.secret)),
    )

    follow(pupil, "Let another pupil use this device")
    begin(pupil, "Bob")
    expect(pupil.get_by_text("Done: 0 of 4")).to_be_visible()
    pupil.locator("#more summary").click()
    follow(pupil, "Homework")
    expect(pupil.get_by_label("Scores as")).to_have_value("bulls-cows")
    follow(pupil, re.compile("Ann"))
    expect(pupil.get_by_text("Found in 2 guesses")).to_be_visible()
