"""A browser that played on the second release finds everything as it left it."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import button, entry, rows
from tests.support.release import FIXTURES, browser_state, restore
from tests.support.server import running_server

FILES = FIXTURES / "release-2"
SAVED, BROWSER = (json.loads((FILES / name).read_text("utf-8")) for name in ("devices.json", "browser.json"))


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    restore(FILES / "devices.sql", folder / "games.db")
    with running_server(
        folder, arguments=["--database", folder / "games.db"], now=SAVED["saved_at"]
    ) as server:
        yield server


def test_the_language(open_page, upgraded):
    page = open_page(upgraded.url, storage_state=browser_state(upgraded.url, **BROWSER))
    expect(page.locator("html")).to_have_attribute("lang", "es")


def test_games_notes_steps_and_drafts(open_page, upgraded):
    state = browser_state(upgraded.url, BROWSER["cookies"][:1], BROWSER["storage"])
    page = open_page(upgraded.url, storage_state=state)
    expect(rows(page)).to_contain_text(["1234", "5678"])
    expect(entry(page)).to_have_value("90")
    expect(button(page, "Digit 1: in")).to_be_visible()
    expect(page.get_by_label("Strict play")).to_be_checked()
    expect(page.locator(".found")).to_contain_text("9 and 0 are out.")

    page.goto(f"{upgraded.url}/m/{SAVED['matches']['duel']}")
    expect(page.get_by_role("main")).to_contain_text("Bob")

    page.goto(f"{upgraded.url}/paper")
    expect(page.get_by_label("Guess, row 1")).to_have_value("1234")

    page.goto(f"{upgraded.url}/solve")
    expect(page.get_by_role("heading", name="Your guess is 1758")).to_be_visible()

    page.goto(upgraded.url + SAVED["puzzle"])
    expect(page.get_by_role("heading", name="Digitally correct!")).to_be_visible()

    page.goto(upgraded.url + SAVED["sheet"])
    expect(page.get_by_label("Your answer")).to_have_value("13")
    expect(button(page, "Cross out 3 in position 1")).to_have_attribute("aria-pressed", "true")
