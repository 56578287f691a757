"""How fast a long history opens, and a puzzle is made. Run: python -m benchmarks.history"""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from bullcow import Rules
from bullcow.coach.puzzles import LEVELS, NAMES, make_puzzle
from bullcow.core.drawing import draw
from bullcow.core.match import Setup
from bullcow.core.moves import Guess, Join
from bullcow.service.database import Database
from bullcow.service.matches import Matches
from bullcow.service.players import Players
from bullcow.service.store import Store
from tests.support.server import Player, running_server


def milliseconds(work, *args):
    started = time.perf_counter()
    work(*args)
    return (time.perf_counter() - started) * 1000


def history(server, games=10_000):
    player, rng, rules = Player(server), Random(1), Rules.named()
    with closing(Database.open(str(server.database))) as database:
        matches, who = Matches(Store(database)), Players(database).identify(player.token)
        for _ in range(games):
            codes = list(dict.fromkeys(draw(rules, rng) for _ in range(rng.randrange(4, 9))))
            matches.start(
                who, Setup("solo", rules, codes[-1]), Join(who), *(Guess(1, code) for code in codes)
            )
    url = f"{server.url}/page/history?today=2026-01-01"
    times = [milliseconds(lambda: player.get(url).raise_for_status()) for _ in range(11)]
    print(f"history of {games:,} games: first {times[0]:.0f} ms, median {statistics.median(times):.0f}")
    print(f"its export: {milliseconds(lambda: player.get(f'{server.url}/page/history/export')) / 1000:.1f} s")


def puzzles():
    for name in NAMES:
        for level in LEVELS:
            times = [milliseconds(make_puzzle, Rules(name, 4), level, Random(n)) for n in range(50)]
            print(f"{name} 4, {level}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    puzzles()
    with tempfile.TemporaryDirectory() as folder, running_server(Path(folder)) as server:
        history(server)
