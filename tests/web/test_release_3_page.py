"""A browser that played on the third release finds everything as it left it."""

import json

from playwright.sync_api import expect

from tests.support.browser import button, wait_for_game
from tests.support.release import FIXTURES, browser_state

SAVED = json.loads((FIXTURES / "release-3" / "browser.json").read_text("utf-8"))


def test_the_daily_mark_puzzle_steps_paper_game_and_unsaved_drill(open_page, server):
    page = open_page(
        prepare=lambda context: context.clock.set_system_time(SAVED["time"]),
        storage_state=browser_state(server.url, [], SAVED["storage"]),
        timezone_id="UTC",
    )
    wait_for_game(page)
    expect(page.get_by_role("link", name="Play today’s number")).to_have_count(0)

    page.goto(f"{server.url}/puzzle")
    for press in "Hint", "What follows?":
        button(page, press).click()
    expect(page.get_by_role("region", name="Coach")).to_contain_text("Step 2:")

    page.goto(f"{server.url}/paper")
    expect(page.get_by_text("Row 2 is scored wrongly")).to_be_visible()
    button(page, "Just talk").click()
    expect(page.get_by_role("heading", name="The scores agree")).to_be_visible()

    page.goto(f"{server.url}/learn")
    expect(page.get_by_text("1 of 3")).to_be_visible()
    assert page.request.get(f"{server.url}/page/lessons").json()[1]["drills"] == 1
