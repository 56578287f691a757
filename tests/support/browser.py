"""Real Chromium, and the things that a person does in it."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
USUAL_PHONE = {**PHONE, "viewport": {"width": 375, "height": 667}}
PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 568, "height": 320}}
DESKTOP = {"viewport": {"width": 1100, "height": 720}}
# Drawing animations costs time, so a test that is about them must ask.
WITH_MOTION = {"reduced_motion": "no-preference"}
NO_BACKGROUND_TRAFFIC = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
# Messages between Chromium's processes cost time, as does optimising code that runs only once.
LESS_WORK = [
    "--in-process-gpu",
    "--disable-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--js-flags=--no-opt --no-maglev --liftoff-only",
]


expect.set_options(timeout=15_000)


def find_chromium():
    # The shell has no windows or toolbars to build, and takes a third less time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("BULLCOW_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=[*NO_BACKGROUND_TRAFFIC, *flags]
        )
        yield browser
        browser.close()


def entry(page):
    return page.get_by_label("Your guess", exact=True)


def wait_for_game(page):
    """The solo board takes typing before the game has answered."""
    expect(page.locator(".entry input")).to_be_focused()
    expect(page.locator("main [aria-busy]")).to_have_count(0)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def rows(page, table="Guesses"):
    return page.get_by_role("table", name=table, exact=True).locator("tbody tr")


def cells(page, table="Guesses"):
    return [row.locator("th, td").all_inner_texts() for row in rows(page, table).all()]


def guess(page, *codes):
    for code in codes:
        expect(entry(page)).to_be_visible()
        before = rows(page).count()
        entry(page).fill(code)
        entry(page).press("Enter")
        expect(rows(page)).to_have_count(before + 1)


def give_up(page):
    button(page, "Give up").click()
    button(page, "Yes, give up").click()


def open_options(page):
    """A phone has the game's options behind the button that names it."""
    page.locator(".game-name").click()


def check_in_view(page):
    """The newest row, the entry and the keys are whole and uncovered, and the page does not scroll."""
    missing = page.evaluate(Path(__file__).with_name("out_of_view.js").read_text("utf-8"))
    assert not missing, missing


def check_accessibility(page):
    """No axe violation in either colour scheme, and nothing wider than the screen."""
    import pytest

    if not AXE.exists():
        pytest.skip("axe-core is missing: it needs Node.js, and `npm install`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    # Only the colours differ between the schemes.
    for scheme, rules in ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {}):
        page.emulate_media(color_scheme=scheme)
        options = {**rules, "resultTypes": ["violations"]}
        found = page.evaluate("async options => (await axe.run(options)).violations", options)
        assert not [(violation["id"], violation["nodes"][0]["html"]) for violation in found]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def check_large_text(page):
    """At 200% text, nothing runs off the edge or breaks inside a word."""
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    broken = page.evaluate(Path(__file__).with_name("broken_words.js").read_text("utf-8"))
    assert not broken, broken
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    page.evaluate("document.documentElement.style.fontSize = ''")
