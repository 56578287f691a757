"""Playing as people do: mouse and keys mixed, presses doubled, on a small screen, with a bad connection."""

import itertools

from playwright.sync_api import expect

from tests.support.browser import PHONE, WITH_MOTION, button, cells, check_large_text, entry, guess, rows

UNREACHABLE = "Cannot reach the server"


def test_typing_goes_to_the_guess_wherever_the_mouse_has_been(play):
    page = play()
    cell = button(page, "Cross out 3 in position 1")
    cell.click()
    page.keyboard.press("Enter")
    page.keyboard.type("9876\n")
    expect(rows(page)).to_have_count(1)
    button(page, "Hint").click()
    expect(page.get_by_role("region", name="Coach")).to_be_visible()
    page.keyboard.type("1234")
    page.keyboard.press("Tab")
    expect(rows(page)).to_have_count(2)
    page.keyboard.type("56789")
    page.mouse.click(5, 300)
    page.keyboard.press("Backspace")
    button(page, "Digit 5: not marked").click()
    page.keyboard.press("Enter")
    expect(rows(page)).to_have_count(3)
    page.get_by_label("Length").focus()
    page.keyboard.type("1098\n")
    expect(rows(page)).to_have_count(4)
    assert [row[1] for row in cells(page)] == ["9876", "1234", "5678", "1098"]
    expect(cell).to_have_attribute("aria-pressed", "true")

    expect(entry(page)).to_have_value("")
    page.keyboard.type("27")
    for key, text in ("Up", "1098"), ("Up", "5678"), ("Down", "1098"), ("Down", "27"), ("Down", "27"):
        page.keyboard.press(f"Arrow{key}")
        expect(entry(page)).to_have_value(text)

    button(page, "Clear notes").click()
    expect(cell).to_have_attribute("aria-pressed", "false")
    button(page, "Digit 0: not marked").dblclick()
    button(page, "Undo clearing").click()
    expect(cell).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Digit 5: in")).to_be_visible()
    expect(button(page, "Digit 0: out")).to_be_visible()


def test_a_doubled_press_does_one_thing(play, server):
    page = play(**WITH_MOTION)
    started = []
    page.on("request", lambda sent: sent.url.endswith("/matches") and sent.post_data and started.append(sent))
    guess(page, "1234")
    page.keyboard.press("Enter")
    cell = button(page, "Cross out 3 in position 1")
    cell.dblclick()
    expect(cell).to_have_attribute("aria-pressed", "true")
    assert not any(page.get_by_role("alert").all_inner_texts())
    button(page, "Give up").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("\n\n")
    button(page, "Keep playing").click()

    page.keyboard.type("2758\n\n")
    expect(page.locator(".ending")).to_be_focused()
    page.keyboard.press("Enter")
    button(page, "Share").dblclick()
    expect(page.get_by_label("Your result")).to_have_value(
        "bullcow (Conventional, 4 digits): solved in 2 guesses\n🟡" + "⚪\ufe0f" * 3 + "\n🟢🟢🟢🟢"
    )
    button(page, "Close").click()
    expect(page.get_by_role("link", name="Review this game")).to_be_visible()
    assert not started
    button(page, "New game").dblclick()
    expect(rows(page)).to_have_count(0)
    assert len(started) == 1

    # The room is slow to come, and Enter is pressed again meanwhile.
    page.goto(f"{server.url}/friends")
    expect(button(page, "Start")).to_be_visible()
    page.route("**/room/page.js", lambda route: None)
    with page.expect_request("**/room/page.js"):
        page.get_by_label("Your name").press("Enter")
    page.keyboard.press("Enter")
    page.evaluate("fetch('/healthz')")
    assert len(started) == 2


def test_a_newcomer_is_told_the_goal_and_keeps_one_vocabulary(play, open_page, server):
    page = play()
    told = page.get_by_text("Find the secret number"), page.get_by_text("Order: how many are in place")
    for text in told:
        expect(text).to_be_visible()
    for place in "Daily number", "Puzzles", "Play with others", "History":
        expect(page.get_by_role("link", name=place)).to_be_visible()
    guess(page, "1234")
    page.keyboard.type("1234\n")
    expect(page.locator(".highlighted")).to_have_count(1)
    page.get_by_label("Scores as").select_option("Bulls / Cows")
    expect(page.get_by_text("Cows: right digit, wrong place")).to_be_visible()
    expect(page.locator(".highlighted")).to_contain_text("1234")
    page.evaluate("localStorage.removeItem('bullcow:vocabulary')")
    page.reload()
    guess(page, "2758")
    page.get_by_role("link", name="Review this game").click()
    page.get_by_text("Skill and luck, guess by guess").click()
    expect(page.get_by_text("Digits 1, Order 0")).to_be_visible()
    page.goto(server.url)
    expect(entry(page)).to_be_focused()
    for text in told:
        expect(text).to_be_hidden()
    games = page.get_by_label("Game", exact=True).locator("option").all_inner_texts()
    button(page, "How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("1A2B, Hit and Blow, Numer0n or number baseball")
    assert {game for game in games if "(" not in game} <= set(
        page.get_by_role("dialog").get_by_role("heading").all_inner_texts()
    )

    page = open_page("/daily")
    expect(page.get_by_role("columnheader", name="Bulls")).to_be_visible()
    page.goto(server.url)
    expect(page.get_by_role("columnheader", name="Bulls")).to_be_visible()


def test_trouble_is_said_once_and_then_goes_away(play):
    page = play()
    guess(page, "1234")
    page.route("**/*", lambda route: route.abort())
    button(page, "Hint").click()
    expect(page.get_by_text(UNREACHABLE)).to_be_visible()
    page.keyboard.type("5678")
    page.keyboard.press("Tab")
    expect(page.locator(".entry")).to_contain_text(UNREACHABLE)
    expect(page.get_by_text(UNREACHABLE)).to_have_count(1)
    page.unroute("**/*")

    held = []
    page.route("**/guesses", lambda route: held.append(route), times=1)
    page.keyboard.press("Tab")
    expect(page.get_by_text("Waiting for the server…")).to_be_visible()
    held[0].continue_()
    expect(rows(page)).to_have_count(2)
    expect(page.get_by_text("Waiting for the server…")).to_be_hidden()
    button(page, "Hint").click()
    expect(page.get_by_role("region", name="Coach")).to_be_visible()
    expect(page.get_by_text(UNREACHABLE)).to_have_count(0)


def test_a_small_phone_at_ten_digits_and_with_large_text(play, server):
    page = play("9876543210", **PHONE)
    codes = ("1" + "".join(rest) for rest in itertools.permutations("023456789"))
    guess(page, "1234567890", *itertools.islice(codes, 7))
    button(page, "Grid").tap()
    cell = button(page, "Cross out 3 in position 10").bounding_box()
    assert cell["width"] >= 26
    assert cell["height"] >= 40
    button(page, "Hint").tap()
    coach = page.get_by_role("region", name="Coach")
    expect(coach.get_by_role("button").first).to_be_in_viewport()
    cited = page.get_by_role("table", name="Guesses").locator(".highlighted").all()
    assert cited
    for row in cited:
        expect(row).to_be_in_viewport(ratio=0.99)
    button(page, "What is left?").tap()
    expect(page.get_by_text("Per cent with each digit")).to_be_visible()
    page.get_by_text("More", exact=True).tap()
    check_large_text(page)
    guess(page, "9876543210")
    check_large_text(page)
    button(page, "How to play").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    check_large_text(page)
    button(page, "Close").tap()
    page.get_by_role("link", name="Review this game").tap()
    expect(page.get_by_role("link", name="Play again")).to_be_visible()
    check_large_text(page)
    for path, shown in (
        ("/history", "Past games"),
        ("/daily", "Daily number"),
        ("/friends", "Have a room code?"),
    ):
        page.goto(server.url + path)
        expect(page.get_by_role("heading", name=shown)).to_be_visible()
        check_large_text(page)
    page.get_by_label("Race").check()
    page.get_by_label("The computer, and I guess too").check()
    button(page, "Start").tap()
    expect(page.get_by_label("Invitation link", exact=True)).to_be_visible()
    check_large_text(page)
