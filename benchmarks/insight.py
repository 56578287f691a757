"""Whether the history names the right habit, and sees improvement only where there is some.

Run: python -m benchmarks.insight [PLAYERS] [SEED]. Each simulated player's games are imported into an empty
database, and the answer is the one that `bullcow stats` gives.
"""

import json
import sys
from collections import Counter
from contextlib import closing
from random import Random

from benchmarks.habitual_players import (
    HABITS,
    careless,
    fitting,
    play,
    sweeping,
    sweeping_blindly,
    uses_a_digit_of_a_blank_row,
)
from bullcow.operations.coach.insight import whole_insight
from bullcow.operations.history import import_
from bullcow.operations.host import Host, run_now
from bullcow.service.services import Services


def write_export(games):
    """The bytes of an export. Each game is its rows, as (guess, bulls, cows), and the last row wins."""
    records = [
        {
            "id": f"{number:x}",
            "started_ms": 1_700_000_000_000 + 60_000 * number,
            "mode": "solo",
            "rules": {"name": "conventional", "digits": 4},
            "status": "solved",
            "clues": [dict(zip(("guess", "bulls", "cows"), row, strict=True)) for row in rows],
            "secret": rows[-1][0],
            "hinted": False,
            **dict.fromkeys(("seed", "daily", "result")),
        }
        for number, rows in enumerate(games)
    ]
    return json.dumps({"format": "bullcow-history", "version": 1, "games": records}).encode()


def insight_into(games):
    with closing(Services.in_memory()) as services:
        run_now(import_(Host(services), write_export(games)))
        return run_now(whole_insight(Host(services)))


def report(title, schedule, answer, players, seed):
    """`schedule` has the way of guessing for each of a player's games."""
    rng = Random(f"{seed}:{title}")
    found = Counter(answer(insight_into([play(choose, rng) for choose in schedule])) for _ in range(players))
    print(f"{title}: " + ", ".join(f"{name} {count}" for name, count in found.most_common()), flush=True)


def habit_named(insight):
    return insight.habit and insight.habit.name


def improving(insight):
    return insight.improving


if __name__ == "__main__":
    players, seed = int(sys.argv[1]) if sys.argv[1:] else 50, sys.argv[2] if sys.argv[2:] else "report"
    print(f"{players} players of each kind, at conventional 4")
    for name, habit in HABITS.items():
        report(f"{name}, ten games", [careless(0.5, [habit])] * 10, habit_named, players, seed)
    for games in 10, 20:
        rare = [careless(0.5, [uses_a_digit_of_a_blank_row])] * games
        report(f"used_out_digit, only from a blank row, {games} games", rare, habit_named, players, seed)
    for choose in fitting, sweeping, sweeping_blindly:
        report(f"{choose.__name__}, twenty games", [choose] * 20, habit_named, players, seed)
    often, seldom = (careless(share, list(HABITS.values())) for share in (0.5, 0.1))
    report("unchanged, slips in a half", [often] * 40, improving, players, seed)
    report("unchanged, slips in a tenth", [seldom] * 40, improving, players, seed)
    report("from a half to a tenth", [often] * 20 + [seldom] * 20, improving, players, seed)
