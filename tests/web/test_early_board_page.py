"""The solo board before the game has answered, which on the static site takes seconds."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, button, cells, entry, guess, rows, wait_for_game

CALLS = re.compile(r"/api/v1/matches|/page/(?!welcome)")


class HeldCalls:
    def __init__(self, context):
        self.held = []
        context.route(
            CALLS, lambda route: route.continue_() if self.held is None else self.held.append(route)
        )

    def hold(self):
        self.held = []

    def release(self):
        held, self.held = self.held, None
        for route in held:
            route.continue_()


def test_a_first_visit_takes_guesses_and_notes_at_once(open_page):
    calls = []
    page = open_page("/", lambda context: calls.append(HeldCalls(context)), **PHONE)
    expect(entry(page)).to_be_focused()
    button(page, "Notes").tap()
    button(page, "Digit 7: not marked").tap()
    page.keyboard.type("1234\n\n56")
    expect(page.get_by_text("Checking 1234…")).to_be_visible()
    button(page, "Hint").tap()
    calls[0].release()
    expect(page.get_by_role("region", name="Coach")).to_be_visible()
    for _ in range(2):
        expect(entry(page)).to_have_value("56")
        assert [row[1] for row in cells(page)] == ["1234"]
        expect(page.locator(".keypad .in")).to_have_text("7")
        expect(page.get_by_text("Checking")).to_have_count(0)
        page.reload()

    # An empty board is drawn for a new visit after a finished game, and nothing of the last is on it.
    wait_for_game(page)
    button(page, "Give up").tap()
    button(page, "Yes, give up").tap()
    expect(button(page, "New game")).to_have_class("primary")
    calls[0].hold()
    page.get_by_role("link", name="bullcow").tap()
    expect(entry(page)).to_have_value("")
    expect(page.locator(".keypad .in")).to_have_count(0)
    place = page.locator(".keypad").bounding_box()
    calls[0].release()
    wait_for_game(page)
    assert page.locator(".keypad").bounding_box() == place


def test_the_last_game_is_drawn_from_its_copy_and_presses_wait(play):
    page = play()
    guess(page, "1786")
    calls = HeldCalls(page.context)
    for count, code, pressed in (2, "1234", "Give up"), (3, "5678", "New game"):
        before = cells(page)
        calls.hold()
        page.reload()
        expect(entry(page)).to_be_focused()
        assert cells(page) == before
        page.keyboard.type(f"{code}\n")
        button(page, pressed).dblclick()
        expect(page.get_by_text("Waiting for the server…")).to_be_visible()
        expect(page.get_by_role("dialog")).to_have_count(0)
        calls.release()
        button(page, "Keep playing").click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(rows(page)).to_have_count(count)

    # A game that cannot be reached keeps its board, and the guess is sent again with one key.
    page.route(CALLS, lambda route: route.abort())
    page.reload()
    expect(button(page, "Try again")).to_be_visible()
    page.keyboard.type("2758\n")
    expect(page.locator(".entry")).to_contain_text("Cannot reach the server.")
    page.unroute(CALLS)
    page.context.unroute(CALLS)
    page.keyboard.press("Enter")
    expect(page.locator(".ending")).to_contain_text("in 4 guesses")
