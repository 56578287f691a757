"""The static site's weight, start, saves, hints and memory, in Chromium. Run: python -m benchmarks.site

It needs Linux, for the memory, and Node.js, for the build.
"""

import gzip
import re
import shutil
import sqlite3
import statistics
import tempfile
import time
from base64 import b64encode
from contextlib import closing
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from bullcow import Rules
from bullcow.core.drawing import draw
from bullcow.core.match.moves import Guess, Join
from bullcow.core.match.state import Setup
from bullcow.operations.coach.hints import HintRequest, hint
from bullcow.operations.host import Host, run_now
from bullcow.service.players import TERMINAL
from bullcow.service.services import Services
from tests.support.browser import NO_BACKGROUND_TRAFFIC, entry, find_chromium, guess, wait_for_game
from tests.support.site import serving
from tests.support.site_browser import CLIENT
from tools.site.build import build_site
from tools.site.libraries import PYODIDE

RULES, VISITS, STORED_GAMES, IDLE_SECONDS = Rules.named(), 5, 10_000, 15
# The runtime as it is published, started in a worker as the game's is.
BARE_PAGE = """<script>
new Worker("worker.mjs", { type: "module" }).onmessage = () => (document.title = performance.now());
</script>"""
BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage("started");'
TIMED_GUESSES = f"""async guesses => {{
  const client = {CLIENT};
  const match = await client.startMatch({{ rules: {{ name: "classic", digits: 6 }} }});
  const times = [];
  for (const [index, guess] of guesses.entries()) {{
    const started = performance.now();
    await client.guess(match, {{ turn: index + 1, guess }});
    times.push(performance.now() - started);
  }}
  return times;
}}"""
TIMED_HINTS = f"""async games => {{
  const client = {CLIENT};
  let total = 0;
  for (const [seed, guesses] of games) {{
    const match = await client.startMatch({{ rules: {{ name: "conventional", digits: 4 }}, seed }});
    for (const [index, guess] of guesses.entries()) {{
      await client.guess(match, {{ turn: index + 1, guess }});
      const started = performance.now();
      await client.request("POST /page/matches/{{id}}/hint", {{ id: match.id, body: {{}} }});
      total += performance.now() - started;
    }}
  }}
  return total;
}}"""
REPLACE_DATABASE = """async ([name, base64]) => {
  const file = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
  const opening = indexedDB.open(name);
  const database = await new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result)));
  const transaction = database.transaction(["state", "blocks"], "readwrite");
  for (let number = 0; number * 16384 < file.length; number++) {
    const bytes = file.slice(number * 16384, (number + 1) * 16384);
    transaction.objectStore("blocks").put({ number, version: 1, bytes });
  }
  transaction.objectStore("state").put({ id: "large", version: 1, size: file.length }, "file");
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}"""


def gzipped(files):
    return sum(min(len(gzip.compress(data := file.read_bytes())), len(data)) for file in set(files))


def weights(browser, folder, url):
    def files_of(requests):
        return [
            folder / (each.url.removeprefix(url) or "index.html")
            for each in requests
            if each.url.startswith(url)
        ]

    page, asked, held = browser.new_page(), [], []
    page.on("requestfinished", lambda request: asked.append(request))
    # The workers' first script is held back, which shows that the board needs none of Python.
    page.route("**/workers/worker.js", lambda route: held.append(route))
    page.goto(url)
    entry(page).fill("12")
    print(f"until the board takes typing: {gzipped(files_of(asked)) / 1000:.0f} KB gzipped (target 60)")
    held[0].continue_()
    page.unroute("**/workers/worker.js")
    guess(page, "1234")
    first = [
        *files_of(asked),
        *folder.glob("pyodide-*/*"),
        *folder.glob("packs/*-play-*"),
        *folder.glob("*/workers/*"),
    ]
    print(f"until the first score: {gzipped(first) / 1e6:.1f} MB gzipped (target 9)")
    print(f"everything: {gzipped(filter(Path.is_file, folder.rglob('*'))) / 1e6:.1f} MB gzipped (target 14)")
    expect(page.get_by_text("The game works offline.")).to_be_visible()
    page.close()


def first_score(browser, url, number):
    with closing(browser.new_page()) as page:
        page.goto(url)
        entry(page).fill(number)
        entry(page).press("Enter")
        # This looks at every frame. Playwright's assertions look ever more rarely, and would add up to 1 s.
        scored = f"document.querySelector('tbody').textContent.includes('{number}') && performance.now()"
        return page.wait_for_function(f"() => {scored}").json_value() / 1000


def bare_start(browser, url):
    with closing(browser.new_page()) as page:
        page.goto(f"{url}bare/")
        expect(page).to_have_title(re.compile(r"^\d"))
        return float(page.title()) / 1000


def second_visits(browser, url):
    bare_start(browser, url)
    pairs = [(first_score(browser, url, f"567{digit}"), bare_start(browser, url)) for digit in range(VISITS)]
    ours, bare = map(statistics.median, zip(*pairs, strict=True))
    print(
        f"second visit's first score: {ours:.2f} s, {ours / bare:.2f} of Pyodide's {bare:.2f} s (target 0.5)"
    )


def hints(browser, url):
    def games(prefix, count):
        rng = Random(prefix)
        return [
            (f"{prefix}{n}", list(dict.fromkeys(draw(RULES, rng) for _ in range(3)))) for n in range(count)
        ]

    def native(games):
        total, services = 0.0, Services.in_memory()
        for seed, guesses in games:
            match = services.matches.start_solo(TERMINAL, RULES, seed=seed).id
            for turn, each in enumerate(guesses, 1):
                services.matches.guess(TERMINAL, match, turn, each)
                started = time.perf_counter()
                run_now(hint(Host(services), match, HintRequest()))
                total += (time.perf_counter() - started) * 1000
        return total

    warming, timed = games("warming", 2), games("timed", 10)
    with closing(browser.new_page()) as page:
        page.goto(url)
        wait_for_game(page)
        page.evaluate(TIMED_HINTS, warming)
        native(warming)
        ours, theirs = page.evaluate(TIMED_HINTS, timed) / 30, native(timed) / 30
        print(f"a hint: {ours:.0f} ms, {ours / theirs:.1f}x the native {theirs:.0f} ms (target 5)")
        at_once = largest_renderer_megabytes(browser)
        page.wait_for_timeout(IDLE_SECONDS * 1000)
        idle = largest_renderer_megabytes(browser)
    print(f"the tab's memory then: {at_once:.0f} MB, and {idle:.0f} MB {IDLE_SECONDS} s later (target 300)")


def largest_renderer_megabytes(browser):
    """The proportional set size, in which what processes share is divided among them."""
    processes = browser.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = (Path(f"/proc/{each['id']}/smaps_rollup") for each in processes if each["type"] == "renderer")
    return max(int(re.search(r"Pss: +(\d+)", report.read_text())[1]) for report in reports) / 1000


def saves(browser, url, work):
    rng = Random(1)
    with closing(Services.open(str(work / "games.db"))) as services:
        for _ in range(STORED_GAMES):
            codes = list(dict.fromkeys(draw(RULES, rng) for _ in range(6)))
            moves = Join(TERMINAL), *(Guess(1, code) for code in codes)
            services.matches.start(TERMINAL, Setup("solo", RULES, codes[-1]), *moves)
    with closing(sqlite3.connect(work / "games.db")) as database:
        database.execute("PRAGMA journal_mode = DELETE")
    file = (work / "games.db").read_bytes()
    guesses = list(dict.fromkeys(draw(Rules("classic", 6), rng) for _ in range(40)))
    with closing(browser.new_page()) as page:
        page.goto(url)
        wait_for_game(page)
        # The coach starts after a few guesses, and must not be what is measured.
        page.evaluate(TIMED_HINTS, [("warming", ["1023"])])
        page.evaluate(TIMED_GUESSES, guesses)
        few = statistics.median(page.evaluate(TIMED_GUESSES, guesses))
        page.evaluate(REPLACE_DATABASE, [f"bullcow {urlsplit(url).path}", b64encode(file).decode()])
        many = statistics.median(page.evaluate(TIMED_GUESSES, guesses))
    stored = f"{STORED_GAMES:,} games ({len(file) / 1e6:.0f} MB)"
    print(
        f"a saved guess with {stored}: {many:.0f} ms, {many / few:.1f}x that with a few (targets 100 and 2)"
    )
    seconds = first_score(browser, f"{url}#/daily", "8901")
    print(f"a second visit with {stored}, until the daily number's first score: {seconds:.2f} s")


if __name__ == "__main__":
    expect.set_options(timeout=120_000)
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        work = Path(temporary)
        build_site(folder := work / "site")
        options = {"executable_path": find_chromium(), "args": NO_BACKGROUND_TRAFFIC}
        # Only a profile on disk keeps compiled code between visits, as a player's browser does.
        browser = playwright.chromium.launch_persistent_context(work / "profile", **options)
        with serving(folder) as host:
            url = host.url
            weights(browser, folder, url)
            shutil.copytree(PYODIDE, folder / "bare")
            (folder / "bare" / "index.html").write_text(BARE_PAGE)
            (folder / "bare" / "worker.mjs").write_text(BARE_WORKER)
            second_visits(browser, url)
            # A new browser's renderer holds nothing of the earlier pages.
            browser.close()
            browser = playwright.chromium.launch_persistent_context(work / "profile", **options)
            hints(browser, url)
            saves(browser, url, work)
        browser.close()
