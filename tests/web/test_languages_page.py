import re

import pytest
from playwright.sync_api import expect

from bullcow.language import choose_language
from tests.language.test_catalogues import TAGS
from tests.support.browser import check_accessibility
from tests.support.pseudo import RIGHT_TO_LEFT_TAG
from tests.support.secrets import plant
from tests.support.server import Player, running_server

NARROW = {"viewport": {"width": 320, "height": 600}, "has_touch": True, "is_mobile": True}
LEFT_EDGES = "all => all.map(each => each.getBoundingClientRect().left)"


def guess(page, code):
    field = page.locator("input[inputmode]").first
    field.fill(code)
    field.press("Enter")


def test_the_browsers_language_gives_way_to_a_choice_that_is_remembered(open_page):
    page = open_page("/", locale="ja-JP")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    assert "Подсказка" not in page.content()
    page.locator("#languages summary").click()
    check_accessibility(page)
    page.get_by_role("button", name="Русский").click()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    guess(page, "1123")
    expect(page.locator(".entry").get_by_role("alert")).to_contain_text(re.compile("[а-я]"))
    page.goto(page.url + "learn")
    expect(page.locator("html")).to_have_attribute("lang", "ru")


@pytest.mark.parametrize("tag", TAGS)
def test_pages_fit_the_narrowest_phone(open_page, server, tag):
    page = open_page("/", locale=tag, **NARROW)
    guess(page, "1234")
    page.get_by_role("button", name=choose_language([tag]).catalogue.gettext("Hint"), exact=True).click()
    page.locator(".highlighted").first.wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    for path in "/friends", "/solve":
        page.goto(server.url + path)
        page.locator("main select").first.wait_for(state="attached")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, path


@pytest.mark.parametrize(("locale", "mark"), [("es-MX", "."), ("es-ES", ",")])
def test_the_page_and_the_server_use_the_regions_decimal_point(open_page, server, locale, mark):
    page = open_page("/", locale=locale)
    expect(page.locator("input[inputmode]").first).to_be_focused()
    player = Player(server, page.context.cookies()[0]["value"])
    match = plant(server, player.token, f"marks{locale[-2:].lower()}", "2758")
    player.guess(match, "1346", "6431", "2758")
    # A language that was chosen under the globe names no region.
    page.request.post(f"{server.url}/page/language", data={"tag": "es"})
    with page.expect_response("**/page/matches/*/review/1") as answer:
        page.goto(f"{server.url}/review/{match['id']}/1")
    summary = answer.value.json()["review"]["summary"]
    expect(page.locator("main")).to_contain_text(summary)
    shown = page.locator("main").text_content()
    assert set(re.findall(r"\d([.,])\d ", summary)) == set(re.findall(r"≈ \d([.,])", shown)) == {mark}


def test_a_worksheet_is_printed_in_another_language_and_the_teachers_stays(open_page):
    page = open_page(
        "/worksheet?count=1", lambda context: context.add_init_script("print = () => self.printed = 1")
    )
    page.get_by_label("Print in").select_option("Español")
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Print", exact=True).click()
    opened.value.wait_for_function("() => self.printed")
    expect(opened.value.locator("main")).to_contain_text(re.compile("La fila", re.IGNORECASE))
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_digits_keep_their_order_from_right_to_left(open_page, tmp_path, pseudo_catalogues):
    with running_server(tmp_path, env={"BULLCOW_CATALOGUES": str(pseudo_catalogues)}) as server:
        page = open_page(server.url, locale=RIGHT_TO_LEFT_TAG, **NARROW)
        guess(page, "1234")
        expect(page.locator("html")).to_have_attribute("dir", "rtl")
        expect(page.locator("tbody .code span")).to_have_count(4)
        for digits in "tbody .code span", ".notepad thead button":
            edges = page.locator(digits).evaluate_all(LEFT_EDGES)
            assert edges == sorted(edges)
        number, code = page.locator(".guess-table tbody tr > *").evaluate_all(LEFT_EDGES)[:2]
        assert number > code
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
