"""How long the site's solver and coach keep a person waiting. Run: python -m benchmarks.site_waits

The games are those of benchmarks.waits. Each time runs from the page's call to its answer, in Chromium.
"""

import statistics
import tempfile
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.waits import games
from bullcow import Rules
from bullcow.core.rules import all_rules, to_json
from tests.support.browser import NO_BACKGROUND_TRAFFIC, find_chromium, wait_for_game
from tests.support.site import serving
from tests.support.site_browser import CLIENT, ask
from tools.site.build import build_site

TIMED = f"""async call => {{
  const client = {CLIENT};
  const started = performance.now();
  await client.request(...call);
  return performance.now() - started;
}}"""
GAMES_FOR_MOVES = 8


def timed(page, route, **options):
    return page.evaluate(TIMED, [route, options])


def report(what, times):
    print(f"{what}: mean {statistics.fmean(times):.0f} ms, p95 {np.percentile(times, 95):.0f} ms", flush=True)


def played(page, rules, seed, clues):
    """Play the game, and give its id after each guess."""
    match = ask(page, "POST /api/v1/matches", body={"rules": to_json(rules), "seed": str(seed)})["id"]
    for turn, clue in enumerate(clues, 1):
        ask(page, "POST /api/v1/matches/{id}/guesses", id=match, body={"turn": turn, "guess": clue.guess})
        yield match


def reviews(page):
    for seed, clues in enumerate(games(Rules.named(), 100)):
        *_, match = played(page, Rules.named(), seed, clues)
        yield timed(page, "GET /page/matches/{id}/review/{round}", id=match, params={"round": 1})


def puzzles(page):
    for seed in range(100):
        body = {"rules": to_json(Rules.named()), "level": "hard", "seed": str(seed)}
        yield timed(page, "POST /page/puzzles/new", body=body)


def hints(page):
    rules = Rules.named(digits=10)
    for seed, clues in enumerate(games(rules, 12)):
        for match in played(page, rules, seed, clues[:-1]):
            yield timed(page, "POST /page/matches/{id}/hint", id=match, body={})


def moves(page, rules):
    """The solver's move in each position of these games, which are off the book after a guess or two."""
    for clues in games(rules, GAMES_FOR_MOVES):
        rows = [{"guess": clue.guess, "bulls": clue.score.bulls, "cows": clue.score.cows} for clue in clues]
        for count in range(len(rows)):
            yield timed(page, "POST /page/solve", body={"rules": to_json(rules), "clues": rows[:count]})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        build_site(folder := Path(temporary, "site"))
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=NO_BACKGROUND_TRAFFIC)
        with serving(folder) as host:
            page = browser.new_page()
            page.goto(host.url)
            wait_for_game(page)
            next(reviews(page))  # This loads the coach.
            report("a four-digit review", list(reviews(page)))
            report("a hard puzzle", list(puzzles(page)))
            report("a ten-digit hint", list(hints(page)))
            by_game = {rules: list(moves(page, rules)) for rules in all_rules() if rules.count > 1000}
            for rules in sorted(by_game, key=lambda each: np.percentile(by_game[each], 95))[-5:]:
                report(f"a move at {rules}", by_game[rules])
            print(f"the slowest move in {len(by_game)} games: {max(map(max, by_game.values())):.0f} ms")
