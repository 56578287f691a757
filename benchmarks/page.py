"""What the first screen weighs, and how fast a long game answers. Run: python -m benchmarks.page"""

import statistics
import tempfile
import time
from pathlib import Path

from bullcow import Rules
from bullcow.core.rules import code_at
from tests.support.browser import chromium, entry
from tests.support.programs import COMMAND
from tests.support.server import Player, running_server


def page_weight(server):
    with chromium() as browser:
        page, responses = browser.new_page(), []
        page.on("response", lambda response: responses.append(response))
        page.goto(server.url)
        entry(page).wait_for()
        page.wait_for_load_state("networkidle")
        size = sum(response.request.sizes()["responseBodySize"] for response in responses)
    print(f"first screen: {size / 1000:.1f} KB as sent, in {len(responses)} requests (limit 50 KB)")


def round_trips(server):
    """How many times in a row a first visit waits for the network."""
    latency_ms = 2000  # This is more than all the rest of the loading takes.
    with chromium() as browser:
        page = browser.new_page()
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}  # unlimited
        network.send("Network.emulateNetworkConditions", {"offline": False, "latency": latency_ms, **speeds})
        page.goto(server.url, wait_until="commit")
        entry(page).wait_for()
        trips = page.evaluate("performance.now()") // latency_ms
    print(f"first screen: ready for typing after {trips:.0f} round trips")


def long_game(server):
    rules, player = Rules.named("conventional", 10), Player(server)
    match = player.start(digits=10)

    def timed(turn):
        started = time.perf_counter()
        player.send_guess(match, turn, code_at(rules, turn)).raise_for_status()
        return (time.perf_counter() - started) * 1000

    times = [timed(turn) for turn in range(1, 1011)]
    early, late = statistics.median(times[:21]), statistics.median(times[989:])
    print(f"guess 1,000: {times[999]:.1f} ms (limit 20 ms)")
    print(f"median of guesses 990-1,010: {late:.1f} ms, {late / early:.1f}x that of guesses 1-21")
    server.stop()
    server.start()
    player = Player(server, player.token)
    print(f"first guess after a restart, which replays the game: {timed(1011):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_server(Path(folder), COMMAND) as server:
        page_weight(server)
        round_trips(server)
        long_game(server)
