import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, button, check_accessibility, check_large_text


def test_a_link_of_release_1_gives_six_puzzles_and_their_solutions_apart(open_page):
    page = open_page("/worksheet?name=deranged&digits=4&level=easy&seed=tea", **PHONE)
    expect(page.get_by_role("table", name=re.compile("^Puzzle"))).to_have_count(6)
    expect(page.get_by_role("table", name=re.compile("^Grid"))).to_have_count(6)
    expect(page.get_by_text("Cows: right digits in a wrong place.")).to_be_visible()
    page.get_by_label("Scores as").select_option("Digits / Order")
    expect(page.get_by_text("Digits: right digits, wherever they stand.")).to_be_visible()
    check_accessibility(page)
    check_large_text(page)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) >= 2
    assert page.locator(".solutions").evaluate("part => getComputedStyle(part).breakBefore") == "page"


def test_a_teacher_chooses_a_sheet_and_pupils_get_no_answers(open_page):
    teacher = open_page("/worksheet?name=conventional&digits=3&count=1&parts=puzzles")
    teacher.get_by_label("Level").select_option("Easy to hard")
    teacher.get_by_label("How many").select_option("3")
    expect(teacher.locator(".puzzle small")).to_have_text(["easy", "medium", "hard"])
    expect(teacher.get_by_text("Name:")).to_be_visible()
    teacher.get_by_label("Puzzles", exact=True).uncheck()
    expect(button(teacher, "Print")).to_be_disabled()
    teacher.get_by_label("Answer key").check()
    key = teacher.locator(".answer-key p").inner_text()
    teacher.reload()
    expect(teacher.locator(".answer-key p")).to_have_text(key)
    answers, received = re.findall(r"\d{3}", key), []

    def listen(context):
        context.on("response", lambda answer: "/page/puzzles" in answer.url and received.append(answer))

    pupil = open_page(teacher.get_by_label("Link for pupils").input_value(), listen, **PHONE)
    expect(pupil.locator(".puzzle")).to_have_count(3)
    assert [each.url.rpartition("/")[2] for each in received] == ["open", "open", "open", "example"]
    assert answers[0] not in received[0].text()
    pupil.get_by_label("Your answer").first.fill(answers[1])
    pupil.keyboard.press("Enter")
    expect(pupil.get_by_text(f"If the number were {answers[1]}")).to_be_in_viewport()
    pupil.get_by_label("Your answer").first.fill(answers[0])
    pupil.keyboard.press("Enter")
    expect(pupil.get_by_text("Digitally correct!")).to_be_visible()
    check_accessibility(pupil)


def test_pupils_see_the_sheet_as_it_is_printed_and_old_links_open(open_page):
    teacher = open_page("/worksheet?name=conventional&digits=3&count=1&parts=puzzles")
    expect(teacher.get_by_text("This link works only on the computer that runs the server.")).to_be_visible()
    teacher.get_by_label("Scores as").select_option("Digits / Order")
    teacher.get_by_label("Print in").select_option("es")
    link = teacher.get_by_label("Link for pupils").input_value()
    pupil = open_page(link)
    expect(pupil.locator("html")).to_have_attribute("lang", "es")
    expect(pupil.locator(".vocabulary select")).to_have_value("digits-order")
    for tail in "", "&scores=constructor":
        pupil.goto(link.partition("&scores=")[0] + tail)
        expect(pupil.get_by_label("Scores as")).to_have_value("bulls-cows")
