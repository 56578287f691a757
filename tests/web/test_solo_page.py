import itertools
from datetime import date

import pytest
from playwright.sync_api import expect

from bullcow import score
from tests.support.browser import PHONE, button, cells, check_accessibility, entry, give_up, guess, rows


@pytest.mark.parametrize(("rules", "alphabet"), [("conventional", "0123456789"), ("deranged", "1234")])
def test_a_whole_game_by_reasoning_and_then_another(open_page, rules, alphabet):
    page = open_page()
    expect(entry(page)).to_be_focused()
    page.get_by_label("Game", exact=True).select_option(rules)
    expect(page.locator(".rules-line")).to_contain_text(f"{alphabet[0]} to {alphabet[-1]}")
    left = ["".join(code) for code in itertools.permutations(alphabet, 4) if code[0] != "0"]
    while not page.get_by_role("heading", name="Digitally correct!").is_visible():
        guess(page, left[0])
        _, tried, digits, order = cells(page)[-1]
        scores = ((code, score(code, tried)) for code in left)
        left = [code for code, got in scores if (got.digits, got.order) == (int(digits), int(order))]
    expect(page.locator(".ending")).to_contain_text(f"in {rows(page).count()} guess")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(rows(page)).to_have_count(0)
    expect(entry(page)).to_be_focused()


def test_vocabulary_notes_and_draft_survive_a_reload(play):
    page = play()
    guess(page, "1786")
    assert cells(page) == [["1", "1786", "2", "1"]]
    expect(page.locator("#announcer")).to_have_text("Guess 1, 1 7 8 6: Digits 2, Order 1.")
    page.get_by_label("Scores as").select_option("Bulls / Cows")
    button(page, "Digit 7: not marked").click()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    entry(page).fill("27")
    page.reload()
    expect(entry(page)).to_have_value("27")
    assert cells(page) == [["1", "1786", "1", "1"]]
    expect(button(page, "Digit 7: in")).to_be_visible()
    expect(button(page, "Cross out 7 in position 1")).to_have_attribute("aria-pressed", "true")


def test_tab_submits_only_a_full_guess_and_never_traps_the_focus(play):
    page = play()
    page.keyboard.type("1234")
    page.keyboard.press("Tab")
    expect(rows(page)).to_have_count(1)
    expect(entry(page)).to_be_focused()
    expect(entry(page)).to_have_value("")
    page.keyboard.type("112")
    page.keyboard.press("Tab")
    expect(button(page, "Guess")).to_be_focused()
    entry(page).fill("1123")
    page.keyboard.press("Tab")
    expect(page.get_by_text("The digit 1 repeats")).to_be_visible()
    expect(entry(page)).to_have_value("1123")
    page.keyboard.press("Tab")
    expect(button(page, "Guess")).to_be_focused()


def test_other_keyboards_and_quick_typists(play):
    page = play()
    keys = page.context.new_cdp_session(page)
    for key, code in ("&", "Digit1"), ("è", "Digit7"), ("ArrowUp", "Numpad8"), ("-", "Digit6"):
        keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    expect(entry(page)).to_have_value("1786")
    entry(page).fill("")
    keys.send("Input.imeSetComposition", {"text": "１７８６", "selectionStart": 4, "selectionEnd": 4})
    page.keyboard.press("Enter")
    page.keyboard.insert_text("１７８６")
    expect(entry(page)).to_have_value("１７８６")
    assert rows(page).count() == 0
    page.keyboard.type("\n1234\n5678\n")
    expect(rows(page)).to_have_count(3)
    assert [row[1] for row in cells(page)] == ["1786", "1234", "5678"]


def test_a_repeated_guess_highlights_its_row(play):
    page = play()
    guess(page, "1234", "5678")
    page.keyboard.type("1234\n")
    expect(page.get_by_text("see row 1")).to_be_visible()
    expect(page.locator(".highlighted")).to_contain_text("1234")


def test_giving_up_asks_and_new_game_keeps_the_old_one(play):
    page = play()
    guess(page, "1234")
    button(page, "Give up").click()
    button(page, "Keep playing").click()
    page.get_by_label("Length").select_option("6")
    button(page, "Keep playing").click()
    expect(page.get_by_label("Length")).to_have_value("4")
    button(page, "New game").click()
    button(page, "Start a new game").click()
    expect(rows(page)).to_have_count(0)
    expect(page.get_by_text(f"{date.today():%-d %B %Y}: 1 guess, 1234")).to_be_visible()
    button(page, "Conventional, 4 digits").click()
    expect(rows(page)).to_have_count(1)
    give_up(page)
    expect(page.get_by_role("heading", name="The secret was 2758")).to_be_visible()


def test_a_second_tab_shows_the_same_game_live(play):
    page = play()
    tab = page.context.new_page()
    tab.goto(page.url)
    guess(tab, "1234")
    expect(rows(page)).to_have_count(1)
    guess(page, "5678")
    expect(rows(tab)).to_have_count(2)


def test_an_unreachable_server_keeps_the_guess_and_a_retry_counts_once(play, own_server):
    page = play(at=own_server)
    own_server.stop()
    page.keyboard.type("1234\n")
    expect(page.get_by_text("Cannot reach the server")).to_be_visible()
    expect(entry(page)).to_have_value("1234")
    own_server.start()
    # This time the guess arrives, and the answer is lost.
    page.route("**/guesses", lambda route: (route.fetch(), route.abort()), times=1)
    page.keyboard.press("Enter")
    expect(rows(page)).to_have_count(1)
    expect(entry(page)).to_have_value("")
    expect(page.get_by_text("Cannot reach the server")).to_be_hidden()
    assert rows(page).count() == 1


def test_ten_digits_on_a_phone(play):
    page = play("9876543210", **PHONE)
    guess(page, *("1" + "".join(rest) for rest in itertools.islice(itertools.permutations("023456789"), 11)))
    for key in [*"12345678909", "Erase"]:
        page.get_by_role("group", name="Keypad").get_by_role("button", name=key).tap()
    button(page, "Guess").tap()
    expect(rows(page).last).to_contain_text("1234567890")
    for part in rows(page).last, entry(page), page.get_by_role("group", name="Keypad"):
        expect(part).to_be_in_viewport(ratio=0.99)
    check_accessibility(page)


def test_the_page_is_accessible_in_each_state_and_loads_nothing_from_other_hosts(play, server):
    page = play()
    check_accessibility(page)
    guess(page, "1234", "2758")
    check_accessibility(page)
    button(page, "How to play").click()
    expect(page.get_by_role("heading", name="How to play")).to_be_focused()
    expect(button(page, "Close")).to_be_in_viewport(ratio=1)
    check_accessibility(page)
    loaded = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert loaded
    assert all(url.startswith(server.url) for url in loaded)
