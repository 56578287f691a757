"""The static site's offline copy, its new versions, and what they find stored."""

import json
import re
import shutil

from playwright.sync_api import expect

from bullcow import Rules
from bullcow.core.rules import to_json
from bullcow.solver.books import book
from bullcow.store.schema import REVISION
from tests.support.browser import button, cells, check_accessibility, entry, guess, rows, wait_for_game
from tests.support.release import FIXTURES
from tests.support.site import built_site
from tests.support.site_browser import (
    ask,
    query,
    read_saved,
    saved_from,
    wait_until_offline_works,
    write_saved,
)

OLD_DATABASE = (FIXTURES / "release-2" / "terminal.sql").read_text("utf-8")
# It shares the site's storage, and runs nothing.
PLAIN_FILE = "manifest.webmanifest"
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    for (let tries = 0; tries < 600 && worker.state === "installing"; tries++) {
        await new Promise(done => setTimeout(done, 100));
    }
    return worker.state;
}"""
WAIT_FOR_TURN = """async () => {
    for (let tries = 0; tries < 600 && serviceWorker.state !== "activated"; tries++) {
        await new Promise(done => setTimeout(done, 100));
    }
    return serviceWorker.state;
}"""
CACHED = """async () => {
    const lists = (await caches.keys()).map(async name => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(request => request.url);
}"""


def copy_as_version(parent, version):
    """The site as another build would leave it: with a new version, and a new folder for the page."""
    folder = shutil.copytree(built_site(), parent / version)
    (page,) = folder.glob("page-*")
    page.rename(folder / f"page-{version}")
    built = re.search(r'"version": "(\w+)"', (folder / "service-worker.js").read_text("utf-8"))[1]
    for file in (folder / name for name in ("index.html", "manifest.webmanifest", "service-worker.js")):
        text = file.read_text("utf-8").replace(built, version).replace(page.name, f"page-{version}")
        file.write_text(text, "utf-8")
    return folder


def cut_short(file):
    """Returns what mends it."""
    whole = file.read_bytes()
    file.write_bytes(whole[: len(whole) // 2])
    return lambda: file.write_bytes(whole)


def version_of(page):
    return json.loads(page.locator("#site").text_content())["version"]


def test_each_version_arrives_whole_and_waits_for_its_turn(site, open_site, tmp_path):
    first = copy_as_version(tmp_path, "first1")
    mend = cut_short(next(first.glob("packs/libraries-extras-*")))
    needed = next(first.glob("packs/game-play-*"))
    set_aside = needed.rename(tmp_path / needed.name)
    site.publish(first)
    page = open_site()
    expect(page.locator("main")).to_contain_text("Part of the game did not download.")
    set_aside.rename(needed)
    button(page, "Try again").click()
    guess(page, "1234")
    expect(page.get_by_text("The game is not saved for offline play.")).to_be_visible()
    assert page.evaluate("navigator.serviceWorker.controller") is None
    mend()
    page.context.set_offline(True)
    page.context.set_offline(False)
    wait_until_offline_works(page)

    tools = page.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")
    assert not manifest["errors"]
    described = json.loads(manifest["data"])
    assert (described["display"], manifest["manifest"]["scope"]) == ("minimal-ui", site.url)
    assert manifest["manifest"]["startUrl"] == site.url
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in described["icons"]}
    assert {site.url + icon["src"] for icon in described["icons"]} <= set(page.evaluate(CACHED))

    second = copy_as_version(tmp_path, "second2")
    mend = cut_short(second / "page-second2" / "history" / "page.js")
    site.publish(second)
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    expect(button(page, "Update now")).to_have_count(0)
    mend()
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    expect(page.get_by_text("A new version is ready.")).to_be_visible()
    check_accessibility(page)
    # A phone's board has room for only the footer's first line.
    phone = page.viewport_size
    page.set_viewport_size({"width": 1100, "height": 720})
    page.get_by_text("Your games are kept in this browser").click()
    expect(page.get_by_role("link", name="Export them from History")).to_be_visible()
    page.set_viewport_size(phone)

    # The host has the old version's files no longer, and the open tab still finds them.
    site.stop()
    page.goto(f"{site.url}#/learn")
    expect(page.locator(".lessons a").first).to_be_visible()
    page.go_back()
    assert version_of(page) == "first1"
    write_saved(page, site.url, saved_from(OLD_DATABASE.replace("('3')", "('99')")))
    newer = read_saved(page, site.url)
    page.goto(f"{site.url}#/history")
    expect(page.get_by_text("A newer version of the game has saved your games here.")).to_be_visible()
    assert read_saved(page, site.url) == newer

    write_saved(page, site.url, saved_from(OLD_DATABASE))
    page.evaluate("history.replaceState(null, '', '#/')")
    with page.expect_event("load"):
        button(page, "Update now").click()
    assert version_of(page) == "second2"
    expect(rows(page)).to_contain_text(["1234", "5678"])
    guess(page, "1706")
    assert cells(page)[-1][2] == "4"
    assert query(read_saved(page, site.url), "SELECT version_num FROM alembic_version") == [REVISION]

    site.start()
    site.publish(copy_as_version(tmp_path, "third3"))
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert version_of(page) == "second2"
    # The old version gives way a moment after its last tab has gone. A page that is asked for meanwhile
    # is held back by the browser, or keeps the old version going.
    newest = page.context.service_workers[-1]
    page.goto("about:blank")
    assert newest.evaluate(WAIT_FOR_TURN) == "activated"
    page.goto(site.url)
    assert version_of(page) == "third3"
    for _ in range(300):
        if not (older := [each for each in page.evaluate(CACHED) if re.search("first1|second2", each)]):
            break
        page.wait_for_timeout(100)
    assert not older


def test_a_large_book_is_fetched_when_needed_and_then_kept(site, open_site):
    def moves(rules):
        """The site's second guess after each score that the opening can get, and the book's."""
        tree = book(rules)
        rows = [[{"guess": tree.guess, "bulls": bulls, "cows": cows}] for bulls, cows in tree.after]
        answers = [
            ask(page, "POST /page/solve", body={"rules": to_json(rules), "clues": each}) for each in rows
        ]
        return [each["standing"]["guess"] for each in answers], [each.guess for each in tree.after.values()]

    def books_kept():
        return [each.rpartition("/")[2] for each in page.evaluate(CACHED) if "/books-" in each]

    page = open_site()
    wait_until_offline_works(page)
    wait_for_game(page)
    played, perfect = moves(Rules.named())
    assert (played, books_kept()) == (perfect, [])
    played, perfect = moves(Rules("repeats", 4))
    assert (played, books_kept()) == (perfect, ["repeats-4.txt"])

    site.stop()
    page.reload()
    wait_for_game(page)
    assert moves(Rules("repeats", 4))[0] == perfect
    searched, perfect = moves(Rules("classic", 4))
    assert searched != perfect
    assert all(map(Rules("classic", 4).parse, searched))


def test_what_the_third_release_stored_opens(site, open_site):
    stored = json.loads((FIXTURES / "release-3" / "site.json").read_text("utf-8"))
    page = open_site(service_workers="block", place=PLAIN_FILE)
    write_saved(page, site.url, stored["saved"])
    page.evaluate("keys => Object.assign(localStorage, keys)", stored["localStorage"])
    page.goto(site.url)
    expect(page.locator("html")).to_have_attribute("lang", "es")
    with page.expect_event("load"):
        page.evaluate("location.hash = '/?lang=en'")
    wait_for_game(page)
    expect(rows(page)).to_contain_text(["1234", "5678"])
    expect(entry(page)).to_have_value("90")
    expect(page.locator(".keypad .in")).to_have_text("1")
    expect(page.get_by_label("Strict play")).to_be_checked()

    page.goto(f"{site.url}#{stored['duel']}")
    button(page, "Hand over to Bob").click()
    guess(page, "2758")
    expect(page.locator(".headline")).to_contain_text("Bob wins.")
    page.goto(f"{site.url}#/puzzle/deranged/3412-0-4.2143-0-4.4132-0-4")
    expect(page.locator(".ending")).to_contain_text("You found 1324.")
    page.goto(f"{site.url}#/daily?date=2024-02-29")
    expect(rows(page)).to_contain_text(["1234"])
    expect(page.locator(".day-result")).to_contain_text(re.compile(r"The secret was \d{4}1 Guess(?!es)"))
    assert page.evaluate("indexedDB.databases()") == stored["database"]
