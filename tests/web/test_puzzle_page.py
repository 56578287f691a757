from playwright.sync_api import expect

from bullcow import Rules
from bullcow.coach.puzzles.puzzle import level_of, read_link
from tests.support.browser import (
    PHONE,
    PHONE_ON_ITS_SIDE,
    USUAL_PHONE,
    button,
    cells,
    check_accessibility,
    check_in_view,
    check_large_text,
    open_options,
    rows,
)

LINK = "/puzzle/deranged/3412-0-4.2143-0-4.4132-0-4"
CUT_OFF = "That link was cut off or changed, so here is a new puzzle."


def answer_field(page):
    return page.get_by_label("Your answer")


def kind_after(page, action):
    """The rules and the level of the puzzle that `action` leads to."""
    before = page.url
    action()
    expect(page).not_to_have_url(before)
    puzzle = read_link(page.url)
    assert [row[1] for row in cells(page, "Clues")] == [clue.guess for clue in puzzle.clues]
    return puzzle.rules, level_of(puzzle)


def test_a_puzzle_is_solved_stays_solved_and_is_returned_to(open_page, server):
    page = open_page(LINK, **PHONE)
    expect(answer_field(page)).to_be_focused()
    page.keyboard.type("1 2 3 4\n")
    expect(page.locator(".miss")).to_have_text(
        "That breaks row 3: if the number were 1234, the row would score 1 bull, 3 cows."
    )
    expect(answer_field(page)).to_have_value("")
    open_options(page)
    page.get_by_label("Scores as").select_option("Digits / Order")
    expect(page.locator(".miss")).to_contain_text("Digits 4, Order 1")
    page.reload()
    answer_field(page).press("ArrowUp")
    expect(answer_field(page)).to_have_value("1234")

    answer_field(page).fill("1324")
    page.keyboard.type("\n\n")
    won = page.locator(".ending.solved")
    expect(page.get_by_role("heading", name="Digitally correct!")).to_be_focused()
    page.keyboard.press("Enter")
    expect(won).to_contain_text("You found 1324.")
    page.reload()
    expect(won).to_contain_text("You found 1324.")
    expect(won).to_be_in_viewport()
    expect(page).to_have_url(server.url + LINK)
    button(page, "Show the solution").click()
    expect(page.get_by_text("Then only the 1 can be first.")).to_be_visible()
    expect(won).to_be_visible()
    check_accessibility(page)
    check_large_text(page)

    kind_after(page, button(page, "New puzzle").dblclick)
    second = page.url
    expect(answer_field(page)).to_be_visible()
    button(page, "Hint").click()
    button(page, "Show the solution").click()
    shown = page.get_by_role("heading", name=f"The answer is {read_link(second).solution}")
    expect(shown).to_be_in_viewport()
    page.context.set_offline(True)
    page.go_back()
    expect(won).to_contain_text("You found 1324.")
    expect(page.get_by_label("Link to this puzzle")).to_have_value(server.url + LINK)
    page.go_forward()
    expect(page).to_have_url(second)
    expect(shown).to_be_visible()
    expect(won).to_have_count(0)
    page.context.set_offline(False)

    # Back closes the options, and keeps the puzzle that was chosen in them.
    open_options(page)
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    expect(page.get_by_text("works only on the computer that runs the server")).to_be_visible()
    kind_after(page, lambda: page.get_by_label("Level").select_option("Medium"))
    third = page.url
    page.go_back()
    expect(page.get_by_label("Level")).to_be_hidden()
    expect(page).to_have_url(third)
    page.go_back()
    expect(shown).to_be_visible()


def test_hints_come_a_step_at_a_time_and_carry_on_after_a_reload(open_page):
    page = open_page(LINK, **PHONE)
    coach = page.get_by_role("region", name="Coach")
    for press, see in ("Hint", "Look at row"), ("What follows?", "Step 1:"), ("Why?", "no digit in place"):
        button(page, press).click()
        expect(coach).to_contain_text(see)
    check_accessibility(page)
    page.reload()
    for press in "Hint", "What follows?":
        button(page, press).click()
    expect(coach).to_contain_text("Step 2:")
    expect(coach.locator(".found .steps > li")).to_have_count(1)
    button(page, "Keypad").click()
    page.keyboard.type("1324\n")
    expect(page.locator(".ending")).to_contain_text("You found 1324.")
    expect(button(page, "Hint")).to_be_hidden()


def test_every_row_stays_in_view_with_the_keys_the_grid_and_the_solution(open_page):
    page = open_page("/puzzle/conventional/2583-0-2.8230-1-1.7819-1-1.2370-0-2.1430-0-0", **PHONE)

    def check_each_size():
        for phone in USUAL_PHONE, PHONE_ON_ITS_SIDE, PHONE:
            page.set_viewport_size(phone["viewport"])
            check_in_view(page)
            assert page.locator(".rows").evaluate("rows => rows.scrollHeight - rows.clientHeight") <= 1

    button(page, "Notes").tap()
    button(page, "Digit 2: not marked").tap()
    expect(rows(page, "Clues").locator(".in")).to_have_text(["2"] * 3)
    check_each_size()
    button(page, "Grid").tap()
    button(page, "Cross out 2 in position 1").tap()
    check_each_size()
    check_accessibility(page)
    button(page, "Hint").tap()
    button(page, "What follows?").tap()
    button(page, "Why?").tap()
    check_each_size()
    button(page, "Show the solution").tap()
    page.locator(".steps .argument li").last.tap()
    expect(page.locator(".argument .current")).to_be_in_viewport()
    check_each_size()
    kind_after(page, button(page, "New puzzle").tap)
    button(page, "7").tap()
    expect(answer_field(page)).to_have_value("7")
    check_in_view(page)


def test_the_menus_give_the_puzzle_that_they_show(open_page):
    page = open_page(LINK)
    game, length, level = (page.get_by_label(name, exact=True) for name in ("Game", "Length", "Level"))
    level.focus()
    assert kind_after(page, lambda: level.select_option("Hard")) == (Rules("deranged", 4), "hard")
    expect(level).to_be_focused()
    assert kind_after(page, lambda: length.select_option("3")) == (Rules("deranged", 3), "easy")
    expect(level.locator("option")).to_have_text(["Easy"])
    assert kind_after(page, lambda: game.select_option("Conventional")) == (Rules("conventional", 3), "easy")
    expect(game.locator("option")).to_contain_text(["Conventional", "Deranged", "Repeats", "Junior"])
    expect(length.locator("option")).to_have_text(["3", "4", "5", "6"])

    page.context.set_offline(True)
    level.select_option("Medium")
    expect(page.get_by_text("Cannot reach the server.")).to_be_visible()
    expect(level).to_have_value("easy")
    page.context.set_offline(False)
    assert kind_after(page, button(page, "Try again").click) == (Rules("conventional", 3), "medium")
    expect(page.get_by_text("Cannot reach the server.")).to_have_count(0)

    # A slow answer to an earlier choice does not replace a later one.
    held = []
    page.route("**/puzzles/new", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/puzzles/new"):
        level.select_option("Hard")
    assert kind_after(page, lambda: level.select_option("Easy"))[1] == "easy"
    latest = page.url
    with page.expect_response("**/puzzles/new") as late:
        held[0].continue_()
    late.value.finished()

    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.url == latest
    page.go_back()
    expect(page.get_by_label("Link to this puzzle")).not_to_have_value(latest)
    page.clock.run_for(50)
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    page.clock.run_for(4000)
    expect(button(page, "Copy")).to_be_visible()


def test_a_cut_off_link_leads_to_a_new_puzzle_but_a_lost_server_does_not(open_page, server):
    page = open_page("/puzzle", **PHONE)
    expect(rows(page, "Clues").first).to_be_visible()
    expect(page.get_by_text(CUT_OFF)).to_have_count(0)
    for link, rules in (
        ("/puzzle/conventional", Rules("conventional", 4)),
        ("/puzzle/der", Rules("deranged", 4)),
        ("/puzzle/deranged/34125-0-5.21", Rules("deranged", 5)),
        ("/puzzle/chess/1/2", Rules("conventional", 4)),
    ):
        page.goto(server.url + link)
        expect(page.locator("main").get_by_text(CUT_OFF)).to_be_in_viewport()
        assert read_link(page.url).rules == rules
    page.route("**/puzzles/open", lambda route: route.abort(), times=1)
    page.goto(server.url + LINK)
    button(page, "Try again").click()
    expect(rows(page, "Clues")).to_have_count(3)
    expect(page).to_have_url(server.url + LINK)


def test_every_start_of_a_link_is_served_and_refused_as_invalid(server, player):
    for end in range(len("/puzzle/"), len(LINK)):
        assert player.get(server.url + LINK[:end]).status_code == 200
        assert player.post(f"{server.url}/page/puzzles/open", json={"link": LINK[:end]}).status_code == 422


def test_the_welcome_is_small(server, player):
    assert player.get(f"{server.url}/page/welcome").num_bytes_downloaded < 2000
