from playwright.sync_api import expect

from tests.support.browser import PHONE, button, entry, open_options


def test_a_preset_sets_its_length_and_its_keys_and_allows_repeats(open_page):
    page = open_page("/", **PHONE)
    open_options(page)
    page.get_by_label("Game").select_option("Big pegs (1–8)")
    button(page, "Done").tap()
    expect(page.get_by_text("5 digits from 1 to 8; a digit may repeat.", exact=True)).to_be_visible()
    expect(page.locator(".keypad").get_by_role("button", name="9")).to_have_count(0)
    entry(page).fill("11223")
    button(page, "Guess").click()
    expect(page.get_by_role("table", name="Guesses")).to_contain_text("11223")
    colours = "pegs => pegs.map(peg => getComputedStyle(peg).backgroundColor)"
    assert len(set(page.locator(".rows [data-digit]").evaluate_all(colours))) == 3
    page.reload()
    expect(page.get_by_label("Game")).to_have_value("repeats8")
    expect(page.get_by_label("Length")).to_have_value("5")


def test_a_puzzle_keeps_its_symbols_in_its_link(open_page):
    page = open_page("/puzzle")
    page.get_by_label("Game").select_option("Junior (1–5)")
    page.wait_for_url("**/puzzle/classic5/*")
    page.reload()
    expect(page.get_by_text("3 different digits from 1 to 5.").first).to_be_visible()
