"""Moving between places, which never loads the document again."""

from collections import Counter

from playwright.sync_api import expect

from tests.support.browser import PHONE, button, entry, guess, open_options, rows

PLACES = {
    "Daily number": "Daily number",
    "Puzzles": "Puzzle",
    "Learn": "Learn",
    "Play with others": "Play with others",
    "I guess your number": "I guess your number",
    "Check a paper game": "Check a paper game",
    "History": "History",
    "Your devices": "Your devices",
    "Play alone": "Bulls and Cows",
}
STYLES_IN_USE = "[...document.styleSheets].filter(s => matchMedia(s.media.mediaText).matches).length"


def go(page, place):
    page.get_by_text("More", exact=True).click()
    page.locator(".menu").get_by_role("link", name=place).click()


def expect_place(page, place):
    expect(page.get_by_role("heading", level=1)).to_contain_text(PLACES[place])


def global_listeners(page):
    tools = page.context.new_cdp_session(page)
    found = Counter()
    for name in "window", "document":
        target = tools.send("Runtime.evaluate", {"expression": name})["result"]["objectId"]
        listeners = tools.send("DOMDebugger.getEventListeners", {"objectId": target})["listeners"]
        found.update(listener["type"] for listener in listeners)
    return found


def test_every_place_opens_in_the_same_document_and_leaves_nothing_behind(play):
    page = play(viewport=PHONE["viewport"])
    guess(page, "1234")
    page.evaluate("window.marker = true")
    sheets, sockets = Counter(), set()
    page.on("request", lambda request: request.url.endswith(".css") and sheets.update([request.url]))
    page.on("websocket", lambda socket: (sockets.add(socket), socket.on("close", sockets.discard)))
    left_behind = []
    for _ in range(2):
        for place in PLACES:
            go(page, place)
            expect_place(page, place)
            expect(page.locator(".menu[open]")).to_have_count(0)
            expect(page.locator(".menu a[aria-current]")).to_have_text(place)
        expect(entry(page)).to_be_focused()
        assert page.evaluate(STYLES_IN_USE) == 1
        go(page, "Learn")
        expect_place(page, "Learn")
        expect(page.locator("#announcer")).to_have_text("bullcow: learn")
        left_behind.append(global_listeners(page))
        page.go_back()
    assert left_behind[0] == left_behind[1]
    assert set(sheets.values()) == {1}

    expect_place(page, "Play alone")
    for opener in button(page, "Give up"), page.locator(".game-name"), page.get_by_text("More", exact=True):
        opener.click()
        expect(page.locator("[open]")).to_have_count(1)
        page.go_back()
        expect(page.locator("[open]")).to_have_count(0)
        expect(rows(page)).to_have_count(1)
    # What was closed by a press costs no Back.
    button(page, "Give up").click()
    button(page, "Keep playing").click()
    page.go_back()
    expect_place(page, "Your devices")
    page.go_forward()
    button(page, "Notes").click()
    page.keyboard.type("2758\n")
    expect(rows(page)).to_have_count(2)
    assert len(sockets) == 1

    # A finished game stays for a step back, and not for a new visit.
    for _ in range(2):
        page.get_by_role("link", name="Review this game").dblclick()
        page.get_by_role("link", name="Back to the game").click()
        expect(page.get_by_role("heading", name="Digitally correct!")).to_be_visible()
    go(page, "Play alone")
    expect(entry(page)).to_be_focused()
    expect(rows(page)).to_have_count(0)
    assert page.evaluate("window.marker")


def test_a_slow_place_shows_that_it_waits_and_is_not_drawn_after_the_player_has_left(open_page, server):
    page = open_page("/learn", viewport={"width": 375, "height": 300})
    last_lesson = page.locator(".lessons a").last
    last_lesson.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    assert scrolled > 0
    last_lesson.click()
    expect(page.get_by_role("heading", name="An example")).to_be_attached()
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect(last_lesson).to_be_in_viewport()
    assert page.evaluate("scrollY") == scrolled

    held = []
    page.route("**/daily/standing", lambda route: held.append(route))
    with page.expect_request("**/daily/standing"):
        go(page, "Daily number")
    expect(page.get_by_text("Opening…")).to_be_visible()
    expect(page.get_by_text("Waiting for the server…")).to_be_visible()
    go(page, "Play with others")
    expect_place(page, "Play with others")
    expect(page.get_by_text("Waiting for the server…")).to_be_hidden()
    with page.expect_response("**/daily/standing") as late:
        held[0].continue_()
    late.value.finished()
    page.unroute_all()
    page.get_by_label("Your secret number").fill("1234")
    expect(page).to_have_title("bullcow: play with others")

    page.go_back()
    open_options(page)
    page.get_by_label("Practise on").fill("2024-02-29")
    page.evaluate("window.marker = true")
    button(page, "Go").click()
    expect(page).to_have_url(f"{server.url}/daily?date=2024-02-29")
    expect(page.get_by_role("heading", level=1)).to_contain_text("2024")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Go to today").click(modifiers=["ControlOrMeta"])
    expect(opened.value).to_have_url(f"{server.url}/daily")
    expect(page).to_have_url(f"{server.url}/daily?date=2024-02-29")
    assert page.evaluate("window.marker")
