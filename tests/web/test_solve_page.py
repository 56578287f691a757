import httpx
import pytest
from playwright.sync_api import expect

from bullcow import score
from tests.support.browser import PHONE, button, check_accessibility, rows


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


def test_a_game_by_keyboard_to_the_win(open_page):
    page = open_page("/solve")
    while (guess := page.locator(".score-form .code").inner_text()) != "2758":
        earned = score("2758", guess)
        give_score(page, f"{earned.bulls}{earned.cows}")
    give_score(page, "40")
    expect(page.get_by_text("Your number is 2758")).to_be_visible()
    expect(button(page, "Score")).to_be_hidden()


def test_a_contradiction_survives_a_reload_and_is_mended_by_touch(open_page):
    page = open_page("/solve", **PHONE)
    page.get_by_label("Game").select_option("deranged")
    expect(page.get_by_role("group", name="Cows")).to_have_count(0)
    page.get_by_label("Length").select_option("2")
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


def test_the_menu_marks_the_page_and_closes(open_page):
    page = open_page("/solve")
    expect(page.get_by_role("radio").first).to_be_focused()
    expect(page).to_have_title("bullcow: I guess your number")
    link = page.get_by_role("link", name="I guess your number")
    for close in (lambda: page.keyboard.press("Escape"), lambda: page.mouse.click(5, 400)):
        page.locator("summary").click()
        expect(link).to_have_attribute("aria-current", "page")
        close()
        expect(link).to_be_hidden()
