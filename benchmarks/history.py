"""How fast a long history opens and moves. Run: python -m benchmarks.history"""

import json
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from bullcow import Rules, score
from bullcow.core.drawing import draw
from bullcow.core.match.moves import Guess, Join
from bullcow.core.match.state import Setup
from bullcow.core.rules import code_at
from bullcow.service.play.matches import Matches
from bullcow.service.players import Players
from bullcow.store.databases.database import Database
from bullcow.store.matches import Store
from tests.support.programs import COMMAND
from tests.support.server import Player, running_server


def milliseconds(work, *args):
    started = time.perf_counter()
    work(*args)
    return (time.perf_counter() - started) * 1000


def write_export(games):
    """The bytes of an export of that many solved games, of ten guesses each."""
    rng, rules = Random(1), Rules.named()
    codes = [code_at(rules, index) for index in range(rules.count)]
    lines = []
    for number in range(games):
        guesses = rng.sample(codes, 10)
        scores = {guess: score(guesses[-1], guess) for guess in guesses}
        game = {
            "id": f"{rng.getrandbits(96):024x}",
            "started_ms": 1_700_000_000_000 + 60_000 * number,
            "mode": "solo",
            "rules": {"name": rules.name, "digits": rules.digits},
            "status": "solved",
            "clues": [{"guess": guess, "bulls": s.bulls, "cows": s.cows} for guess, s in scores.items()],
            "secret": guesses[-1],
            "hinted": False,
            "seed": None,
            "daily": None,
            "result": None,
        }
        lines.append(json.dumps(game, separators=(",", ":")))
    return (
        '{"format": "bullcow-history", "version": 1, "games": [\n' + ",\n".join(lines) + "\n]}\n"
    ).encode()


def moving(server, games=50_000):
    player, data, page = Player(server), write_export(games), f"{server.url}/page"
    player.timeout = 180
    day = {"date": "2026-01-01", "today": "2026-01-01"}
    requests = {
        "import": lambda: player.post(f"{page}/history/import", content=data),
        "import again": lambda: player.post(f"{page}/history/import", content=data),
        "history page": lambda: player.get(f"{page}/history?today=2026-01-01"),
        "daily page": lambda: player.post(f"{page}/daily/standing", json=day),
        "export": lambda: player.get(f"{page}/history/export"),
        "delete": lambda: player.delete(f"{page}/history"),
    }
    print(f"{games:,} ten-guess games, {len(data) / 1e6:.1f} MB")
    for name, request in requests.items():
        print(f"  {name}: {milliseconds(lambda send: send().raise_for_status(), request) / 1000:.2f} s")


def history(server, games=10_000):
    player, rng, rules = Player(server), Random(1), Rules.named()
    with closing(Database.open(str(server.database))) as database:
        matches, who = Matches(Store(database)), Players(Store(database)).identify(player.token)
        for _ in range(games):
            codes = list(dict.fromkeys(draw(rules, rng) for _ in range(rng.randrange(4, 9))))
            matches.start(
                who, Setup("solo", rules, codes[-1]), Join(who), *(Guess(1, code) for code in codes)
            )
    url = f"{server.url}/page/history?today=2026-01-01"
    times = [milliseconds(lambda: player.get(url).raise_for_status()) for _ in range(11)]
    print(f"history of {games:,} games: first {times[0]:.0f} ms, median {statistics.median(times):.0f}")
    trend, ungraded = f"{server.url}/page/history/trend", []
    started = time.perf_counter()
    while ungraded := player.post(trend, json={"grade": ungraded[:5]}).json()["ungraded"]:
        pass
    print(f"reviewing a sample for its chart, once: {time.perf_counter() - started:.1f} s")
    times = [milliseconds(lambda: player.post(trend, json={}).raise_for_status()) for _ in range(11)]
    print(f"its chart: median {statistics.median(times):.0f} ms")
    insight, started = f"{server.url}/page/history/insight", time.perf_counter()
    while player.post(insight).json()["unjudged"]:
        pass
    print(f"judging its recent games, once: {time.perf_counter() - started:.1f} s")
    times = [milliseconds(lambda: player.get(insight).raise_for_status()) for _ in range(11)]
    print(f"what they show: median {statistics.median(times):.0f} ms")
    print(f"its export: {milliseconds(lambda: player.get(f'{server.url}/page/history/export')) / 1000:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_server(Path(folder), COMMAND) as server:
        history(server)
        moving(server)
