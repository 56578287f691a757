import re

from playwright.sync_api import expect

from benchmarks.insight import write_export
from tests.support.browser import PHONE, button, check_accessibility, check_large_text


def answer_drill(page, open_drill, *, slip=False):
    with page.expect_response("**/drill") as response:
        open_drill()
    questions = response.value.json()["questions"]
    expect(page.locator(".question b")).to_have_text([each["subject"] for each in questions])
    expect(page.locator(".question [aria-pressed=true]")).to_have_count(0)
    for question, group in zip(questions, page.locator(".question").all(), strict=True):
        rights = [answer["right"] for answer in question["answers"]]
        if slip:
            group.get_by_role("button").nth(rights.index(False)).click()
            expect(page.get_by_text("Not quite.")).to_be_in_viewport()
        group.get_by_role("button").nth(rights.index(True)).click()


def test_a_lesson_is_passed_and_its_progress_moves_and_goes_with_the_history(open_page, server):
    page = open_page("/learn", **PHONE)
    answer_drill(page, page.get_by_role("link", name="All or nothing").click, slip=True)
    expect(page.get_by_text("A drill counts when every first answer is right.")).to_be_visible()
    check_accessibility(page)
    check_large_text(page)
    page.route("**/progress", lambda route: route.abort())
    for _ in range(3):
        answer_drill(page, lambda: button(page, "Another drill").dispatch_event("click"))
    expect(page.get_by_text("Your progress is not saved yet.")).to_be_in_viewport()
    expect(page.get_by_text(re.compile("passed|Nothing is lost", re.IGNORECASE))).to_have_count(0)
    page.reload()
    expect(page.get_by_text("Your progress is not saved yet.")).to_be_visible()
    page.unroute("**/progress")
    button(page, "Try again").click()
    expect(page.get_by_text("You have passed this lesson!")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("Passed")).to_have_count(1)

    export = page.request.get(f"{server.url}/page/history/export").body()
    other = open_page("/history")
    other.get_by_label("A history to import").set_input_files(
        {"name": "games.json", "mimeType": "application/json", "buffer": export}
    )
    expect(other.get_by_text("Imported 0 games")).to_be_visible()
    assert [each["drills"] for each in other.request.get(f"{server.url}/page/lessons").json()[:2]] == [0, 3]
    button(other, "Delete").click()
    button(other, "Yes, delete it").click()
    expect(other.get_by_text("Your history is deleted.")).to_be_visible()
    assert not any(each["drills"] for each in other.request.get(f"{server.url}/page/lessons").json())

    page.get_by_role("link", name="All or nothing").click()
    button(page, "Start afresh").click()
    page.get_by_role("dialog").get_by_role("button", name="Start afresh").click()
    expect(page.get_by_text("0 of 3")).to_be_visible()
    assert not any(each["drills"] for each in page.request.get(f"{server.url}/page/lessons").json())


def test_history_and_learn_say_what_the_games_show(open_page, server):
    clean = [("1234", 0, 0), ("5678", 4, 0)]
    games = [[clean[0], ("4321", 0, 0), clean[1]]] * 5 + [clean] * 5
    page = open_page("/history", **PHONE)
    page.get_by_label("A history to import").set_input_files(
        {"name": "games.json", "mimeType": "application/json", "buffer": write_export(games)}
    )
    expect(page.get_by_role("figure")).to_have_count(2)
    expect(page.get_by_text("Reviewing…")).to_have_count(0)
    expect(page.locator(".trend").first).not_to_contain_text("·")
    page.reload()
    for text in "Yes: your slips in a game have fallen from 1.0 to 0.0", "Using a digit that is out":
        expect(page.get_by_text(text)).to_be_in_viewport()
    check_accessibility(page)
    check_large_text(page)
    page.goto(f"{server.url}/learn")
    page.get_by_text("Using a digit that is out").click()
    expect(page.get_by_text("Your guess 4321 uses 1, 2, 3 and 4")).to_be_visible()
    page.get_by_role("link", name="Review that game").click()
    expect(page.get_by_text("You found 5678 in 3 guesses.")).to_be_visible()
