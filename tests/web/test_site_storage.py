"""The static site loses nothing, and says truly what stands in its way."""

import json
import os
import signal
from contextlib import closing, suppress

import pytest
from playwright.sync_api import expect

from benchmarks.history import write_export
from tests.support.browser import (
    LESS_WORK,
    NO_BACKGROUND_TRAFFIC,
    button,
    cells,
    entry,
    find_chromium,
    give_up,
    guess,
    rows,
    wait_for_game,
)
from tests.support.site import built_site
from tests.support.site_browser import Watch, query, read_saved

# A guess almost never wins by luck at this length.
LONG_GAME = "8"
GUESSES = ["12345678", "23456789", "34567890", "45678901", "56789012"]
STORED_GUESSES = (
    "SELECT json_extract(move, '$.guess') AS guess FROM moves WHERE guess NOTNULL ORDER BY number"
)
REFUSE_DATABASES = """() => {
    indexedDB.open = () => { throw new DOMException("Access is denied.", "SecurityError"); };
}"""
REFUSE_LOCAL_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); },
})"""
REFUSED = "This browser does not let the game save anything."


@pytest.fixture
def launch(browser, tmp_path):
    """Start a Chromium of the test's own, always on the same profile."""
    contexts = []

    def launch(*flags):
        arguments = {"executable_path": find_chromium(), "args": [*NO_BACKGROUND_TRAFFIC, *LESS_WORK, *flags]}
        contexts.append(browser.browser_type.launch_persistent_context(tmp_path / "profile", **arguments))
        return contexts[-1], Watch(contexts[-1])

    yield launch
    for context in contexts:
        context.close()


def open_tab(context, address):
    page = context.new_page()
    page.goto(address)
    return page


def kill(context):
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    with context.expect_event("close"):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)


def problem(page):
    return page.locator(".problem:not(:empty)")


def test_guesses_outlast_a_kill_full_storage_a_second_tab_and_another_copy(site, launch):
    context, _ = launch()
    page = open_tab(context, site.url)
    wait_for_game(page)
    page.get_by_label("Length").select_option(LONG_GAME)
    expect(page.locator(".rules-line")).to_contain_text(f"{LONG_GAME} different digits")
    guess(page, GUESSES[0])
    shown = cells(page)
    kill(context)

    context, watch = launch()
    first = open_tab(context, site.url)
    wait_for_game(first)
    assert cells(first) == shown

    # This comes before any write, since Chromium remembers for half a minute that there was room.
    tools, origin = context.new_cdp_session(first), f"http://127.0.0.1:{site.port}"
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    entry(first).fill("98765432")
    entry(first).press("Enter")
    expect(problem(first)).to_contain_text("This device has no room to save that, so it did not count.")
    assert cells(first) == shown
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    guess(first, GUESSES[1])

    second = open_tab(context, site.url)
    wait_for_game(second)
    guess(second, GUESSES[2])
    expect(rows(first)).to_have_count(3)
    first.bring_to_front()
    guess(first, GUESSES[3])
    expect(rows(second)).to_have_count(4)
    first.close()

    other_address = site.publish(built_site(), "some/game2")
    with closing(open_tab(context, other_address)) as other:
        wait_for_game(other)
        expect(other.get_by_label("Length")).to_have_value("4")
        guess(other, "1234")
        assert query(read_saved(other, other_address), STORED_GUESSES) == ["1234"]

    guess(second, GUESSES[4])
    assert [row[1] for row in cells(second)] == GUESSES
    assert query(read_saved(second, site.url), STORED_GUESSES) == GUESSES
    watch.check(site.url, other_address)


def export(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Export", exact=True).click()
    return download.value.path().read_bytes()


def import_history(page, content, said):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("A history to import").set_input_files(file)
    expect(page.get_by_text(said)).to_be_visible()


def test_over_plain_http_refused_storage_is_told_and_then_a_history_moves_both_ways(site, launch, open_page):
    context, watch = launch("--host-resolver-rules=MAP school.test 127.0.0.1")
    context.add_init_script(REFUSE_LOCAL_STORAGE)
    address, page = site.url.replace("127.0.0.1", "school.test"), context.new_page()
    with page.expect_worker() as started:
        page.goto(address)
    started.value.evaluate(REFUSE_DATABASES)
    expect(problem(page)).to_contain_text(REFUSED)
    expect(page.get_by_text("Offline play needs an address that starts with https.")).to_be_visible()
    page.locator("#languages summary").click()
    button(page, "Español").click()
    expect(page.locator("body > .problem")).to_contain_text(REFUSED)
    page.keyboard.press("Escape")

    started.value.evaluate("delete indexedDB.open")
    guess(page, "1234")
    if cells(page)[0][2:] != ["4", "4"]:
        give_up(page)
    expect(page.locator(".ending")).to_be_visible()

    served = open_page("/history")
    import_history(served, write_export(2), "Imported 2 games")
    page.goto(f"{address}#/history")
    import_history(page, export(served)[:-9], "cut short")
    import_history(page, export(served), "Imported 2 games")
    from_site = export(page)
    import_history(served, from_site, "Imported 1 game")
    assert json.loads(export(served))["games"] == json.loads(from_site)["games"]
    watch.check(address)


def test_a_browser_that_is_too_old_or_short_of_memory_is_told_so(site, open_site, launch):
    for missing in "DecompressionStream", "HTMLDialogElement":
        script = f"delete self.{missing}"
        with closing(open_site(prepare=lambda context: context.add_init_script(script))) as page:  # noqa: B023
            said = page.get_by_text("Here the game needs at least Safari 16.4").locator("visible=true")
            expect(said).to_have_count(1)

    # A page is 64 KB. With the first limit Python cannot be created, and with the second it cannot grow.
    for pages in 100, 500:
        context, watch = launch(f"--js-flags=--wasm-max-mem-pages={pages}")
        expect(problem(open_tab(context, site.url))).to_contain_text("This device ran out of memory.")
        watch.check(site.url)
        context.close()
