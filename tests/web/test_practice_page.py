import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import PHONE, button, check_accessibility

EXPORT = json.loads((Path(__file__).parents[1] / "fixtures/release-3/practice-export.json").read_bytes())


def test_a_slip_is_tried_again_in_its_review_and_comes_back_in_a_round(open_page, server):
    page = open_page("/history", **PHONE)
    file = json.dumps({**EXPORT, "practice": None}).encode()
    page.get_by_label("A history to import").set_input_files(
        {"name": "games.json", "mimeType": "application/json", "buffer": file}
    )
    expect(page.get_by_text("Imported 1 game")).to_be_visible()
    page.goto(f"{server.url}/review/{EXPORT['games'][0]['id']}")
    button(page, "Try it again").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.locator("tbody tr")).to_contain_text(["1234"])
    dialog.locator(".question button").first.click()
    expect(dialog.get_by_text("fits every row.")).to_be_visible()
    with page.expect_response("**/practice/round") as response:
        dialog.get_by_role("link", name="Practice").click()

    for place, position in enumerate(response.value.json()["positions"]):
        rights = [answer["right"] for answer in position["drill"]["questions"][0]["answers"]]
        expect(page.get_by_role("img", name=f"{place} of 5")).to_be_visible()
        expect(page.get_by_text("From a game of yours")).to_have_count(int(place == 1))
        with page.expect_response("**/practice/results"):
            page.locator(".question button").nth(rights.index(place != 1)).dispatch_event("click")
        expect(page.get_by_text("Not quite." if place == 1 else "Right!")).to_be_in_viewport()
        expect(page.locator("tbody tr").last).to_be_in_viewport()
        page.locator(".question button").nth(rights.index(True)).dispatch_event("click")
        if place == 1:
            check_accessibility(page)
            page.reload()
        else:
            button(page, "Finish" if place == 4 else "Next").dispatch_event("click")
    expect(page.get_by_text("Right answers: 4 of 5")).to_be_visible()
    button(page, "Another round").click()
    expect(page.get_by_role("img", name="0 of 5")).to_be_visible()
    assert page.request.get(f"{server.url}/page/history/export").json()["practice"]["answered"] == 5
