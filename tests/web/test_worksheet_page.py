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
        context.on("response", lambda answer: answer.url.endswith("/puzzle") and received.append(answer))

    button(teacher, "Set as homework").click()
    pupil = open_page(teacher.get_by_label("Link to send").input_value(), listen, **PHONE)
    pupil.get_by_label("Your name").fill("Ann")
    pupil.keyboard.press("Enter")
    expect(pupil.locator(".checklist b")).to_have_text(["1. Puzzle", "2. Puzzle", "3. Puzzle"])
    pupil.get_by_role("link", name="1. Puzzle").click()
    expect(pupil.get_by_label("Your answer")).to_be_visible()
    assert [f'"{answers[0]}"' in each.text() for each in received] == [False]
    pupil.get_by_label("Your answer").first.fill(answers[1])
    pupil.keyboard.press("Enter")
    expect(pupil.get_by_text(f"if the number were {answers[1]}")).to_be_in_viewport()
    pupil.get_by_label("Your answer").first.fill(answers[0])
    pupil.keyboard.press("Enter")
    expect(pupil.get_by_text("Digitally correct!")).to_be_visible()
    check_accessibility(pupil)


def test_pupils_get_the_sheets_wording_and_can_choose_another_language(open_page):
    teacher = open_page("/worksheet?name=conventional&digits=3&count=1&parts=puzzles")
    teacher.get_by_label("Scores as").select_option("Digits / Order")
    teacher.get_by_label("Print in").select_option("es")
    button(teacher, "Set as homework").click()
    expect(teacher.get_by_text("This link works only on the computer that runs the server.")).to_be_visible()
    pupil = open_page(teacher.get_by_label("Link to send").input_value())
    pupil.get_by_label("Tu nombre").fill("Ana")
    pupil.keyboard.press("Enter")
    pupil.get_by_role("link", name="1. Acertijo").click()
    expect(pupil.locator(".vocabulary select")).to_have_value("digits-order")
    assert "bullcow_language" not in [cookie["name"] for cookie in pupil.context.cookies()]
    pupil.locator("#languages summary").click()
    button(pupil, "English").click()
    expect(pupil.get_by_role("heading", name="1. Puzzle")).to_be_visible()


def test_old_links_for_pupils_open(open_page, server):
    link = "/worksheet?name=deranged&clues=3412-0-4.2143-0-4.4132-0-4"
    pupil = open_page(f"{link}&scores=digits-order&lang=es", **PHONE)
    expect(pupil.locator("html")).to_have_attribute("lang", "es")
    expect(pupil.locator(".vocabulary select")).to_have_value("digits-order")
    for tail in "", "&scores=constructor":
        pupil.goto(server.url + link + tail)
        expect(pupil.get_by_label("Scores as")).to_have_value("bulls-cows")
    for answer, verdict in ("1234", "If the number were 1234"), ("1324", "Digitally correct!"):
        pupil.get_by_label("Your answer").fill(answer)
        pupil.keyboard.press("Enter")
        expect(pupil.get_by_text(verdict)).to_be_in_viewport()
    check_accessibility(pupil)
