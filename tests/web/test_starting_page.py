"""How the page starts: what it downloads, who it plays as, and what it says when it cannot start."""

import struct
from urllib.parse import urljoin

import httpx
from playwright.sync_api import expect

from tests.support.browser import PHONE, button, check_accessibility, entry, wait_for_game

# As over plain HTTP, to any address but the computer's own.
WITHOUT_LOCKS = "delete Navigator.prototype.locks"
OLDER_BROWSERS = {
    "safari-15.3": "delete window.HTMLDialogElement",
    "chrome-99": "delete AbortSignal.prototype.throwIfAborted",
    "firefox-114": "window.mozInnerScreenX = 0; delete Array.prototype.toSorted",
    "without-modules": "delete window.AbortSignal",
}


def heading(page):
    return page.get_by_role("heading", level=1)


def test_the_first_screen_downloads_only_what_it_names_and_runs(open_page, server):
    files = set()

    def without_preloads(context):
        def rename(route):
            response = route.fetch()
            route.fulfill(response=response, body=response.text().replace("modulepreload", "not-preloaded"))

        context.route(f"{server.url}/", rename)
        context.on("request", lambda request: files.add(request.url))

    page = open_page(prepare=without_preloads)
    expect(entry(page)).to_be_focused()
    named = page.locator("link[rel=not-preloaded], script[src]")
    modules = named.evaluate_all("all => all.map(each => each.href ?? each.src)")
    assert sorted(modules) == sorted(file for file in files if file.endswith(".js"))
    assert not [file for file in files if file.endswith(".png")]

    styles = httpx.get(f"{server.url}/static/first-screen.css")
    assert httpx.get(styles.url, headers={"If-None-Match": styles.headers["ETag"]}).status_code == 304

    # The browser reads the manifest under the page's content security policy.
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["name"]) == ([], "bullcow")
    icons = httpx.get(found["url"], verify=False).json()["icons"]
    assert [icon["sizes"] for icon in icons if icon.get("purpose") == "maskable"] == ["512x512"]
    apple = {"src": page.locator("link[rel=apple-touch-icon]").get_attribute("href"), "sizes": "180x180"}
    for icon in [*icons, apple]:
        png = httpx.get(urljoin(found["url"], icon["src"]), verify=False).content
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_the_first_screen_keeps_to_its_weight(open_page):
    sent = []
    page = open_page(
        prepare=lambda context: context.on("requestfinished", lambda each: sent.append(each)), **PHONE
    )
    wait_for_game(page)
    page.wait_for_load_state("networkidle")
    assert 0 < sum(each.sizes()["responseBodySize"] for each in sent) < 50_000


def test_fresh_tabs_without_locks_are_one_player_even_if_one_closes_in_its_turn(open_page, server):
    new_players = []

    def prepare(context):
        context.add_init_script(WITHOUT_LOCKS)
        context.on("request", lambda sent: sent.url.endswith("/players") and new_players.append(sent))

    first = open_page("/healthz", prepare)
    first.add_init_script("window.fetch = () => new Promise(() => { window.hasTurn = true; })")
    first.goto(server.url)
    first.wait_for_function("() => window.hasTurn")
    # Both wait behind the first, so its closing lets them go at the same moment.
    others = [first.context.new_page() for _ in range(2)]
    for tab in others:
        tab.goto(server.url)
    assert not new_players
    first.close()
    for tab in others:
        expect(entry(tab)).to_be_visible()
    assert len(new_players) == 1


def test_a_phone_starts_with_the_keypad_and_never_asks_for_its_own_keyboard(open_page):
    """No emulator draws a system keyboard. A phone raises it by the focused field's input mode."""
    watch = """
        window.inputModes = [];
        addEventListener("focusin", ({ target }) => inputModes.push(target.inputMode));
    """
    page = open_page(prepare=lambda context: context.add_init_script(watch), **PHONE)
    entry(page).tap()
    for key in ["1", "1", "Erase", "2"]:
        button(page, key).tap()
    expect(entry(page)).to_have_value("12")
    assert set(page.evaluate("inputModes")) == {"none"}


def test_a_page_that_cannot_start_says_why(open_page, server):
    def prepare(context):
        for name, script in OLDER_BROWSERS.items():
            context.add_init_script(f"if (location.search === '?{name}') {{ {script} }}")

    page = open_page("/healthz", prepare, **PHONE)
    for name in OLDER_BROWSERS:
        page.goto(f"{server.url}/?{name}")
        expect(heading(page)).to_have_text("This browser is too old")
        expect(page.get_by_role("main")).to_contain_text("Safari 15.4, Firefox 115 or Chrome 100")
        expect(entry(page)).to_be_hidden()

    for file in ["first-screen.css", "main.js", "ui/dom.js"]:
        page.unroute_all()
        page.route(f"**/static/{file}", lambda route: route.abort())
        page.goto(server.url)
        expect(page.get_by_role("main")).to_contain_text("Part of the game did not download.")
    check_accessibility(page)
    page.unroute_all()
    button(page, "Try again").tap()
    expect(entry(page)).to_be_focused()
    expect(page.get_by_text("Part of the game did not download.")).to_be_hidden()


def test_a_script_that_cannot_be_parsed_is_explained(browser, server):
    # Not through `open_page`, for which a script error fails the test.
    with browser.new_context() as context:
        page = context.new_page()
        page.route(
            "**/ui/dom.js", lambda route: route.fulfill(content_type="text/javascript", body="export {")
        )
        page.goto(server.url)
        expect(button(page, "Try again")).to_be_visible()
        page.add_init_script(OLDER_BROWSERS["safari-15.3"])
        page.reload()
        expect(heading(page)).to_have_text("This browser is too old")
