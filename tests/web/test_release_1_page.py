"""A browser that played on the first release finds everything as it left it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import button, entry, guess, rows
from tests.support.release import MATCHES, browser_state, read_json, upgraded_server


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    with upgraded_server(tmp_path_factory.mktemp("upgraded")) as server:
        yield server


@pytest.fixture
def reopen(open_page, upgraded):
    saved = read_json("browser.json")
    state = browser_state(upgraded.url, [saved["cookie"]], saved["storage"])
    return lambda path: open_page(upgraded.url + path, storage_state=state)


def test_the_solo_game_with_its_vocabulary_draft_notes_and_hints(reopen):
    page = reopen("/")
    expect(rows(page)).to_contain_text(["4567"])
    expect(page.get_by_role("columnheader", name="Bulls")).to_be_visible()
    expect(entry(page)).to_have_value("90")
    expect(button(page, "Digit 1: in")).to_be_visible()
    expect(button(page, "Digit 2: out")).to_be_visible()
    expect(button(page, "Cross out 3 in position 2")).to_have_attribute("aria-pressed", "true")
    button(page, "Clear notes").click()
    button(page, "Hint").click()
    expect(page.get_by_role("region", name="Coach")).to_contain_text("Nothing new is certain")
    guess(page, "9012")


def test_the_duel_on_one_device_and_both_names(reopen):
    page = reopen(f"/m/{MATCHES['browser duel']['id']}")
    button(page, "Hand over to Bob").click()
    guess(page, "2758")
    expect(page.get_by_text("Bob wins.").first).to_be_visible()
    page = reopen("/friends")
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    page.get_by_role("radio", name="Duel on this device").check()
    button(page, "Start").click()
    button(page, "I am the second player").click()
    expect(page.get_by_label("Your name")).to_have_value("Bob")


def test_the_paper_game_the_computers_game_and_the_puzzle(reopen):
    expect(reopen("/paper").get_by_label("The game")).to_have_value("1234 0B 1C\n5678 1B 0C")

    page = reopen("/solve")
    expect(rows(page)).to_contain_text(["1234"])
    expect(page.get_by_role("radio").first).to_be_focused()
    page.keyboard.type("01\n")
    expect(rows(page)).to_have_count(2)

    page = reopen("/puzzle")
    expect(page.get_by_label("Your answer")).to_have_value("13")
    expect(button(page, "Cross out 3 in position 1")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Your answer").fill("1324")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Digitally correct!")).to_be_visible()
