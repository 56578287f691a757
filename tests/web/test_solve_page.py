import httpx
import pytest
from playwright.sync_api import expect

from bullcow import score
from tests.support.browser import (
    PHONE,
    PHONE_ON_ITS_SIDE,
    USUAL_PHONE,
    button,
    cells,
    check_accessibility,
    check_in_view,
    entry,
    open_options,
    rows,
)


def give_score(page, keys):
    expect(page.get_by_role("radio").first).to_be_focused()
    before = rows(page).count()
    page.keyboard.type(f"{keys}\n")
    expect(rows(page)).to_have_count(before + 1)


@pytest.mark.parametrize(
    ("clues", "code"),
    [
        ([{"guess": "1234", "bulls": 3, "cows": 1}], "impossible_score"),
        ([{"guess": "1123", "bulls": 0, "cows": 1}], "repeated_digit"),
        ([{"guess": "1234", "bulls": 0, "cows": 1}] * 51, "invalid_request"),
    ],
)
def test_the_route_refuses_bad_rows(server, clues, code):
    assert httpx.post(f"{server.url}/page/solve", json={"clues": clues}).json()["code"] == code


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def problem(page):
    return page.locator(".problem:not(:empty)")


def own_guess(page, guess):
    button(page, "Enter your own guess").click()
    page.keyboard.type(f"{guess}\n\n")
    expect(page.get_by_role("heading", name=f"Your guess is {guess}")).to_be_visible()


def test_typing_goes_to_the_score_and_means_what_was_typed(open_page):
    page = open_page("/solve")
    expect(page.get_by_role("radio").first).to_be_focused()
    press(page, "Enter")
    expect(problem(page)).to_have_count(0)
    press(page, "4", "Enter")
    expect(problem(page)).to_contain_text("Choose a number")
    page.keyboard.type("40\n\n")
    expect(page.get_by_text("Your number is 1234")).to_be_visible()
    press(page, "Enter", "Enter")
    expect(rows(page)).to_have_count(1)

    button(page, "New game").dblclick()
    expect(rows(page)).to_have_count(0)
    page.get_by_role("heading", name="How to score").click()
    press(page, "7")
    expect(problem(page)).to_have_text("Bulls cannot be 7.")
    press(page, "Backspace", "1", "Tab", "2")
    page.context.set_offline(True)
    press(page, "Enter")
    expect(problem(page)).to_contain_text("Cannot reach the server")
    page.context.set_offline(False)
    press(page, "Enter", "Enter")
    expect(rows(page)).to_have_count(1)
    assert cells(page)[0][1:4] == ["1234", "1", "2"]
    expect(problem(page)).to_have_count(0)

    button(page, "Change row 1").focus()
    press(page, "Enter", "Enter")
    expect(button(page, "Change score")).to_be_visible()
    page.get_by_role("group", name="Bulls").get_by_role("radio", name="2").click()
    page.keyboard.type("1\n")
    expect(page.locator(".remarks")).to_contain_text("1356 cannot win: it does not fit row 1.")
    while (guess := page.locator(".score-form .code").inner_text()) != "1253":
        earned = score("1253", guess)
        give_score(page, f"{earned.bulls}{earned.cows}")
    give_score(page, "40")
    expect(button(page, "Score")).to_be_hidden()

    page.get_by_label("Length").select_option("10")
    expect(page.locator(".score-form .code")).to_have_text("1234567890")
    expect(page.get_by_role("group", name="Cows")).to_have_count(0)
    page.get_by_label("Length").focus()
    page.keyboard.type("40\n")
    expect(problem(page)).to_have_text("Bulls cannot be 40.")
    page.keyboard.type("10\n")
    expect(page.get_by_text("Your number is 1234567890")).to_be_visible()


@pytest.mark.parametrize("vocabulary", ["bulls-cows", "digits-order"])
def test_labels_win_over_the_order_of_the_counts(open_page, vocabulary):
    page = open_page("/solve")
    expect(page.get_by_role("radio").first).to_be_focused()
    page.get_by_label("Scores as").select_option(vocabulary)
    # A lone B is a cow after 1A2B, as in the terminal.
    typed = {
        "2C 1B": (1, 2),
        "1A1B": (1, 1),
        "2b": (0, 2),
        "O1 D3": (1, 2),
        "+0 -1": (0, 1),
        "2 cows": (0, 2),
        "1\t2C" if vocabulary == "bulls-cows" else "3\t1O": (1, 2),
    }
    for keys, (bulls, cows) in typed.items():
        press(page, *(key.replace("\t", "Tab") for key in keys), "Enter")
        expect(rows(page)).to_have_count(1)
        saved = page.evaluate("JSON.parse(localStorage['bullcow:solve']).clues")
        assert saved == [{"guess": "1234", "bulls": bulls, "cows": cows}], keys
        button(page, "Undo").click()
        expect(rows(page)).to_have_count(0)
    for keys, refusal in ("1x1", '"1x1" is not a score'), ("7 bulls", "impossible"):
        page.keyboard.type(f"{keys}\n")
        expect(problem(page)).to_contain_text(refusal)
    press(page, "Backspace")
    give_score(page, "1 1")
    page.keyboard.type("0B")
    press(page, "Tab", "1", "C")
    expect(page.get_by_label("Typed score")).to_have_value("0B1C")
    check_accessibility(page)


def test_own_guesses_a_slip_and_a_switch_of_rules(open_page):
    page = open_page("/solve", **PHONE)
    open_options(page)
    page.get_by_label("Scores as").select_option("digits-order")
    button(page, "Done").tap()
    button(page, "Enter your own guess").tap()
    page.keyboard.type("1123\n")
    expect(problem(page)).to_contain_text("The digit 1 repeats")
    check_in_view(page)
    entry(page).fill("")
    press(page, "Escape")
    own_guess(page, "1758")
    page.reload()
    expect(page.get_by_role("heading", name="Your guess is 1758")).to_be_visible()
    give_score(page, "33")
    for guess, keys in ("1234", "00"), ("9758", "33"), ("6758", "00"):
        own_guess(page, guess)
        give_score(page, keys)
    page.keyboard.type("0758\n")
    slip = page.get_by_text("against 0758, 6758 earns Digits 3, Order 3.").locator("visible=true")
    expect(slip).to_be_visible()
    check_accessibility(page)
    button(page, "Change row 4").tap()
    expect(button(page, "Change score")).to_be_visible()
    expect(slip).to_be_in_viewport()
    page.keyboard.type("33\n")
    button(page, "Switch to Classic and keep the rows").tap()
    expect(page.get_by_role("heading", name="It must be 0758")).to_be_visible()
    expect(page.get_by_label("Game")).to_have_value("classic")
    expect(rows(page)).to_have_count(4)
    assert set(page.evaluate("JSON.parse(localStorage['bullcow:solve'])")) == {"rules", "clues"}
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_contradiction_survives_a_reload_and_is_mended_by_touch(open_page):
    page = open_page("/solve", **PHONE)
    open_options(page)
    page.get_by_label("Game").select_option("deranged")
    expect(page.get_by_role("group", name="Cows")).to_have_count(0)
    page.get_by_label("Length").select_option("2")
    button(page, "Done").tap()
    for guess in ("12", "21"):
        expect(page.locator(".score-form .code")).to_have_text(guess)
        page.get_by_role("radio", name="0").tap()
        button(page, "Score").tap()
    expect(rows(page)).to_have_count(2)
    page.reload()
    expect(page.get_by_text("no number fits rows 1 to 2")).to_be_visible()
    button(page, "Change row 1").tap()
    check_accessibility(page)
    page.get_by_role("radio", name="2").tap()
    button(page, "Change score").tap()
    expect(page.get_by_text("Your number is 12")).to_be_visible()
    expect(rows(page)).to_have_count(2)


@pytest.mark.parametrize("length", [4, 7])
def test_the_newest_row_the_next_guess_and_the_choices_are_in_view(open_page, length):
    page = open_page("/solve", locale="ru", **PHONE)
    expect(page.get_by_role("radio").first).to_be_focused()
    clues = [{"guess": "1234567"[:length], "bulls": 1, "cows": 3}] * 12
    game = {"rules": {"name": "conventional", "digits": length}, "clues": clues}
    page.evaluate("game => localStorage['bullcow:solve'] = JSON.stringify(game)", game)
    page.reload()
    page.get_by_role("radio", name="2").first.tap()
    next_row = page.locator("tfoot tr")
    expect(next_row.locator("th, td")).to_have_text(
        ["13", page.locator(".score-form .code").inner_text(), "2", "?", ""]
    )
    for phone in USUAL_PHONE, PHONE_ON_ITS_SIDE, PHONE:
        page.set_viewport_size(phone["viewport"])
        check_in_view(page)
        for part in next_row, page.locator(".score-form .primary"), page.locator(".score-form h2"):
            expect(part).to_be_in_viewport(ratio=0.95)


def test_the_menu_marks_the_page_and_closes(open_page):
    page = open_page("/solve")
    expect(page.get_by_role("radio").first).to_be_focused()
    expect(page).to_have_title("bullcow: I guess your number")
    link = page.get_by_role("link", name="I guess your number")
    for close in (lambda: page.keyboard.press("Escape"), lambda: page.mouse.click(5, 400)):
        page.get_by_text("More", exact=True).click()
        expect(link).to_have_attribute("aria-current", "page")
        close()
        expect(link).to_be_hidden()
